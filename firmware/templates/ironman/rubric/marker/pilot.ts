// Flies Ironman: past obstacles, or into them.

import { atMenu, type Player, type Start } from './player.js';
import { Round, type Sighting } from './round.js';
import { changesIn, LCD_SIZE, numbersOn, SPRITE_SIZE } from './sight.js';
import { Blocked } from './verdicts.js';

export const SIDES = ['left', 'right'] as const;

const [STILL_TICKS, MAX_TRAVEL_TICKS] = [6, 80];
/** For the first obstacle to come and to fall, even at half the speed. */
const MAX_TICKS_PER_OBSTACLE = 400;
const TICKS_PER_READING = 16;
export const MAX_ROUNDS = 8;

/** Where the stick can fly him. */
export interface Road {
  readonly minX: number;
  readonly maxX: number;
  readonly isMirrored: boolean;
}

export function surveyRoad(start: Start): Road {
  const [left = 0, right = 0] = SIDES.map(
    (side) => flyToSide(new Round(atMenu(start())), side).at(-1)?.x,
  );
  return { minX: Math.min(left, right), maxX: Math.max(left, right), isMirrored: left > right };
}

/** Holds the stick until he stops, and gives his way there. */
export function flyToSide(round: Round, side: (typeof SIDES)[number]): Sighting[] {
  const { path, player } = round;
  const from = path.length - 1;
  player.sim.stick(side);
  const hasStopped = (): boolean =>
    path.length - from >= STILL_TICKS && path.at(-STILL_TICKS)?.x === round.hero.x;
  player.waitUntil(() => hasStopped() || round.isOver, MAX_TRAVEL_TICKS);
  return path.slice(from);
}

/** A round, and the hands that fly it. */
export class Flight extends Round {
  readonly openingNumbers: readonly number[];
  private shownScore: number | undefined;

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
    const { dodged } = this;
    return !this.flyUntil(
      () => this.dodged > dodged + 1,
      () => this.wayTo(offsetPx),
    );
  }

  /** Waits beside the next obstacle, and flies into its side as it passes. */
  sideswipe(): boolean {
    const { dodged } = this;
    const isLevel = (): boolean =>
      this.next !== undefined && this.yOf(this.next) >= this.hero.y - SPRITE_SIZE / 4;
    const way = (): number =>
      isLevel() ? this.wayTo(0) : this.wayOut() || this.wayTo(SPRITE_SIZE);
    return !this.flyUntil(() => this.dodged > dodged, way);
  }

  /**
   * Dodges that many, or as many as it can, and crashes. Returns the score by the game's own count
   * if it shows one, so that a mistake in counting costs no points elsewhere.
   */
  scoreAndCrash(count: number): number {
    const { player } = this;
    if (count > 0) this.dodge(count);
    const follow = player.onTick;
    player.onTick = () => {
      follow?.();
      if (this.liveTick === player.sim.ticks) this.readScore();
    };
    if (!this.isOver && !this.ram())
      throw new Blocked('flying into an obstacle did not end the round');
    this.leave();
    return this.shownScore ?? this.dodged;
  }

  /** The score is the number that is not as it was when the round opened. */
  private readScore(): void {
    const numbers = numbersOn(this.player.sim);
    const [at] = this.player.screen === 'game' ? changesIn(this.openingNumbers, numbers) : [];
    if (at !== undefined) this.shownScore = numbers[at];
  }

  /** To that far from the next obstacle's middle, on his own side of it if there is room. */
  private wayTo(offsetPx: number): number {
    const { x } = this.hero;
    const targetX = this.next?.last.x ?? x;
    const places = [targetX - offsetPx, targetX + offsetPx]
      .filter((place) => place >= this.road.minX && place <= this.road.maxX)
      .sort((a, b) => Math.abs(a - x) - Math.abs(b - x));
    const gapPx = (places[0] ?? targetX) - x;
    return Math.abs(gapPx) > 1 ? Math.sign(gapPx) : 0;
  }

  private flyUntil(isSo: () => boolean, way: () => number): boolean {
    const { sim } = this.player;
    let [dodged, sinceTick] = [this.dodged, sim.ticks];
    while (!isSo() && !this.isOver) {
      if (this.dodged !== dodged) [dodged, sinceTick] = [this.dodged, sim.ticks];
      if (sim.ticks % TICKS_PER_READING === 0) this.readScore();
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
