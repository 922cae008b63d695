import { LCD_SIZE } from '../../../hal/constants.js';
import type { Lcd } from '../../../hal/lcd.js';
import { clamp } from '../numbers.js';
import { drawText, textWidth } from '../text.js';
import { shorten } from '../text-layout.js';
import type { Vector } from '../vector.js';
import { type Choice, Choices } from './choices.js';
import { ARROW } from './icons.js';
import { rowAt } from './menu.js';
import type { PageControls } from './pages.js';
import { drawRoundedRect } from './widgets.js';

export const ROW_PITCH = 14;
const [MIN_WIDTH, MAX_WIDTH] = [80, 112];
/** The arrow's room, and the margin after the label. */
const [LABEL_LEFT, LABEL_RIGHT] = [14, 2];

/** A menu that is drawn as a column of buttons, as wide as its labels need. */
export class ButtonMenu extends Choices {
  constructor(
    private readonly context: PageControls,
    private readonly top: number,
    choices: readonly Choice[],
  ) {
    super(context, choices);
  }

  /** It is even, so that it centres exactly. A label may change, so it is not kept. */
  get width(): number {
    const widest = Math.max(...this.items.map(({ label }) => textWidth(label)));
    return clamp(2 * Math.ceil((LABEL_LEFT + widest + LABEL_RIGHT) / 2), MIN_WIDTH, MAX_WIDTH);
  }

  protected rowAt(position: Vector): number {
    const { top: y, width } = this;
    return rowAt({ x: (LCD_SIZE - width) / 2, y, width, height: ROW_PITCH }, position);
  }

  draw(lcd: Lcd): void {
    const { ink, dimText, button, chosenButton } = this.context.pages.theme;
    const { width } = this;
    const left = (LCD_SIZE - width) / 2;
    for (const [row, { label }] of this.items.entries()) {
      const y = this.top + row * ROW_PITCH;
      const isCurrent = row === this.cursor;
      const fitted = width < MAX_WIDTH ? label : shorten(label, width - LABEL_LEFT - LABEL_RIGHT);
      drawRoundedRect(lcd, left, y, width, ROW_PITCH - 2, isCurrent ? chosenButton : button);
      drawText(lcd, fitted, left + LABEL_LEFT, y + 2, isCurrent ? ink : dimText);
      if (isCurrent) lcd.drawSilhouette(ARROW, left + 3, y + 2, ink);
    }
  }
}
