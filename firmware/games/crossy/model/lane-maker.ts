import { LCD_SIZE, TICKS_PER_SECOND } from '../../../../hal/constants.js';
import { pick, Random } from '../../../kit/random.js';
import { type Difficulty, difficultyAt, TOP_TIER } from './difficulty.js';
import { type Lane, type LaneKind, LOG_PX, THING_PX, type Thing, type Tier } from './lane.js';
import { ACROSS_SCALE, pxPerTick } from './scale.js';

/** The player starts here, between two more safe lanes. */
export const START_LANE = 1;
const FIRST_RANDOM_LANE = 3;
/** In a row. It is two screens, and turns only 1 lane in 165 safe. */
export const MAX_UNSAFE_LANES = 10;
// biome-ignore format: each entry is a tenth of the chance
const KINDS: readonly LaneKind[] = [
  'safe', 'safe', 'safe', 'road', 'road', 'road', 'water', 'water', 'water', 'rail',
];

type Range = readonly [least: number, most: number];
const BLOCK_GAP: Range = [50, 199];
const TRAFFIC_GAP: Range = [0, 149];
/** Wide enough for the slowest character to walk straight through the fastest traffic. */
const WIDE_GAP: Range = [100, 149];
const GAPS_PER_WIDE_GAP = 3;
const MOB_SPEED: Range = [50, 60];
const LOG_SPEED: Range = [40, 50];
const TRAIN_SPEED = 200;
const TRAIN_MOBS = 7;
const WARNING_TICKS: Range = [TICKS_PER_SECOND, 3 * TICKS_PER_SECOND];
const QUIET_TICKS: Range = [2 * TICKS_PER_SECOND, 4 * TICKS_PER_SECOND];
const MIN_LOOP_PX = 320;
/** A character's width, and some room to aim. */
const MIN_OPENING_PX = 20;

type Traffic = Pick<Lane, 'things' | 'loopPx' | 'warningTicks'>;

/**
 * Generates the lanes in order, as they stand at tick 0. They do not depend on how the run is
 * played.
 */
export class LaneMaker {
  private readonly random: Random;
  /** As chance made it. */
  private last: Lane | undefined;
  private unsafeLanes = 0;

  /** @param isClearing Which lanes must be safe and empty. */
  constructor(
    seed: number,
    private readonly difficulty: Difficulty,
    private readonly isClearing: (index: number) => boolean,
    private readonly maxUnsafeLanes = MAX_UNSAFE_LANES,
  ) {
    this.random = new Random(seed);
  }

  next(): Lane {
    const lane = this.byChance();
    this.unsafeLanes = lane.kind === 'safe' ? 0 : this.unsafeLanes + 1;
    if (this.unsafeLanes <= this.maxUnsafeLanes) return lane;
    // It is replaced after it has been made, so that no other lane changes.
    this.unsafeLanes = 0;
    return { ...lane, kind: 'safe', replaces: lane.kind, things: [], warningTicks: 0 };
  }

  private byChance(): Lane {
    const { random, last } = this;
    const index = last ? last.index + 1 : 0;
    const isClear = index === START_LANE || this.isClearing(index);
    const isSafe = isClear || index < FIRST_RANDOM_LANE;
    const kind = isSafe ? 'safe' : pick(random, KINDS);
    const tier = random.int(1, TOP_TIER[difficultyAt(this.difficulty, index - START_LANE)]) as Tier;
    this.last = { index, kind, tier, ...this.traffic(kind, isClear) };
    return this.last;
  }

  private traffic(kind: LaneKind, isClear: boolean): Traffic {
    const { last } = this;
    const randomDirection = this.random.int(0, 1) === 0 ? -1 : 1;
    // Neighbouring lanes of one kind run in opposite directions, or their gaps might never line up.
    const opposite = last?.things[0]?.direction === 1 ? -1 : 1;
    const direction = last?.kind === kind ? opposite : randomDirection;
    switch (kind) {
      case 'safe': {
        // A rider's head reaches into the far bank, where a block would sweep it off the log.
        const things = isClear || last?.kind === 'water' ? [] : this.blocks();
        return { things, loopPx: MIN_LOOP_PX, warningTicks: 0 };
      }
      case 'road':
        return this.loop(THING_PX, direction, MOB_SPEED, WIDE_GAP);
      case 'water':
        return this.loop(LOG_PX, direction, LOG_SPEED, TRAFFIC_GAP);
      case 'rail':
        return this.train(direction);
    }
  }

  private blocks(): Thing[] {
    const below = this.last?.kind === 'safe' ? gapsBetween(this.last.things) : [];
    const blocks: Thing[] = [];
    let x = this.random.int(0, this.gapPx(BLOCK_GAP));
    for (; x <= LCD_SIZE - THING_PX; x += THING_PX + this.gapPx(BLOCK_GAP)) {
      blocks.push({ x, direction: 1, speed: 0 });
      const above = gapsBetween(blocks);
      const isDeadEnd = (gap: Range): boolean => !above.some((next) => hasOpening(gap, next));
      if (below.some((gap) => hasOpening(gap, gap) && isDeadEnd(gap))) blocks.pop();
    }
    return blocks;
  }

  private loop(widthPx: number, direction: -1 | 1, speeds: Range, everyThirdGap: Range): Traffic {
    const speed = pxPerTick(this.random.int(...speeds), ACROSS_SCALE);
    const firstX = this.random.int(0, MIN_LOOP_PX);
    const things: Thing[] = [];
    let loopPx = 0;
    while (loopPx < MIN_LOOP_PX) {
      const gaps = things.length % GAPS_PER_WIDE_GAP === 0 ? everyThirdGap : TRAFFIC_GAP;
      things.push({ x: firstX + loopPx, direction, speed });
      loopPx += widthPx + this.gapPx(gaps);
    }
    return { things, loopPx, warningTicks: 0 };
  }

  private train(direction: -1 | 1): Traffic {
    const speed = pxPerTick(TRAIN_SPEED, ACROSS_SCALE);
    const warningTicks = this.random.int(...WARNING_TICKS);
    const awayTicks = warningTicks + this.random.int(...QUIET_TICKS);
    const loopPx = LCD_SIZE + TRAIN_MOBS * THING_PX + Math.ceil(awayTicks * speed);
    const frontX = this.random.int(0, loopPx);
    const things = Array.from({ length: TRAIN_MOBS }, (_, mobIndex) => ({
      x: frontX - direction * mobIndex * THING_PX,
      direction,
      speed,
    }));
    return { things, loopPx, warningTicks };
  }

  private gapPx(range: Range): number {
    return Math.floor(this.random.int(...range) * ACROSS_SCALE);
  }
}

function gapsBetween(blocks: readonly Thing[]): Range[] {
  const lefts = [0, ...blocks.map(({ x }) => x + THING_PX)];
  return lefts.map((left, at) => [left, blocks[at]?.x ?? LCD_SIZE]);
}

function hasOpening([left, right]: Range, [nextLeft, nextRight]: Range): boolean {
  return Math.min(right, nextRight) - Math.max(left, nextLeft) >= MIN_OPENING_PX;
}
