import type { Hal } from '../../index.js';
import type { PageControls } from '../../kit/ui/pages.js';
import type { Screen } from '../../kit/ui/screens.js';
import type { Cast } from './cast.js';
import type { Quest } from './model/quest.js';

/** What the screens of one run share. */
export interface Context extends PageControls {
  readonly storage: Hal['storage'];
  readonly seed: number;
  readonly cast: Cast;
  /** The game that is being played or has just ended, or the cast menu's preview. */
  quest: Quest | undefined;
  /** The quickest win with the default cast. */
  bestTicks: number | undefined;
  /** The screen that all others return to. */
  title(): Screen;
}
