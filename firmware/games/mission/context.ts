import type { LevelBests } from '../../kit/level-bests.js';
import type { PageControls } from '../../kit/ui/pages.js';
import type { Screen } from '../../kit/ui/screens.js';
import type { Level } from './level.js';
import type { World } from './world.js';

/** What the screens of one run share. */
export interface Context extends PageControls {
  readonly seed: number;
  readonly levels: readonly Level[];
  /** In ticks. A level that has one has been won. */
  readonly bestTimes: LevelBests<Level>;
  /** The world of the level that was played last, or else the first level's starting state. */
  world: World;
  isOpen(level: Level): boolean;
  /** The screen that all others return to. */
  title(): Screen;
  /** Starts a new attempt at a level. */
  play(level: Level): Screen;
}
