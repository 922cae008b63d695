import { TICKS_PER_SECOND } from '../../../../hal/constants.js';
import { clamp } from '../../../kit/numbers.js';
import type { Body } from './body.js';

/** Every tick of the longest time limit, both ends included. */
export const MAX_PLACES = 15 * 60 * TICKS_PER_SECOND + 1;
/** Faster than anyone walks. It only slows the leap that was made while time stood still. */
const GLIDE_PX = 10;

/** Where a character was, by the run's clock. When it is full, it keeps every other place. */
export class Trail {
  // Plain numbers take far less memory than objects.
  private xs: number[] = [];
  private ys: number[] = [];
  private ticksPerPlace = 1;
  /** The last that was noted. */
  end: Body = { x: 0, y: 0 };
  endTicks = 0;

  get length(): number {
    return this.xs.length;
  }

  /** Call it at tick 0, and after each tick. */
  note(clockTicks: number, { x, y }: Body): void {
    this.end = { x, y };
    this.endTicks = clockTicks;
    if (clockTicks !== this.length * this.ticksPerPlace) return;
    this.xs.push(x);
    this.ys.push(y);
    if (this.length <= MAX_PLACES) return;
    const isKept = (_: number, index: number): boolean => index % 2 === 0;
    [this.xs, this.ys] = [this.xs.filter(isKept), this.ys.filter(isKept)];
    this.ticksPerPlace *= 2;
  }

  at(clockTicks: number): Body {
    if (clockTicks >= this.endTicks) return this.end;
    const index = Math.floor(clockTicks / this.ticksPerPlace);
    const fraction = clockTicks / this.ticksPerPlace - index;
    const between = (values: readonly number[]): number => {
      const [from = 0, to = from] = values.slice(index, index + 2);
      return from + (to - from) * fraction;
    };
    return { x: between(this.xs), y: between(this.ys) };
  }
}

/** Follows a trail. Nothing touches it, and it takes nothing. */
export class Ghost {
  readonly body: Body;
  hasEnded = false;

  constructor(readonly trail: Trail) {
    this.body = { ...trail.at(0) };
  }

  update(clockTicks: number): void {
    const { body, trail } = this;
    const { x, y } = trail.at(clockTicks);
    body.x = clamp(x, body.x - GLIDE_PX, body.x + GLIDE_PX);
    body.y = clamp(y, body.y - GLIDE_PX, body.y + GLIDE_PX);
    this.hasEnded = clockTicks >= trail.endTicks && body.x === x && body.y === y;
  }
}
