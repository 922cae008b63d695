import type { Lcd } from '../../hal/lcd.js';
import { cosDegrees, sinDegrees } from './angles.js';
import { Random } from './random.js';

/** More would only cover each other. The oldest make way. */
const MAX_PARTICLES = 1000;

/** How a burst of particles looks and moves. */
export interface Burst {
  /** Each particle goes through these slots in its life: `[white, yellow, red]` is a spark cooling. */
  readonly colours: readonly number[];
  /** 8 if left out. */
  readonly count?: number;
  /** The fastest, in pixels a tick; the slowest has a third of it. 2 if left out. */
  readonly speed?: number;
  /** The longest life; the shortest is half of it. 10 if left out. */
  readonly ticks?: number;
  /** Added to the speed downward on each tick. */
  readonly gravity?: number;
  /** The middle of the fan, clockwise from the right: -90 is up. */
  readonly degrees?: number;
  /** The fan's width in degrees. 360 if left out. */
  readonly spread?: number;
  /** The side of each square at first, from which it shrinks to 1. */
  readonly size?: number;
}

interface Particle {
  readonly burst: Burst;
  readonly lifeTicks: number;
  readonly speedX: number;
  speedY: number;
  x: number;
  y: number;
  ageTicks: number;
}

/** Sparks, dust and confetti. They have random numbers of their own, so they never change the game's. */
export class Particles {
  private particles: Particle[] = [];
  private readonly random: Random;

  constructor(seed = 0) {
    this.random = new Random(seed);
  }

  /** How many are alive. */
  get count(): number {
    return this.particles.length;
  }

  /** Throws a burst from a point. For a trail or a fountain, throw a small one on every tick. */
  emit(x: number, y: number, burst: Burst): void {
    if (!(burst?.colours?.length > 0)) {
      throw new TypeError('a burst needs colours, as in emit(x, y, { colours: [15, 14] })');
    }
    const { count = 8, speed = 2, ticks = 10, degrees = 0, spread = 360 } = burst;
    const { random } = this;
    const made = Math.min(count, MAX_PARTICLES);
    for (let index = 0; index < made; index++) {
      // One in each slice of the fan, so that a few still look like a burst.
      const heading = degrees + spread * ((index + random.fraction()) / made - 0.5);
      const ownSpeed = (speed * (1 + 2 * random.fraction())) / 3;
      this.particles.push({
        burst,
        lifeTicks: Math.ceil((ticks * (1 + random.fraction())) / 2),
        speedX: ownSpeed * cosDegrees(heading),
        speedY: ownSpeed * sinDegrees(heading),
        x,
        y,
        ageTicks: 0,
      });
    }
    this.particles.splice(0, this.particles.length - MAX_PARTICLES);
  }

  /** Call it on every tick. */
  update(): void {
    if (this.particles.length === 0) return;
    this.particles = this.particles.filter((particle) => ++particle.ageTicks <= particle.lifeTicks);
    for (const particle of this.particles) {
      particle.speedY += particle.burst.gravity ?? 0;
      particle.x += particle.speedX;
      particle.y += particle.speedY;
    }
  }

  draw(lcd: Lcd): void {
    for (const { burst, lifeTicks, ageTicks, x, y } of this.particles) {
      const { colours, size = 1 } = burst;
      const spent = Math.max(ageTicks - 1, 0) / lifeTicks;
      const side = Math.ceil(size * (1 - spent));
      const colour = colours[Math.floor(spent * colours.length)] as number;
      lcd.fillRect(x - (side >> 1), y - (side >> 1), side, side, colour);
    }
  }
}
