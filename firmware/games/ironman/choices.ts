import { drawText, type Lcd, Menu } from '../../index.js';
import type { Screen } from '../../kit/screens.js';
import { ARROW, COLOUR } from './art.js';
import type { Context } from './context.js';
import { CURSOR_CUE, SELECT_CUE } from './cues.js';
import { drawPlate } from './widgets.js';

interface Choice {
  readonly label: string;
  readonly open: () => Screen;
}

export const CHOICES_HINT = 'Press the stick to select';
const ROW_LEFT = 16;
const ROW_WIDTH = 96;
const ROW_HEIGHT = 15;
const ROW_PITCH = 18;

/** The kit's menu in Ironman's looks and sounds, with a screen behind each row. */
export class Choices {
  private readonly menu: Menu<Choice>;

  constructor(
    private readonly context: Context,
    choices: readonly Choice[],
  ) {
    this.menu = new Menu(choices);
  }

  get cursor(): number {
    return this.menu.cursor;
  }

  update(): Screen | undefined {
    const { stick, buttons, cues } = this.context;
    const chosen = this.menu.update(stick, buttons);
    if (chosen) cues.play(SELECT_CUE);
    else if (stick.flickY !== 0) cues.play(CURSOR_CUE);
    return chosen?.open();
  }

  draw(lcd: Lcd, top: number): void {
    for (const [row, { label }] of this.menu.items.entries()) {
      const y = top + row * ROW_PITCH;
      const isCurrent = row === this.cursor;
      drawPlate(
        lcd,
        ROW_LEFT,
        y + 1,
        ROW_WIDTH,
        ROW_HEIGHT,
        isCurrent ? COLOUR.maroon : COLOUR.ink,
      );
      drawPlate(lcd, ROW_LEFT, y, ROW_WIDTH, ROW_HEIGHT, isCurrent ? COLOUR.red : COLOUR.dusk);
      drawText(lcd, label, ROW_LEFT + 20, y + 4, isCurrent ? COLOUR.white : COLOUR.silver);
      if (isCurrent) lcd.drawSprite(ARROW, ROW_LEFT + 7, y + 4);
    }
  }
}
