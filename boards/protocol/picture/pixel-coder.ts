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
  NO_PATH,
  packPath,
  REPEAT,
  RUN,
  SEEK_COST,
  SKIP,
  STENCIL,
} from './path-costs.js';

/**
 * Encodes a window's changed pixels as the cheapest sequence of runs, skips, literals, stencils and
 * repeats. That is a shortest-path problem, solved by dynamic programming.
 */
export class PixelCoder {
  // The span that is being encoded: consecutive pixels of the window, row after row.
  private readonly slots = new Uint8Array(LCD_PIXELS + 1);
  private readonly isLikeAbove = new Uint8Array(LCD_PIXELS);
  /** For each position, the index just past the last changed pixel before it. */
  private readonly changedEnd = new Uint16Array(LCD_PIXELS + 1);

  /** For each position, the cheapest path from there to the end of the span. See path-costs.ts. */
  private readonly bestPaths = new Int32Array(LCD_PIXELS + 1);
  private readonly literalEnd = new Uint16Array(LCD_PIXELS);
  private readonly stencilEnd = new Uint16Array(LCD_PIXELS);

  private readonly canStencil: boolean;
  private readonly canRepeat: boolean;
  /**
   * The cost of painting a pixel. It is 0 for a board with a framebuffer, which paints only the
   * changed pixels whatever the operations cover.
   */
  private readonly paintCost: number;

  constructor({ canMove, canRepeat, canStencil }: Capabilities) {
    this.canStencil = canStencil;
    this.canRepeat = canRepeat;
    this.paintCost = canMove ? 0 : 1;
  }

  /** The window must contain every changed pixel of its columns. */
  encode(window: Rectangle, picture: Uint8Array, target: Uint8Array, operations: Operations): void {
    operations.window(window);
    let cursor = 0;
    const spans = findChangedSpans(window, picture, target);
    for (let index = 0; index < spans.length; index += 2) {
      const start = spans[index] as number;
      const length = (spans[index + 1] as number) - start;
      operations.skip(start - cursor);
      this.load(window, start, length, picture, target);
      this.findBestPaths(length);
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
    const { slots, isLikeAbove, changedEnd, canRepeat } = this;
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
      changedEnd[at + 1] = lastEnd;
    }
  }

  /**
   * Fills `bestPaths` from the end backwards. For each operation it tries only the lengths that can
   * be optimal.
   */
  private findBestPaths(end: number): void {
    const {
      slots,
      isLikeAbove,
      changedEnd,
      bestPaths,
      literalEnd,
      stencilEnd,
      paintCost,
      canStencil,
    } = this;
    const literalPixelCost = BYTE_COST / 2 + paintCost;
    const skipCost = BYTE_COST + SEEK_COST * paintCost;
    bestPaths[end] = 0;
    // How many consecutive pixels from `at` use one slot, use at most two, equal the pixel above,
    // and are unchanged.
    let [sameSlotCount, twoSlotCount, likeAboveCount, unchangedCount, otherSlot] = [0, 0, 0, 0, 0];
    for (let at = end - 1; at >= 0; at--) {
      if (slots[at] === slots[at + 1]) {
        sameSlotCount++;
        twoSlotCount++;
      } else {
        twoSlotCount = (slots[at] === otherSlot ? twoSlotCount : sameSlotCount) + 1;
        otherSlot = slots[at + 1] as number;
        sameSlotCount = 1;
      }
      likeAboveCount = isLikeAbove[at] === 0 ? 0 : likeAboveCount + 1;
      unchangedCount = changedEnd[at + 1] === at + 1 ? 0 : unchangedCount + 1;

      // An operation is worth trying only if it reaches a changed pixel.
      let cheapest =
        unchangedCount > 0 ? packPath(bestPaths, at, SKIP, unchangedCount, skipCost) : NO_PATH;
      if (sameSlotCount > unchangedCount) {
        cheapest = Math.min(cheapest, this.run(at, Math.min(sameSlotCount, SHORT_RUN), BYTE_COST));
        if (sameSlotCount > SHORT_RUN) {
          cheapest = Math.min(
            cheapest,
            this.run(at, Math.min(sameSlotCount, LONG_RUN), 2 * BYTE_COST),
          );
        }
      }
      if (likeAboveCount > unchangedCount && likeAboveCount >= MIN_REPEAT) {
        cheapest = Math.min(
          cheapest,
          packPath(bestPaths, at, REPEAT, Math.min(likeAboveCount, SHORT_REPEAT), BYTE_COST),
        );
        if (likeAboveCount > SHORT_REPEAT) {
          const length = Math.min(likeAboveCount, LONG_REPEAT);
          cheapest = Math.min(cheapest, packPath(bestPaths, at, REPEAT, length, 2 * BYTE_COST));
        }
      }

      // The best literal from here is the shortest, or ends where the best from two pixels on does.
      let stop = at + MIN_LITERAL;
      if (unchangedCount <= MIN_LITERAL && stop <= end) {
        const further =
          stop + 2 > end ? stop : Math.min(literalEnd[at + 2] as number, at + MAX_LITERAL);
        const saving = costFrom(bestPaths, stop) - costFrom(bestPaths, further);
        if (saving > (further - stop) * literalPixelCost) stop = further;
        const operationCost = BYTE_COST + (stop - at) * literalPixelCost;
        cheapest = Math.min(cheapest, packPath(bestPaths, at, LITERAL, stop - at, operationCost));
      }
      literalEnd[at] = stop;

      stencilEnd[at] = at + STENCIL_STEP;
      if (canStencil && twoSlotCount >= STENCIL_STEP && unchangedCount < STENCIL_STEP) {
        cheapest = Math.min(cheapest, this.stencil(at, Math.min(twoSlotCount, MAX_STENCIL)));
      }
      bestPaths[at] = cheapest;
    }
  }

