// Finds every place where the pixels of one colour are exactly a glyph. Some will be chance.

import { LCD_PIXELS, LCD_SIZE } from '../../hal/constants.js';
import { type Anchor, isDot, type Shape, type Typeface } from './shapes.js';
import type { Sieve } from './sieve.js';

/** Capitals that are 7 px high then fill the LCD. */
const MAX_SCALE = 18;
const OFF_LCD = -1;

/** A box in LCD pixels. `right` and `bottom` are just outside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A glyph on the LCD, and the box of its ink. */
export interface Match extends Box {
  readonly shape: Shape;
  readonly colour: number;
  /** Where the pen was before it, and after it. */
  readonly penX: number;
  readonly nextPenX: number;
  /** More ink of its colour is next to it. */
  readonly touchesLeft: boolean;
  readonly touchesRight: boolean;
}

/** The matches whose cells are level, in one font at one scale. */
export interface Row {
  readonly typeface: Typeface;
  readonly scale: number;
  readonly cellTop: number;
  readonly matches: Match[];
}

/** For each length, the scales that a run of pixels that long may have been drawn at. */
const SCALES = Array.from({ length: LCD_SIZE + 1 }, (_, length) =>
  Array.from({ length: MAX_SCALE }, (_, at) => at + 1).filter((scale) => length % scale === 0),
);

export function colourAt(colours: Uint16Array, x: number, y: number): number {
  const isOnLcd = x >= 0 && x < LCD_SIZE && y >= 0 && y < LCD_SIZE;
  return isOnLcd ? (colours[y * LCD_SIZE + x] as number) : OFF_LCD;
}

/** The rows of each typeface come before those of the next. */
export function findRows(colours: Uint16Array, typefaces: readonly Typeface[]): Row[] {
  const searches = typefaces.map((typeface) => ({ typeface, rows: new Map<number, Row>() }));

  function lookUp(endX: number, y: number, scale: number): void {
    const pattern = patternAt(colours, endX - 1, y, scale);
    const at = y * LCD_SIZE + endX - 1;
    for (const { typeface, rows } of searches) {
      for (const anchor of (typeface.sieves[pattern] as Sieve<Anchor>).sift(colours, at, scale)) {
        const far = at + anchor.farInk * scale;
        if (far < 0 || far >= LCD_PIXELS || colours[far] !== colours[at]) continue;
        const top = y - anchor.y * scale;
        const match = matchAt(colours, anchor.shape, endX - (anchor.x + 1) * scale, top, scale);
        if (match === undefined) continue;
        const cellTop = top - anchor.shape.top * scale;
        const key = cellTop * (MAX_SCALE + 1) + scale;
        const row = rows.get(key) ?? { typeface, scale, cellTop, matches: [] };
        row.matches.push(match);
        rows.set(key, row);
      }
    }
  }

  for (let y = 0; y < LCD_SIZE; y++) {
    const start = y * LCD_SIZE;
    for (let runX = 0, x = 1; x <= LCD_SIZE; x++) {
      if (x < LCD_SIZE && colours[start + x] === colours[start + runX]) continue;
      for (const scale of SCALES[x - runX] as number[]) {
        // A scaled pixel is as high as it is wide.
        if (colourAt(colours, x - 1, y + scale - 1) !== colours[start + runX]) break;
        lookUp(x, y, scale);
      }
      runX = x;
    }
  }
  return searches.flatMap(({ rows }) => [...rows.values()]);
}

/** A dot is looked for only in the colours of the row's other glyphs. */
export function findPlainShapes(colours: Uint16Array, row: Row, inks: readonly number[]): Match[] {
  const { typeface, scale, cellTop } = row;
  const matches: Match[] = [];
  for (const shape of typeface.plainShapes) {
    const top = cellTop + shape.top * scale;
    if (top < 0 || top + shape.height * scale > LCD_SIZE) continue;
    const firstInk = top * LCD_SIZE + (shape.probes[0] as number) * scale;
    const start = firstInk - (firstInk % LCD_SIZE);
    const [widthPx, isAnyColour] = [shape.width * scale, !isDot(shape)];
    for (let x = 0; x + widthPx <= LCD_SIZE; x++) {
      const colour = colours[firstInk + x] as number;
      // Most places are flat colour.
      const isInside = x > 0 && x + widthPx < LCD_SIZE;
      if (isInside && colours[start + x - 1] === colour && colours[start + x + widthPx] === colour)
        continue;
      const match =
        isAnyColour || inks.includes(colour) ? matchAt(colours, shape, x, top, scale) : undefined;
      if (match) matches.push(match);
    }
  }
  return matches;
}

/** How many pixels of a box have this colour. */
export function countIn(colours: Uint16Array, box: Box, colour: number): number {
  let count = 0;
  for (let y = box.top; y < box.bottom; y++) {
    for (let x = box.left; x < box.right; x++) if (colourAt(colours, x, y) === colour) count++;
  }
  return count;
}

/** In the order of `NEIGHBOURS`. Written out, since it runs thousands of times a frame. */
function patternAt(colours: Uint16Array, x: number, y: number, scale: number): number {
  const colour = colours[y * LCD_SIZE + x];
  return (
    (colourAt(colours, x - scale, y - scale) === colour ? 0x01 : 0) |
    (colourAt(colours, x, y - scale) === colour ? 0x02 : 0) |
    (colourAt(colours, x + scale, y - scale) === colour ? 0x04 : 0) |
    (colourAt(colours, x - scale, y) === colour ? 0x08 : 0) |
    (colourAt(colours, x - scale, y + scale) === colour ? 0x10 : 0) |
    (colourAt(colours, x, y + scale) === colour ? 0x20 : 0) |
    (colourAt(colours, x + scale, y + scale) === colour ? 0x40 : 0)
  );
}

export function matchAt(
  colours: Uint16Array,
  shape: Shape,
  left: number,
  top: number,
  scale: number,
): Match | undefined {
  const right = left + shape.width * scale;
  const bottom = top + shape.height * scale;
  if (left < 0 || top < 0 || right > LCD_SIZE || bottom > LCD_SIZE) return undefined;
  const { probes } = shape;
  const origin = top * LCD_SIZE + left;
  const colour = colours[origin + (probes[0] as number) * scale] as number;
  // From the far corner of each scaled pixel, where a match that is out of line shows first.
  for (let partY = scale - 1; partY >= 0; partY--) {
    for (let partX = scale - 1; partX >= 0; partX--) {
      const start = origin + partY * LCD_SIZE + partX;
      for (let at = 0; at < probes.length; at += 2) {
        const pixel = start + (probes[at] as number) * scale;
        const hasInk = pixel >= 0 && pixel < LCD_PIXELS && colours[pixel] === colour;
        if (hasInk !== (probes[at + 1] === 1)) return undefined;
      }
    }
  }
  return describe(colours, shape, colour, { left, top, right, bottom }, scale);
}

/** Apart from `matchAt`, which then allocates nothing for the many that fail. */
function describe(
  colours: Uint16Array,
  shape: Shape,
  colour: number,
  box: Box,
  scale: number,
): Match {
  const { left, top, right, bottom } = box;
  const isTouchedAt = (x: number): boolean =>
    countIn(colours, { left: x, right: x + 1, top, bottom }, colour) > 0;
  const penX = left - shape.left * scale;
  return {
    shape,
    colour,
    left,
    top,
    right,
    bottom,
    penX,
    nextPenX: penX + shape.advance * scale,
    touchesLeft: isTouchedAt(left - 1),
    touchesRight: isTouchedAt(right),
  };
}
