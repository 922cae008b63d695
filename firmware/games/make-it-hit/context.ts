import type { Level } from '../../../assets/make-it-hit/level.js';
import type { Buttons, CuePlayer, Stick } from '../../index.js';
import type { Pointing } from '../../kit/pointing.js';
import type { Screen } from '../../kit/screens.js';
import type { Attempt } from './attempt.js';
import type { BestScores } from './best-scores.js';

/** What the screens of one run share. */
export interface Context {
  readonly stick: Stick;
  readonly buttons: Buttons;
  readonly pointing: Pointing;
  readonly cues: CuePlayer;
  readonly levels: readonly Level[];
  readonly bests: BestScores;
  /** At the level that was chosen last. Until it is played, it is that level as it starts. */
  attempt: Attempt;
  /** The screen that all others return to. */
  mainMenu(): Screen;
}