  /**
   * As with a literal, the best stencil is the shortest, or ends where the best from a step on
   * does.
   */
  private stencil(at: number, longest: number): number {
    const { bestPaths, stencilEnd, paintCost } = this;
    const pixelCost = BYTE_COST / STENCIL_STEP + paintCost;
    const last = at + longest - (longest % STENCIL_STEP);
    const shortest = packPath(
      bestPaths,
      at,
      STENCIL,
      STENCIL_STEP,
      2 * BYTE_COST + STENCIL_STEP * pixelCost,
    );
    if (last === at + STENCIL_STEP) return shortest;
    const length = Math.min(stencilEnd[at + STENCIL_STEP] as number, last) - at;
    const further = packPath(bestPaths, at, STENCIL, length, 2 * BYTE_COST + length * pixelCost);
    if (further < shortest) stencilEnd[at] = at + length;
    return Math.min(shortest, further);
  }

  /** When painting has a cost, a run may be cheaper if it stops at its last changed pixel. */
  private run(at: number, length: number, operationCost: number): number {
    const { bestPaths, paintCost } = this;
    const whole = packPath(bestPaths, at, RUN, length, operationCost + length * paintCost);
    const trimmed = (this.changedEnd[at + length] as number) - at;
    if (paintCost === 0 || trimmed <= 0 || trimmed === length) return whole;
    return Math.min(
      whole,
      packPath(bestPaths, at, RUN, trimmed, operationCost + trimmed * paintCost),
    );
  }

  private write(end: number, operations: Operations): void {
    for (let at = 0, count = 0; at < end; at += count) {
      const path = this.bestPaths[at] as number;
      const kind = kindOf(path);
      count = lengthOf(path);
      if (kind === RUN) operations.run(this.slots[at] as number, count);
      else if (kind === SKIP) operations.skip(count);
      else if (kind === LITERAL) operations.literal(this.slots, at, count);
      else if (kind === STENCIL) operations.stencil(this.slots, at, count);
      else operations.repeat(count);
    }
  }
}

/**
 * The start and end of each span of changed pixels, as indices into the window. A gap longer than a
 * short skip starts a new span.
 */
function findChangedSpans(window: Rectangle, picture: Uint8Array, target: Uint8Array): number[] {
  const pictureView = new DataView(picture.buffer, picture.byteOffset, LCD_PIXELS);
  const targetView = new DataView(target.buffer, target.byteOffset, LCD_PIXELS);
  const { x, y, width, height } = window;
  const spans: number[] = [];
  let lastEnd = 0;
  for (let row = 0; row < height; row++) {
    const rowStart = (y + row) * LCD_SIZE + x;
    for (let column = 0; column < width; column++) {
      const from = rowStart + column;
      if (picture[from] !== target[from]) {
        const at = row * width + column;
        if (lastEnd === 0) spans.push(at);
        else if (at - lastEnd > SHORT_SKIP) spans.push(lastEnd, at);
        lastEnd = at + 1;
        continue;
      }
      // Most pixels are unchanged, so they are compared four at a time.
      for (let next = from + 1; column + 4 < width; column += 4, next += 4) {
        if (pictureView.getInt32(next, true) !== targetView.getInt32(next, true)) break;
      }
    }
  }
  spans.push(lastEnd);
  return spans;
}
