import { LCD_SIZE, type Lcd } from '../../../index.js';
import { CURSOR_CUE } from '../../../kit/ui/choices.js';
import { ARROW } from '../../../kit/ui/icons.js';
import { HINT_Y } from '../../../kit/ui/widgets.js';
import type { Context } from '../context.js';

/** A click this near a side of the LCD goes to the next or previous item; one between selects. */
const SIDE_PX = 24;

/** A selector that shows one item at a time, and wraps at both ends. */
export class Carousel {
  constructor(
    private readonly context: Context,
    private readonly count: number,
    public cursor: number,
  ) {}

  /** Runs one tick, and says whether the one that shows was chosen. */
  update(): boolean {
    const { stick, buttons, pointer, cues } = this.context;
    const click = pointer.pressed && pointer.position && pointer.position.y < HINT_Y - 1;
    const x = click ? pointer.position?.x : undefined;
    const side = x === undefined ? 0 : Number(x >= LCD_SIZE - SIDE_PX) - Number(x < SIDE_PX);
    const by = side || stick.flickX || stick.flickY;
    if (by === 0) return buttons.stick.pressed || x !== undefined;
    this.cursor = (this.cursor + by + this.count) % this.count;
    cues.play(CURSOR_CUE);
    return false;
  }

  drawArrows(lcd: Lcd, y: number, colour: number): void {
    lcd.drawSilhouette(ARROW.flipX(), 2, y, colour);
    lcd.drawSilhouette(ARROW, LCD_SIZE - 2 - ARROW.width, y, colour);
  }
}
