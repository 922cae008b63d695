// Flies Ironman: past obstacles, or into them.

import { atMenu, type Player, type Start } from './player.js';
import { Round, type Sighting } from './round.js';
import { LCD_SIZE, SPRITE_SIZE } from './sight.js';
import { Blocked } from './verdicts.js';

const [STILL_TICKS, MAX_TRAVEL_TICKS] = [6, 80];
/** For the first obstacle to come and to fall, even at half the speed. */
const MAX_TICKS_PER_OBSTACLE = 400;
const MAX_ROUNDS = 8;

/** How the stick flies him. */
export interface Road {
  /** His way to each side, from the start of a round. */
  readonly toLeft: readonly Sighting[];
  readonly toRight: readonly Sighting[];
  readonly minX: number;
  readonly maxX: number;
  readonly isMirrored: boolean;
}

/** The rubric is loaded anew for each submission, so this is one game's. */
let surveyed: Road | undefined;

export function surveyRoad(start: Start): Road {
  if (surveyed) return surveyed;
  const [toLeft, toRight] = [flyToSide(start, 'left'), flyToSide(start, 'right')];
  const [left, right] = [toLeft, toRight].map((way) => way.at(-1)?.x ?? 0) as [number, number];
  const [minX, maxX] = [Math.min(left, right), Math.max(left, right)];
  surveyed = { toLeft, toRight, minX, maxX, isMirrored: left > right };
  return surveyed;
}

export function flyToSide(start: Start, side: 'left' | 'right'): Sighting[] {
  const round = new Round(atMenu(start()));
  const { path, player } = round;
  player.sim.stick(side);
  const hasStopped = (): boolean => path.at(-STILL_TICKS)?.x === round.hero.x;
  player.waitUntil(() => hasStopped() || round.isOver, MAX_TRAVEL_TICKS);
  return path;
}

/** A round, and the hands that fly it. */
export class Flight extends Round {
  readonly openingNumbers: readonly number[];

  constructor(
    player: Player,
    private readonly road: Road,
  ) {
    super(player);
    this.openingNumbers = this.numbers();
  }

  /** Dodges until it is so, or the round ends. Returns whether the round goes on. */
  dodgeUntil(isSo: () => boolean): boolean {
    return this.flyUntil(isSo, () => this.wayOut());
  }

  /** Until this many have been dodged in all, and a moment more for the score to show. */
  dodge(count: number): boolean {
    return this.dodgeUntil(() => {
      const last = this.obstacles[count - 1];
      return last !== undefined && this.yOf(last) >= LCD_SIZE + SPRITE_SIZE / 2;
    });
  }

  /** Flies into the next obstacle, this far off its middle. Returns whether the round ended. */
  ram(offsetPx = 0): boolean {
    const { dodged, road } = this;
    const way = (): number => {
      const x = this.next?.last.x ?? this.hero.x;
      const gapPx = (x + offsetPx <= road.maxX ? x + offsetPx : x - offsetPx) - this.hero.x;
      return Math.abs(gapPx) > 1 ? Math.sign(gapPx) : 0;
    };
    return !this.flyUntil(() => this.dodged > dodged + 1, way);
  }

  /**
   * Dodges that many, or as many as it can, and crashes. Returns the score by the game's own count
   * if it shows one, so that a mistake in counting costs no points elsewhere.
   */
  scoreAndCrash(count: number): number {
    let shown: number | undefined;
    let dodged = 0;
    while (dodged < count && this.dodge(dodged + 1)) {
      dodged++;
      shown = this.shownScore();
    }
    if (!this.isOver && !this.ram())
      throw new Blocked('flying into an obstacle did not end the round');
    this.leave();
    return (shown ?? dodged) + this.dodged - dodged;
  }

  /** The number that was not there as the round opened. */
  shownScore(): number | undefined {
    const old = [...this.openingNumbers];
    return this.numbers().find((number) => old.splice(old.indexOf(number) >>> 0, 1).length === 0);
  }

  private flyUntil(isSo: () => boolean, way: () => number): boolean {
    const { sim } = this.player;
    let [dodged, sinceTick] = [this.dodged, sim.ticks];
    while (!isSo() && !this.isOver) {
      if (this.dodged !== dodged) [dodged, sinceTick] = [this.dodged, sim.ticks];
      if (sim.ticks - sinceTick > MAX_TICKS_PER_OBSTACLE) {
        throw new Blocked('no obstacle-*.png was seen to come down the road');
      }
      const sign = way() * (this.road.isMirrored ? -1 : 1);
      sim.stick(sign === 0 ? 'center' : sign < 0 ? 'left' : 'right');
      this.player.step();
    }
    return !this.isOver;
  }

  /** To the nearer side of the next obstacle that has room. */
  private wayOut(): number {
    const { x } = this.hero;
    const threatX = this.next?.last.x;
    if (threatX === undefined || Math.abs(x - threatX) >= SPRITE_SIZE) return 0;
    const [leftRoomPx, rightRoomPx] = [threatX - this.road.minX, this.road.maxX - threatX];
    const isEither = Math.min(leftRoomPx, rightRoomPx) >= SPRITE_SIZE;
    return (isEither ? x < threatX : leftRoomPx > rightRoomPx) ? -1 : 1;
  }
}

/** A round in which this many have been dodged. One that cannot be passed is followed by another. */
export function flightPast(count: number, player: Player, road: Road): Flight {
  for (let left = MAX_ROUNDS; left > 0; left--) {
    const flight = new Flight(player, road);
    if (flight.dodge(count)) return flight;
    flight.leave();
    player.waitForMenu();
  }
  throw new Blocked(`${MAX_ROUNDS} rounds in a row ended while the marker was dodging`);
}
