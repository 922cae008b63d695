import type { Buttons, CuePlayer, HighScores, Random, Stick } from '../../index.js';
import type { PointerState } from '../../kit/ui/pointer-state.js';
import type { Screen } from '../../kit/ui/screens.js';
import type { Round } from './round.js';

/** What the screens of one run share. */
export interface Context {
  readonly buttons: Buttons;
  readonly stick: Stick;
  readonly pointer: PointerState;
  readonly rules: number;
  readonly random: Random;
  readonly cues: CuePlayer;
  readonly highScores: HighScores;
  /** The round that is being played, is paused or has just ended. */
  round: Round | undefined;
  /** Leaves the round, if any, and gives the screen that all others return to. */
  mainMenu(): Screen;
}
