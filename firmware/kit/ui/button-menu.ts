import { LCD_SIZE } from '../../../hal/constants.js';
import type { Lcd } from '../../../hal/lcd.js';
import { clamp } from '../numbers.js';
import { drawText, textWidth } from '../text.js';
import { shorten } from '../text-layout.js';
import type { Vector } from '../vector.js';
import { type Choice, Choices, CURSOR_CUE } from './choices.js';
import { ARROW } from './icons.js';
import { rowAt } from './menu.js';
import type { PageControls } from './pages.js';
import type { Screen } from './screens.js';
import { drawCentered, drawRoundedRect, MIDDLE_X } from './widgets.js';

export const ROW_PITCH = 14;
const [MIN_WIDTH, MAX_WIDTH] = [80, 112];
/** The arrow's room, and the margin after the label. */
const [LABEL_LEFT, LABEL_RIGHT] = [14, 2];
/** Of two buttons on a row, the first keeps the middle of the LCD, where people click. */
const [FIRST_RIGHT, BESIDE_LEFT] = [MIDDLE_X + 2, MIDDLE_X + 4];
/** After the first one's label, and on each side of the second's, which has no room for the arrow. */
const BESIDE_MARGIN_PX = 3;

/** A menu that is drawn as a column of buttons, as wide as its labels need. */
export class ButtonMenu extends Choices {
  /** The row whose second button is the current one, if any is. */
  private besideRow: number | undefined;

  constructor(
    private readonly context: PageControls,
    private readonly top: number,
    choices: readonly Choice[],
  ) {
    super(context, choices);
  }

  /** It is even, so that it centres exactly. A label may change, so it is not kept. */
  get width(): number {
    return Math.max(...this.items.map(rowWidth));
  }

  override next(): Screen | undefined {
    const { stick, pointer, cues } = this.context;
    const { position } = pointer;
    const pointed = pointer.isActive && position ? this.rowAt(position) : -1;
    const row = this.items[pointed] ? pointed : this.cursor;
    const side = position && row === pointed ? position.x + 0.5 - BESIDE_LEFT : stick.flickX;
    const wasBeside = this.besideRow === row;
    const isBeside = this.items[row]?.beside !== undefined && (side === 0 ? wasBeside : side > 0);
    if (isBeside !== wasBeside) cues.play(CURSOR_CUE);
    this.besideRow = isBeside ? row : undefined;
    return super.next();
  }

  protected override get current(): Choice | undefined {
    return this.besideRow === this.cursor ? super.current?.beside : super.current;
  }

  protected rowAt(position: Vector): number {
    const { top: y, width } = this;
    return rowAt({ x: (LCD_SIZE - width) / 2, y, width, height: ROW_PITCH }, position);
  }

  draw(lcd: Lcd): void {
    const { ink, dimText, button, chosenButton } = this.context.pages.theme;
    const { width, current } = this;
    const left = (LCD_SIZE - width) / 2;
    for (const [row, { label, beside }] of this.items.entries()) {
      const y = this.top + row * ROW_PITCH;
      const isCurrent = row === this.cursor && current !== beside;
      const fitted = width < MAX_WIDTH ? label : shorten(label, width - LABEL_LEFT - LABEL_RIGHT);
      const firstPx = beside ? FIRST_RIGHT - left : width;
      drawRoundedRect(lcd, left, y, firstPx, ROW_PITCH - 2, isCurrent ? chosenButton : button);
      drawText(lcd, fitted, left + LABEL_LEFT, y + 2, isCurrent ? ink : dimText);
      if (isCurrent) lcd.drawSilhouette(ARROW, left + 3, y + 2, ink);
      if (beside === undefined) continue;
      const [face, mark] =
        row === this.cursor && !isCurrent ? [chosenButton, ink] : [button, dimText];
      const besidePx = left + width - BESIDE_LEFT;
      drawRoundedRect(lcd, BESIDE_LEFT, y, besidePx, ROW_PITCH - 2, face);
      drawCentered(lcd, beside.label, BESIDE_LEFT + Math.ceil(besidePx / 2), y + 2, mark);
    }
  }
}

function rowWidth({ label, beside }: Choice): number {
  const labelEndPx = LABEL_LEFT + textWidth(label);
  if (beside === undefined)
    return clamp(2 * Math.ceil((labelEndPx + LABEL_RIGHT) / 2), MIN_WIDTH, MAX_WIDTH);
  const firstLeft = FIRST_RIGHT - labelEndPx - BESIDE_MARGIN_PX;
  const besideRight = BESIDE_LEFT + textWidth(beside.label) + 2 * BESIDE_MARGIN_PX;
  return 2 * Math.max(MIDDLE_X - firstLeft, besideRight - MIDDLE_X);
}
