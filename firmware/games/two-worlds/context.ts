import type { PageControls } from '../../kit/ui/pages.js';
import type { Screen } from '../../kit/ui/screens.js';
import type { Bests, QuestLength } from './bests.js';
import type { Cast } from './cast.js';
import type { Guide } from './guide/guide.js';
import type { Quest } from './model/quest.js';

/** A quest that is being played or has just ended, or the cast menu's preview, which has no more. */
export interface Shown {
  readonly quest: Quest;
  readonly length?: QuestLength;
  readonly guide?: Guide;
}

/** What the screens of one run share. */
export interface Context extends PageControls {
  readonly seed: number;
  readonly cast: Cast;
  readonly bests: Bests;
  shown: Shown | undefined;
  /** It is the run's seed until the player asks for a new quest. */
  longQuestSeed: number;
  /** The screen that all others return to. */
  title(): Screen;
}
