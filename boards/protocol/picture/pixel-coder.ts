import { LCD_PIXELS, LCD_SIZE } from '../../../hal/constants.js';
import type { Capabilities } from '../messages.js';
import {
  LONG_REPEAT,
  LONG_RUN,
  MAX_LITERAL,
  MAX_STENCIL,
  MIN_LITERAL,
  MIN_REPEAT,
  type Operations,
  type Rectangle,
  SHORT_REPEAT,
  SHORT_RUN,
  SHORT_SKIP,
  STENCIL_STEP,
} from './operations.js';
import {
  BYTE_COST,
  costFrom,
  kindOf,
  LITERAL,
  lengthOf,
  NO_WAY,
  REPEAT,
  RUN,
  SEEK_COST,
  SKIP,
  STENCIL,
  way,
} from './path-costs.js';

/** Finds the cheapest runs, skips, literals, stencils and repeats that put a window right. */
export class PixelCoder {
  // One stretch of the window's pixels, row after row.
  private readonly slots = new Uint8Array(LCD_PIXELS + 1);
  private readonly isLikeAbove = new Uint8Array(LCD_PIXELS);
  /** Just past the last wrong pixel before each place. */
  private readonly wrongEnd = new Uint16Array(LCD_PIXELS + 1);

  /** From each place to the end of the stretch: the least cost, and how that way starts. */
  private readonly best = new Int32Array(LCD_PIXELS + 1);
  private readonly literalEnd = new Uint16Array(LCD_PIXELS);
  private readonly stencilEnd = new Uint16Array(LCD_PIXELS);

  private readonly canStencil: boolean;
  private readonly canRepeat: boolean;
  /** A board that keeps the picture paints only what changes, however the operations say it. */
  private readonly paintCost: number;

  constructor({ canMove, canRepeat, canStencil }: Capabilities) {
    this.canStencil = canStencil;
    this.canRepeat = canRepeat;
    this.paintCost = canMove ? 0 : 1;
  }

  /** Every wrong pixel in the window's columns must be in the window. */
  encode(window: Rectangle, picture: Uint8Array, target: Uint8Array, operations: Operations): void {
    operations.window(window);
    let cursor = 0;
    const stretches = findStretches(window, picture, target);
    for (let index = 0; index < stretches.length; index += 2) {
      const start = stretches[index] as number;
      const length = (stretches[index + 1] as number) - start;
      operations.skip(start - cursor);
      this.load(window, start, length, picture, target);
      this.plan(length);
      this.write(length, operations);
      cursor = start + length;
    }
  }

  private load(
    { x, y, width }: Rectangle,
    start: number,
    length: number,
    picture: Uint8Array,
    target: Uint8Array,
  ): void {
    const { slots, isLikeAbove, wrongEnd, canRepeat } = this;
    let leftInRow = width - (start % width);
    let from = (y + Math.floor(start / width)) * LCD_SIZE + x + (start % width);
    for (let at = 0, lastEnd = 0; at < length; at++, from++) {
      if (leftInRow-- === 0) {
        from += LCD_SIZE - width;
        leftInRow = width - 1;
      }
      const slot = target[from] as number;
      slots[at] = slot;
      if (canRepeat) isLikeAbove[at] = from >= LCD_SIZE && target[from - LCD_SIZE] === slot ? 1 : 0;
      if (picture[from] !== slot) lastEnd = at + 1;
      wrongEnd[at + 1] = lastEnd;
    }
  }

