import { LCD_SIZE, type Lcd } from '../../../index.js';
import { CURSOR_CUE } from '../../../kit/ui/choices.js';
import { ARROW } from '../../../kit/ui/icons.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { HINT_Y } from '../../../kit/ui/widgets.js';
import type { Context } from '../context.js';

/** A click this near a side of the LCD goes to the next or previous item; one between selects. */
const SIDE_PX = 24;

/** What a selection screen begins on, and where it leads. */
export interface Selection<Shown, Chosen> {
  readonly shown: Shown;
  readonly choose: (chosen: Chosen) => Screen;
  readonly back: () => Screen;
}

/** A selector that shows one item at a time, and wraps at both ends. */
export class Carousel {
  constructor(
    private readonly context: Context,
    private readonly count: number,
    public cursor: number,
  ) {}

  /** Runs one tick, and says whether the one that shows was chosen. */
  update(): boolean {
    const { stick, buttons, pointer } = this.context;
    const click = pointer.pressed && pointer.position && pointer.position.y < HINT_Y - 1;
    const x = click ? pointer.position?.x : undefined;
    const side = x === undefined ? 0 : Number(x >= LCD_SIZE - SIDE_PX) - Number(x < SIDE_PX);
    const by = side || stick.flickX || stick.flickY;
    if (by === 0) return buttons.stick.pressed || x !== undefined;
    this.show((this.cursor + by + this.count) % this.count);
    return false;
  }

  show(index: number): void {
    this.cursor = index;
    this.context.cues.play(CURSOR_CUE);
  }

  drawArrows(lcd: Lcd, y: number, colour: number): void {
    lcd.drawSilhouette(ARROW.flipX(), 2, y, colour);
    lcd.drawSilhouette(ARROW, LCD_SIZE - 2 - ARROW.width, y, colour);
  }
}
