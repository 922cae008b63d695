import type { Hal, Json } from '../../index.js';
import { LevelBests } from '../../kit/level-bests.js';
import type { Level, Shape } from './level.js';
import { BUILT_IN_LEVELS } from './levels.js';

export const bestScores = (storage: Hal['storage']): LevelBests<Level> =>
  new LevelBests(storage, {
    gameplayDataOf,
    isBetter: (score, best) => score > best,
    pinned: BUILT_IN_LEVELS,
  });

function gameplayDataOf({
  timeLimitMs,
  width,
  height,
  border,
  ball,
  objects,
  targets,
}: Level): Json {
  return [
    [timeLimitMs, width, height, border, ball.x, ball.y, ball.radius, ball.mass],
    objects.map(numbersOf),
    targets.map(({ shape, points, final }) => [numbersOf(shape), points, final]),
  ];
}

function numbersOf(shape: Shape): (number | boolean)[] {
  const size = shape.kind === 'circle' ? [shape.radius] : [shape.width, shape.height, shape.angle];
  return [shape.x, shape.y, shape.mass, shape.colliding, ...size];
}