  /** Works back from the end. Of each operation it tries only the lengths that can be best. */
  private plan(end: number): void {
    const { slots, isLikeAbove, wrongEnd, best, literalEnd, stencilEnd, paintCost, canStencil } =
      this;
    const literalPixelCost = BYTE_COST / 2 + paintCost;
    const skipCost = BYTE_COST + SEEK_COST * paintCost;
    best[end] = 0;
    // How many pixels from here on are of one slot, of two, like those above, and right already.
    let [alike, ofTwo, likeAbove, right, otherSlot] = [0, 0, 0, 0, 0];
    for (let at = end - 1; at >= 0; at--) {
      if (slots[at] === slots[at + 1]) {
        alike++;
        ofTwo++;
      } else {
        ofTwo = (slots[at] === otherSlot ? ofTwo : alike) + 1;
        otherSlot = slots[at + 1] as number;
        alike = 1;
      }
      likeAbove = isLikeAbove[at] === 0 ? 0 : likeAbove + 1;
      right = wrongEnd[at + 1] === at + 1 ? 0 : right + 1;

      // An operation is worth trying only if it reaches a wrong pixel.
      let least = right > 0 ? way(best, at, SKIP, right, skipCost) : NO_WAY;
      if (alike > right) {
        least = Math.min(least, this.run(at, Math.min(alike, SHORT_RUN), BYTE_COST));
        if (alike > SHORT_RUN) {
          least = Math.min(least, this.run(at, Math.min(alike, LONG_RUN), 2 * BYTE_COST));
        }
      }
      if (likeAbove > right && likeAbove >= MIN_REPEAT) {
        least = Math.min(
          least,
          way(best, at, REPEAT, Math.min(likeAbove, SHORT_REPEAT), BYTE_COST),
        );
        if (likeAbove > SHORT_REPEAT) {
          const length = Math.min(likeAbove, LONG_REPEAT);
          least = Math.min(least, way(best, at, REPEAT, length, 2 * BYTE_COST));
        }
      }

      // The best literal from here is the shortest, or ends where the best from two pixels on does.
      let stop = at + MIN_LITERAL;
      if (right <= MIN_LITERAL && stop <= end) {
        const further =
          stop + 2 > end ? stop : Math.min(literalEnd[at + 2] as number, at + MAX_LITERAL);
        const saving = costFrom(best, stop) - costFrom(best, further);
        if (saving > (further - stop) * literalPixelCost) stop = further;
        const price = BYTE_COST + (stop - at) * literalPixelCost;
        least = Math.min(least, way(best, at, LITERAL, stop - at, price));
      }
      literalEnd[at] = stop;

      stencilEnd[at] = at + STENCIL_STEP;
      if (canStencil && ofTwo >= STENCIL_STEP && right < STENCIL_STEP) {
        least = Math.min(least, this.stencil(at, Math.min(ofTwo, MAX_STENCIL)));
      }
      best[at] = least;
    }
  }

  /** Like a literal, it is the shortest or ends where the best from one step on does. */
  private stencil(at: number, longest: number): number {
    const { best, stencilEnd, paintCost } = this;
    const pixelCost = BYTE_COST / STENCIL_STEP + paintCost;
    const last = at + longest - (longest % STENCIL_STEP);
    const shortest = way(best, at, STENCIL, STENCIL_STEP, 2 * BYTE_COST + STENCIL_STEP * pixelCost);
    if (last === at + STENCIL_STEP) return shortest;
    const length = Math.min(stencilEnd[at + STENCIL_STEP] as number, last) - at;
    const further = way(best, at, STENCIL, length, 2 * BYTE_COST + length * pixelCost);
    if (further < shortest) stencilEnd[at] = at + length;
    return Math.min(shortest, further);
  }

  /** Where painting takes time, a run may do better to stop at the last pixel that needs it. */
  private run(at: number, length: number, price: number): number {
    const { best, paintCost } = this;
    const whole = way(best, at, RUN, length, price + length * paintCost);
    const trimmed = (this.wrongEnd[at + length] as number) - at;
    if (paintCost === 0 || trimmed <= 0 || trimmed === length) return whole;
    return Math.min(whole, way(best, at, RUN, trimmed, price + trimmed * paintCost));
  }

  private write(end: number, operations: Operations): void {
    for (let at = 0, count = 0; at < end; at += count) {
      const best = this.best[at] as number;
      const kind = kindOf(best);
      count = lengthOf(best);
      if (kind === RUN) operations.run(this.slots[at] as number, count);
      else if (kind === SKIP) operations.skip(count);
      else if (kind === LITERAL) operations.literal(this.slots, at, count);
      else if (kind === STENCIL) operations.stencil(this.slots, at, count);
      else operations.repeat(count);
    }
  }
}

/** The start and end of each stretch of wrong pixels, counted through the window. Long gaps part them. */
function findStretches(window: Rectangle, picture: Uint8Array, target: Uint8Array): number[] {
  const own = new DataView(picture.buffer, picture.byteOffset, LCD_PIXELS);
  const theirs = new DataView(target.buffer, target.byteOffset, LCD_PIXELS);
  const { x, y, width, height } = window;
  const stretches: number[] = [];
  let lastEnd = 0;
  for (let row = 0; row < height; row++) {
    const rowStart = (y + row) * LCD_SIZE + x;
    for (let column = 0; column < width; column++) {
      const from = rowStart + column;
      if (picture[from] !== target[from]) {
        const at = row * width + column;
        if (lastEnd === 0) stretches.push(at);
        else if (at - lastEnd > SHORT_SKIP) stretches.push(lastEnd, at);
        lastEnd = at + 1;
        continue;
      }
      // Most pixels are right, and are passed over four at a time.
      for (let next = from + 1; column + 4 < width; column += 4, next += 4) {
        if (own.getInt32(next, true) !== theirs.getInt32(next, true)) break;
      }
    }
  }
  stretches.push(lastEnd);
  return stretches;
}
