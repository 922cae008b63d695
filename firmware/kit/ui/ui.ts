import type { Hal } from '../../../hal/hal.js';
import type { Lcd } from '../../../hal/lcd.js';
import { NEWEST_RULES } from '../../../hal/rules.js';
import { Buttons } from '../buttons.js';
import { CuePlayer } from '../sound/cues.js';
import { Stick } from '../stick.js';
import { Pages } from './pages.js';
import { PointerState } from './pointer-state.js';
import type { Screens } from './screens.js';
import type { Theme } from './theme.js';
import { updateScreens } from './update-screens.js';

/** What a game's screens share: the controls, the sound effects and the colours. */
export class Ui {
  readonly stick: Stick;
  readonly buttons: Buttons;
  readonly cues: CuePlayer;
  /** @internal */
  readonly pointer: PointerState;
  /** @internal */
  readonly pages: Pages;
  /** @internal */
  readonly rules: number;

  /** @param theme Such as `themeFor(palette)`. */
  constructor(hal: Hal, theme: Theme) {
    if (typeof theme?.ink !== 'number') {
      throw new TypeError('a Ui needs colours, as in new Ui(hal, themeFor(palette))');
    }
    this.stick = new Stick(hal.joystick);
    this.buttons = new Buttons(hal.buttons);
    this.cues = new CuePlayer(hal);
    this.pointer = new PointerState(hal);
    this.pages = new Pages(theme);
    // A `Hal` that a test has made by hand has none.
    this.rules = hal.rules ?? NEWEST_RULES;
  }

  /** One tick: the controls are read before the screen runs, and its cues sound after. */
  update(screens: Screens): void {
    updateScreens(this, screens);
  }

  /** Draws an empty page like the kit's own, to fill from y = 16 to 117. */
  drawPage(lcd: Lcd, heading: string, hint: string): void {
    this.pages.drawPage(lcd, heading, hint);
  }
}
