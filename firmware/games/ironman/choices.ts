import { drawText, type Lcd } from '../../index.js';
import { type Choice, Choices } from '../../kit/ui/choices.js';
import { rowAt } from '../../kit/ui/menu.js';
import { drawRoundedRect } from '../../kit/ui/widgets.js';
import type { Vector } from '../../kit/vector.js';
import { ARROW, COLOUR } from './art.js';
import type { Context } from './context.js';

const ROW_LEFT = 16;
const ROW_WIDTH = 96;
const ROW_HEIGHT = 15;
const ROW_PITCH = 18;

/** A menu in Ironman's own style. */
export class Rows extends Choices {
  /** Recordings hold the mouse's path, and one that only crosses a menu must not change their course. */
  protected override followsPointer = false;

  constructor(
    context: Context,
    private readonly top: number,
    choices: readonly Choice[],
  ) {
    super(context, choices);
  }

  protected rowAt(position: Vector): number {
    return rowAt({ x: ROW_LEFT, y: this.top - 1, width: ROW_WIDTH, height: ROW_PITCH }, position);
  }

  draw(lcd: Lcd): void {
    for (const [row, { label }] of this.items.entries()) {
      const y = this.top + row * ROW_PITCH;
      const isCurrent = row === this.cursor;
      const [face, shadow] = isCurrent ? [COLOUR.red, COLOUR.maroon] : [COLOUR.dusk, COLOUR.ink];
      drawRoundedRect(lcd, ROW_LEFT, y + 1, ROW_WIDTH, ROW_HEIGHT, shadow);
      drawRoundedRect(lcd, ROW_LEFT, y, ROW_WIDTH, ROW_HEIGHT, face);
      drawText(lcd, label, ROW_LEFT + 20, y + 4, isCurrent ? COLOUR.white : COLOUR.silver);
      if (isCurrent) lcd.drawSprite(ARROW, ROW_LEFT + 7, y + 4);
    }
  }
}
