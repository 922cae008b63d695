// The rules of one try at a level: the clock and the score.

import { TICK_MS } from '../../index.js';
import type { Vector } from '../../kit/vector.js';
import { Flight, type Hit, STEPS_PER_SECOND } from './flight.js';
import type { Level, Target } from './level.js';

const STEPS_PER_TICK = (STEPS_PER_SECOND * TICK_MS) / 1000;
export const BUMP_POINTS = 2;
export const POINTS_PER_SECOND = 5;
/** For each shot over a level's par. */
export const EXTRA_SHOT_POINTS = -5;
/** 20 s of flight. Older places are forgotten. */
const MAX_PATH_POINTS = 1200;

export class Round {
  readonly flight: Flight;
  /** Nothing moves, and the clock does not run, until the first shot. */
  phase: 'ready' | 'flying' | 'won' | 'lost' = 'ready';
  shots = 0;
  bumps = 0;
  readonly hitTargets: Target[] = [];
  /** Where the ball has been, oldest first. */
  readonly path: Vector[];
  private steps = 0;

  constructor(readonly level: Level) {
    this.flight = new Flight(level);
    this.path = [this.flight.position];
  }

  get timeLeftMs(): number {
    return Math.max(this.level.timeLimitMs - (this.steps * 1000) / STEPS_PER_SECOND, 0);
  }

  get targetPoints(): number {
    return this.hitTargets.reduce((sum, { points }) => sum + points, 0);
  }

  get bumpPoints(): number {
    return BUMP_POINTS * Math.min(this.bumps, this.level.par?.bumps ?? Infinity);
  }

  get extraShots(): number {
    return Math.max(this.shots - (this.level.par?.shots ?? Infinity), 0);
  }

  get timeBonus(): number {
    return this.phase === 'won' ? Math.round((POINTS_PER_SECOND * this.timeLeftMs) / 1000) : 0;
  }

  get score(): number {
    return (
      this.targetPoints + this.bumpPoints + EXTRA_SHOT_POINTS * this.extraShots + this.timeBonus
    );
  }

  /** Runs one tick, which starts with the shot, if any. Gives the hits that counted. */
  tick(shot?: Vector): Hit[] {
    if (shot && (this.phase === 'ready' || this.phase === 'flying')) {
      this.phase = 'flying';
      this.shots++;
    }
    const hits: Hit[] = [];
    for (let step = 0; step < STEPS_PER_TICK && this.phase === 'flying'; step++) {
      hits.push(...this.step(step === 0 ? shot : undefined));
    }
    this.path.splice(0, this.path.length - MAX_PATH_POINTS);
    return hits;
  }

  private step(shot: Vector | undefined): Hit[] {
    const hits = this.flight.step(shot);
    const winning = hits.findIndex(({ target }) => target?.final);
    if (winning >= 0) hits.splice(winning + 1);
    for (const { at, target } of hits) {
      if (target) this.hitTargets.push(target);
      else this.bumps++;
      this.path.push(at);
    }
    this.path.push(this.flight.position);
    this.steps++;
    // A hit on the very last step is too late.
    if (this.timeLeftMs === 0) this.phase = 'lost';
    else if (winning >= 0) this.phase = 'won';
    return hits;
  }
}
