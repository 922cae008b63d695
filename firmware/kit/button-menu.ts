import type { Lcd } from '../../hal/lcd.js';
import { type Choice, Choices } from './choices.js';
import { ARROW } from './icons.js';
import type { PageControls } from './pages.js';
import type { Screen } from './screens.js';
import { drawText } from './text.js';
import { drawRoundedRect } from './widgets.js';

export const ROW_PITCH = 14;
const ROW_LEFT = 24;
const ROW_WIDTH = 80;

/** A menu that is drawn as a column of buttons, and works with the stick or the pointer. */
export class ButtonMenu extends Choices {
  constructor(
    private readonly context: PageControls,
    private readonly top: number,
    choices: readonly Choice[],
  ) {
    super(context, choices);
  }

  override next(): Screen | undefined {
    const { position, isActive, pressed } = this.context.pointing;
    const isOver =
      isActive && position && position.x >= ROW_LEFT && position.x < ROW_LEFT + ROW_WIDTH;
    const row = isOver ? Math.floor((position.y - this.top) / ROW_PITCH) : -1;
    return this.nextWithPointer(row, pressed);
  }

  draw(lcd: Lcd): void {
    const { ink, dimText, button, chosenButton } = this.context.pages.theme;
    for (const [row, { label }] of this.items.entries()) {
      const y = this.top + row * ROW_PITCH;
      const isCurrent = row === this.cursor;
      drawRoundedRect(
        lcd,
        ROW_LEFT,
        y,
        ROW_WIDTH,
        ROW_PITCH - 2,
        isCurrent ? chosenButton : button,
      );
      drawText(lcd, label, ROW_LEFT + 14, y + 2, isCurrent ? ink : dimText);
      if (isCurrent) lcd.drawSilhouette(ARROW, ROW_LEFT + 3, y + 2, ink);
    }
  }
}
