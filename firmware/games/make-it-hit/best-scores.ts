import type { Hal, Json } from '../../index.js';
import { LevelBests } from '../../kit/level-bests.js';
import type { Level, Shape } from './level.js';
import { BUILT_IN_LEVELS, withoutPar } from './levels.js';

/**
 * A level that is given a par keeps the best that it had without. That one may have been won by
 * bumps that no longer pay, and be out of reach, so the best with the par is kept beside it.
 */
export class BestScores {
  private readonly bests: LevelBests<Level>;
  private readonly formerLevels: ReadonlyMap<Level, Level>;

  constructor(storage: Hal['storage'], levels: readonly Level[]) {
    this.formerLevels = new Map(
      levels.filter(({ par }) => par).map((level) => [level, withoutPar(level)]),
    );
    this.bests = new LevelBests(storage, {
      gameplayDataOf,
      isBetter: (score, best) => score > best,
      pinned: [...BUILT_IN_LEVELS, ...BUILT_IN_LEVELS.map(withoutPar)],
    });
  }

  /** The higher of the two. */
  of(level: Level): number | undefined {
    return this.oldOf(level) ?? this.ownOf(level);
  }

  /** By the level's scoring as it now is. */
  ownOf(level: Level): number | undefined {
    return this.bests.of(level);
  }

  /** The best from before it had a par, until that is matched. */
  oldOf(level: Level): number | undefined {
    const former = this.formerLevels.get(level);
    const old = former && this.bests.of(former);
    return old !== undefined && old > (this.ownOf(level) ?? -Infinity) ? old : undefined;
  }

  /** Returns whether it is a new best, which a first win under an old best is not. */
  add(level: Level, score: number): boolean {
    const toBeat = this.ownOf(level) ?? this.oldOf(level) ?? -Infinity;
    this.bests.add(level, score);
    return score > toBeat;
  }
}

/** Saves hold a hash of this, so what parser 4 added is in it only where a level has it. */
function gameplayDataOf(level: Level): Json {
  const { timeLimitMs, width, height, border, ball, objects, targets, par } = level;
  return [
    [timeLimitMs, width, height, border, ball.x, ball.y, ball.radius, ball.mass],
    objects.map(numbersOf),
    targets.map(({ shape, points, final }) => [numbersOf(shape), points, final]),
    ...(par ? [[par.shots ?? null, par.bumps ?? null]] : []),
  ];
}

function numbersOf(shape: Shape): Json {
  const { x, y, mass, colliding, reflection = 1 } = shape;
  return [x, y, mass, colliding, ...sizeOf(shape), ...(reflection === 1 ? [] : [[reflection]])];
}

function sizeOf(shape: Shape): number[] {
  if (shape.kind === 'triangle') return shape.corners.flatMap(({ x, y }) => [x, y]);
  return shape.kind === 'circle' ? [shape.radius] : [shape.width, shape.height, shape.angle];
}
