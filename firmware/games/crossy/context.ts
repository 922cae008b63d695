import type { Random } from '../../index.js';
import type { PageControls } from '../../kit/ui/pages.js';
import type { Screen } from '../../kit/ui/screens.js';
import type { Run } from './model/run.js';
import type { Progress } from './progress.js';

/** What the screens share. */
export interface Context extends PageControls {
  readonly progress: Progress;
  /** Gives each run its seed. */
  readonly random: Random;
  /** The run that is being played, or has just ended. */
  run: Run | undefined;
  /** The screens that a run returns to. */
  mainMenu(): Screen;
  mapSelection(cursor?: number): Screen;
}
