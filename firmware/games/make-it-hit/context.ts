import type { PageControls } from '../../kit/ui/pages.js';
import type { Screen } from '../../kit/ui/screens.js';
import type { Attempt } from './attempt.js';
import type { BestScores } from './best-scores.js';
import type { Level } from './level.js';
import type { ThemeChoice } from './theme-choice.js';

/** What the screens of one run share. */
export interface Context extends PageControls {
  readonly levels: readonly Level[];
  readonly bests: BestScores;
  readonly themes: ThemeChoice;
  /**
   * The attempt at the level that was chosen last. Until it is played, it holds the starting state.
   */
  attempt: Attempt;
  /** The screen that all others return to. */
  mainMenu(): Screen;
  levelSelection(): Screen;
  /** Starts a new attempt at a level. */
  play(level: Level): Screen;
}
