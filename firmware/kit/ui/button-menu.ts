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
import { drawRoundedRect } from './widgets.js';

export const ROW_PITCH = 14;
const [MIN_WIDTH, MAX_WIDTH] = [80, 112];
/** The arrow's room, and the margin after the label. */
const [LABEL_LEFT, LABEL_RIGHT] = [14, 2];
/** Between two buttons on one row. */
const GAP_PX = 2;

/** A menu that is drawn as a column of buttons, as wide as its labels need. */
export class ButtonMenu extends Choices {
  /** The row whose second button has the arrow, if one has. */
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
    const widest = Math.max(
      ...this.items.map((row) => buttonPx(row) + (row.beside ? GAP_PX + buttonPx(row.beside) : 0)),
    );
    return clamp(2 * Math.ceil(widest / 2), MIN_WIDTH, MAX_WIDTH);
  }

  override next(): Screen | undefined {
    const { stick, pointer, cues } = this.context;
    const { position } = pointer;
    const pointed = pointer.isActive && position ? this.rowAt(position) : -1;
    const row = this.items[pointed] ? pointed : this.cursor;
    const choice = this.items[row] as Choice;
    const side =
      position && row === pointed
        ? Math.sign(position.x + 0.5 - this.besideLeft(choice))
        : stick.flickX;
    const wasBeside = this.besideRow === row;
    const isBeside = choice.beside !== undefined && (side === 0 ? wasBeside : side > 0);
    if (isBeside !== wasBeside) cues.play(CURSOR_CUE);
    this.besideRow = isBeside ? row : undefined;
    return super.next();
  }

  protected override get current(): Choice | undefined {
    return this.besideRow === this.cursor ? super.current?.beside : super.current;
  }

  /** The two buttons share the spare width equally. */
  private besideLeft(choice: Choice): number {
    const besidePx = choice.beside ? buttonPx(choice.beside) : 0;
    return (LCD_SIZE + GAP_PX + buttonPx(choice) - besidePx) >> 1;
  }

  protected rowAt(position: Vector): number {
    const { top: y, width } = this;
    return rowAt({ x: (LCD_SIZE - width) / 2, y, width, height: ROW_PITCH }, position);
  }

  draw(lcd: Lcd): void {
    const { width } = this;
    const left = (LCD_SIZE - width) / 2;
    for (const [row, choice] of this.items.entries()) {
      const { label, beside } = choice;
      const y = this.top + row * ROW_PITCH;
      const isCurrent = row === this.cursor;
      if (beside) {
        const [x, isBeside] = [this.besideLeft(choice), row === this.besideRow];
        this.drawButton(lcd, label, left, y, x - GAP_PX - left, isCurrent && !isBeside);
        this.drawButton(lcd, beside.label, x, y, left + width - x, isCurrent && isBeside);
      } else {
        const fitted = width < MAX_WIDTH ? label : shorten(label, width - LABEL_LEFT - LABEL_RIGHT);
        this.drawButton(lcd, fitted, left, y, width, isCurrent);
      }
    }
  }

  private drawButton(
    lcd: Lcd,
    label: string,
    x: number,
    y: number,
    width: number,
    isCurrent: boolean,
  ): void {
    const { ink, dimText, button, chosenButton } = this.context.pages.theme;
    drawRoundedRect(lcd, x, y, width, ROW_PITCH - 2, isCurrent ? chosenButton : button);
    drawText(lcd, label, x + LABEL_LEFT, y + 2, isCurrent ? ink : dimText);
    if (isCurrent) lcd.drawSilhouette(ARROW, x + 3, y + 2, ink);
  }
}

function buttonPx({ label }: Choice): number {
  return LABEL_LEFT + textWidth(label) + LABEL_RIGHT;
}
