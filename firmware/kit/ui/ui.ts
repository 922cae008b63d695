import type { Hal } from '../../../hal/hal.js';
import type { Lcd } from '../../../hal/lcd.js';
import { Buttons } from '../buttons.js';
import { CuePlayer } from '../sound/cues.js';
import { Stick } from '../stick.js';
import { Pages } from './pages.js';
import { PointerState } from './pointer-state.js';
import type { Screens } from './screens.js';
import type { Theme } from './theme.js';

/** What a game's screens share: the controls, the sound effects and the colours. */
export class Ui {
  readonly stick: Stick;
  readonly buttons: Buttons;
  readonly cues: CuePlayer;
  /** @internal */
  readonly pointer: PointerState;
  /** @internal */
  readonly pages: Pages;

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
  }

  /** One tick: the controls are read before the screen runs, and its cues sound after. */
  update(screens: Screens): void {
    this.stick.update();
    this.buttons.update();
    this.pointer.update();
    screens.update();
    this.cues.update();
  }

  /** Draws an empty page like the kit's own, to fill from y = 16 to 117. */
  drawPage(lcd: Lcd, heading: string, hint: string): void {
    this.pages.drawPage(lcd, heading, hint);
  }
}
