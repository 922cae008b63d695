import type { Lcd } from '../../../index.js';
import { type Choice, SELECT_CUE } from '../../../kit/ui/choices.js';
import { menuScreen } from '../../../kit/ui/menu-screen.js';
import type { Screen } from '../../../kit/ui/screens.js';
import type { Context } from '../context.js';
import { ALTERED } from '../view/cast-notice.js';
import { restoreButton } from './restore.js';

interface Paused {
  readonly game: Screen;
  readonly drawWorld: (lcd: Lcd) => void;
  /** Starts the same quest again. */
  readonly again: () => Screen;
  /** The rows that follow the one for that. */
  readonly onward: readonly Choice[];
}

/** The kit's pause, but for the button beside its first row. */
export function questPauseScreen(context: Context, paused: Paused): Screen {
  const { game, drawWorld, again, onward } = paused;
  const back = (): Screen => game;
  const restore = restoreButton(context, again);
  context.cues.play(SELECT_CUE);
  return menuScreen(context, {
    name: 'pause',
    heading: restore ? ALTERED.toUpperCase() : 'PAUSED',
    ...(restore && { text: 'Restore starts the quest again.' }),
    choices: [
      { label: 'Continue', open: back, beside: restore },
      { label: 'Restart', open: again },
      ...onward,
    ],
    draw: (lcd) => drawWorld(lcd),
    back,
  });
}
