import type { Random } from '../../index.js';
import type { PageControls } from '../../kit/ui/pages.js';
import type { Screen } from '../../kit/ui/screens.js';
import type { Edition } from './edition.js';
import type { Match } from './model/match.js';
import type { Run } from './model/run.js';
import type { Destination, Progress, SettingName } from './progress.js';

/** What the screens share. */
export interface Context extends PageControls {
  readonly edition: Edition;
  readonly progress: Progress;
  /** Gives each run its seed. */
  readonly random: Random;
  /** The run that is being played, or has just ended. */
  run: Run | undefined;
  /** From the choice of two players until the main menu. */
  match: Match | undefined;
  /** Moves a setting on to its next value, or with -1 back. */
  changeSetting(name: SettingName, by: number): void;
  /** The screens that a run returns to. */
  mainMenu(): Screen;
  mapSelection(shown: Destination): Screen;
}
