// Follows one round by sight, a tick at a time.

import type { Player } from './player.js';
import { LCD_SIZE, numbersOn, obstaclesOn, type Point, playerOn } from './sight.js';
import { Blocked } from './verdicts.js';

/** Firmware may be caught halfway through painting, so a sprite can be missing for a tick or two. */
const MAX_UNSEEN_TICKS = 8;
/** How far from where it was expected an obstacle may be, and still be the same one. */
const SAME_OBSTACLE_PX = 12;

export interface Sighting extends Point {
  readonly tick: number;
}

export interface Obstacle {
  readonly first: Sighting;
  last: Sighting;
  pitchPx?: number;
}

export class Round {
  /** Oldest first. */
  readonly obstacles: Obstacle[] = [];
  /** Every sighting of Ironman. */
  readonly path: Sighting[] = [];
  /** The last tick on which the round was seen to go on. */
  liveTick: number;

  /** Chooses "Play game", or "Continue". */
  constructor(readonly player: Player) {
    const [label] = player.rows;
    if (player.choose(0, 'game').screen !== 'game') {
      throw new Blocked(`after "${label}", no player-*.png was seen in the lower half of the LCD`);
    }
    this.liveTick = player.sim.ticks;
    player.onTick = () => this.look();
    this.look();
  }

  get hero(): Sighting {
    return this.path.at(-1) as Sighting;
  }

  /** The road has stopped, or gone. */
  get isOver(): boolean {
    return this.player.sim.ticks - this.liveTick > MAX_UNSEEN_TICKS;
  }

  /** In pixels a tick, over all that has been seen. */
  get fallSpeed(): number {
    const sum = (part: 'y' | 'tick'): number =>
      this.obstacles.reduce((total, { first, last }) => total + last[part] - first[part], 0);
    return sum('tick') < MAX_UNSEEN_TICKS ? 1 : sum('y') / sum('tick');
  }

  /** One that is leaving the LCD cannot be found, so it is taken to fall on as it did. */
  yOf({ last }: Obstacle, tick = this.player.sim.ticks): number {
    return last.y + (tick - last.tick) * this.fallSpeed;
  }

  /** From the top of each obstacle, as it came, to the top of the one before it. */
  get pitchesPx(): number[] {
    return this.obstacles.flatMap(({ pitchPx }) => pitchPx ?? []);
  }

  /** The lowest that has not gone by. */
  get next(): Obstacle | undefined {
    return this.obstacles.find((obstacle) => this.yOf(obstacle, this.liveTick) < LCD_SIZE - 1);
  }

  get dodged(): number {
    return this.next ? this.obstacles.indexOf(this.next) : this.obstacles.length;
  }

  /** The most that a few ticks show, since firmware may be caught rewriting one. */
  numbers(): number[] {
    let most: number[] = [];
    for (let left = 3; left > 0; left--) {
      this.player.step();
      const numbers = numbersOn(this.player.sim);
      if (numbers.length >= most.length) most = numbers;
    }
    return most;
  }

  /** Stops following it, and lets go of the stick. */
  leave(): void {
    this.player.onTick = undefined;
    this.player.sim.stick('center');
  }

  private look(): void {
    const { sim } = this.player;
    const tick = sim.ticks;
    const hero = playerOn(sim);
    if (hero) this.path.push({ ...hero, tick });
    const places = obstaclesOn(sim);
    let hasMoved = false;
    for (const place of places) {
      const last = { ...place, tick };
      const known = this.obstacles.findLast(
        (each) => Math.abs(this.yOf(each) - place.y) <= SAME_OBSTACLE_PX,
      );
      hasMoved ||= known?.last.y !== place.y;
      if (known === undefined) this.obstacles.push({ first: last, last });
      else if (known.last.y !== place.y) known.last = last;
    }
    // Firmware that paints from the top shows the newer first.
    this.obstacles.sort((a, b) => this.yOf(b) - this.yOf(a));
    for (const [at, newer] of this.obstacles.entries()) {
      const older = this.obstacles[at - 1];
      const isAsCame = tick - newer.first.tick <= MAX_UNSEEN_TICKS;
      if (older && isAsCame) newer.pitchPx = Math.round(this.yOf(older) - this.yOf(newer));
    }
    const isEmptyRoad = (): boolean => places.length === 0 && this.player.screen === 'game';
    if (hero && (hasMoved || isEmptyRoad())) this.liveTick = tick;
  }
}
