import type { Hal } from '../../hal/hal.js';
import { Buttons } from './buttons.js';
import { CuePlayer } from './cues.js';
import type { PageControls, Pages } from './pages.js';
import { PointerState } from './pointer-state.js';
import type { Screens } from './screens.js';
import { Stick } from './stick.js';

export function pageControls(hal: Hal, pages: Pages): PageControls {
  return {
    stick: new Stick(hal.joystick),
    buttons: new Buttons(hal.buttons),
    pointing: new PointerState(hal),
    cues: new CuePlayer(hal),
    pages,
  };
}

/** One tick: the controls are read before the screen runs, and its cues sound after. */
export function updateScreens(
  { stick, buttons, pointing, cues }: PageControls,
  screens: Screens,
): void {
  stick.update();
  buttons.update();
  pointing.update();
  screens.update();
  cues.update();
}
