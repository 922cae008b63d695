// A font made ready for matching: each glyph as a list of pixels to test, and an index of them.

import { LCD_SIZE } from '../../hal/constants.js';
import { type Font, type Glyph, makeGlyph } from '../../hal/font.js';
import { Sieve } from './sieve.js';

/** A glyph cut down to its ink. All is in the font's own pixels, before any scaling. */
export interface Shape {
  readonly character: string;
  readonly advance: number;
  /** Where the ink is in the cell. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Pairs: how far a pixel is on the LCD from the ink's top left, and 1 for ink or 0. The first is ink. */
  readonly probes: Int32Array;
  readonly inkCount: number;
  /** Of its outline: 4 for a bar, 6 for an L, some 30 for an S. Art seldom has many by chance. */
  readonly corners: number;
  readonly isLetterOrDigit: boolean;
  /** It is one of the font's `Extra`s. */
  readonly isExtra: boolean;
}

/**
 * A glyph that is rarer on a screen than its shape is in art, so that it needs more around it to be
 * believed. Its size is not taken for the font's.
 */
export interface Extra extends Glyph {
  /** How many rows it starts above the font's cell. */
  readonly rise: number;
}

/** A pixel of ink with none to its right, by which a shape is looked up. */
export interface Anchor {
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
  /** How far from it on the LCD the shape's furthest ink is. One test there rules out most places. */
  readonly farInk: number;
}

export interface Typeface {
  /** For each pattern of `NEIGHBOURS`, the anchors that it may be. */
  readonly sieves: readonly Sieve<Anchor>[];
  /** Bars and dots. Pictures are full of them, so they are looked for only beside other glyphs. */
  readonly plainShapes: readonly Shape[];
  /** The extras that are no letters, or only a bar. They are looked for only next to other glyphs. */
  readonly signs: readonly Shape[];
  /** For a shape that several characters have, all of them. */
  readonly twins: ReadonlyMap<Shape, readonly string[]>;
  /** For a Latin letter, the extra that has its shape, which is a Cyrillic one. */
  readonly cyrillicOf: ReadonlyMap<string, string>;
  /** The rows of the cell that capitals fill. */
  readonly capitals: { readonly top: number; readonly bottom: number };
  /** What is left of the glyphs that are wider than this, once the next cell has been drawn. */
  cutShapes(width: number): readonly Shape[];
  readonly spaceAdvance: number;
  readonly maxAdvance: number;
}

/** Bit 0 of a pattern is the first. */
const NEIGHBOURS = [
  { dx: -1, dy: -1 },
  { dx: 0, dy: -1 },
  { dx: 1, dy: -1 },
  { dx: -1, dy: 0 },
  { dx: -1, dy: 1 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 1 },
] as const;

const MIN_SHARE_LEFT = 0.6;
const PATTERNS = 1 << NEIGHBOURS.length;

export function isPlain({ corners, isLetterOrDigit }: Shape): boolean {
  return corners < (isLetterOrDigit ? 6 : 10);
}

/** Or as good as one: any star or speck of a pattern has its shape. */
export const isDot = (shape: Shape): boolean =>
  isPlain(shape) && ".,'`_|ı·¸´¨¯¦".includes(shape.character);

export function prepareFont(font: Font, extras: readonly Extra[] = []): Typeface {
  const anchors = Array.from({ length: PATTERNS }, (): Anchor[] => []);
  const plainShapes: Shape[] = [];
  const signs: Shape[] = [];
  const twins = new Map<Shape, string[]>();
  const cyrillicOf = new Map<string, string>();
  const byPixels = new Map<string, Shape>();
  for (const glyph of [...font, ...extras].filter(({ ink }) => ink.includes(1))) {
    const shape = shapeOf(glyph);
    const key = `${shape.advance} ${shape.left} ${shape.top} ${shape.probes}`;
    const twin = byPixels.get(key);
    if (twin) {
      if (shape.isExtra) cyrillicOf.set(twin.character, shape.character);
      else twins.set(twin, [...(twins.get(twin) ?? [twin.character]), shape.character]);
      continue;
    }
    byPixels.set(key, shape);
    if (shape.isExtra && (!shape.isLetterOrDigit || isPlain(shape))) {
      signs.push(shape);
      continue;
    }
    if (isPlain(shape)) {
      plainShapes.push(shape);
      continue;
    }
    const { known, pattern, x, y } = bestAnchor(glyph, shape);
    const anchor = { shape, x, y, farInk: furthestInk(shape, x, y) };
    for (let each = 0; each < PATTERNS; each++) {
      if ((each & known) === pattern) anchors[each]?.push(anchor);
    }
  }
  const maxAdvance = Math.max(...font.map(({ advance }) => advance));
  const space = font.find(({ character }) => character === ' ');
  const { top = 0, height = 0 } =
    [...byPixels.values()].find(({ character }) => /[HE0]/.test(character)) ?? {};
  const [capitals, spaceAdvance] = [{ top, bottom: top + height }, space?.advance || maxAdvance];
  const cuts: Shape[][] = [];
  const cutShapes = (width: number): Shape[] => {
    cuts[width] ??= font.flatMap((glyph) => cutTo(glyph, width) ?? []).map(shapeOf);
    return cuts[width];
  };
  const sieves = anchors.map((list) => new Sieve(list));
  return {
    sieves,
    plainShapes,
    signs,
    twins,
    cyrillicOf,
    capitals,
    cutShapes,
    maxAdvance,
    spaceAdvance,
  };
}

/** Nothing if that takes no ink, or so much that it could not be read. */
function cutTo(glyph: Glyph, width: number): Glyph | undefined {
  const cell = { width, height: glyph.height, advance: width };
  const cut = makeGlyph(glyph.character.charCodeAt(0), cell, (x, y) => inkAt(glyph, x, y) === 1);
  const [all = 0, left = 0] = [glyph, cut].map(({ ink }) =>
    ink.reduce((sum, each) => sum + each, 0),
  );
  return left < all && left >= MIN_SHARE_LEFT * all ? cut : undefined;
}

function inkAt({ ink, width }: Glyph, x: number, y: number): number {
  return x >= 0 && x < width ? (ink[y * width + x] ?? 0) : 0;
}

const riseOf = (glyph: Glyph | Extra): number => ('rise' in glyph ? glyph.rise : 0);

function shapeOf(glyph: Glyph): Shape {
  const { character, advance, ink } = glyph;
  let [left, right, top, bottom, inkCount] = [glyph.width, 0, glyph.height, 0, 0];
  for (let at = ink.indexOf(1); at >= 0; at = ink.indexOf(1, at + 1)) {
    left = Math.min(left, at % glyph.width);
    right = Math.max(right, (at % glyph.width) + 1);
    bottom = Math.floor(at / glyph.width) + 1;
    top = Math.min(top, bottom - 1);
    inkCount++;
  }
  return {
    character,
    advance,
    left,
    top: top - riseOf(glyph),
    width: right - left,
    height: bottom - top,
    probes: probesOf(glyph, left, top, right, bottom),
    inkCount,
    corners: countCorners(glyph),
    isLetterOrDigit: /[\p{L}\d]/u.test(character),
    isExtra: 'rise' in glyph,
  };
}

/** Ink and blank by turns, so that a wrong guess fails soon. */
function probesOf(
  glyph: Glyph,
  left: number,
  top: number,
  right: number,
  bottom: number,
): Int32Array {
  const inks: number[] = [];
  const blanks: number[] = [];
  // A row above and below is tested too, but not outside the cell, where the next line may be.
  for (let y = Math.max(top - 1, 0); y <= Math.min(bottom, glyph.height - 1); y++) {
    for (let x = left; x < right; x++) {
      (inkAt(glyph, x, y) ? inks : blanks).push((y - top) * LCD_SIZE + x - left);
    }
  }
  const probes: number[] = [];
  for (let at = 0; at < inks.length || at < blanks.length; at++) {
    if (at < inks.length) probes.push(inks[at] as number, 1);
    if (at < blanks.length) probes.push(blanks[blanks.length - 1 - at] as number, 0);
  }
  return new Int32Array(probes);
}

function furthestInk({ probes }: Shape, x: number, y: number): number {
  let far = 0;
  let farthest = -1;
  for (let at = 0; at < probes.length; at += 2) {
    const offset = probes[at] as number;
    const distance =
      Math.abs((offset % LCD_SIZE) - x) + Math.abs(Math.floor(offset / LCD_SIZE) - y);
    if (probes[at + 1] === 0 || distance <= farthest) continue;
    far = offset;
    farthest = distance;
  }
  return far - y * LCD_SIZE - x;
}

function countCorners(glyph: Glyph): number {
  let corners = 0;
  for (let y = 0; y <= glyph.height; y++) {
    for (let x = 0; x <= glyph.width; x++) {
      const falling = inkAt(glyph, x - 1, y - 1) + inkAt(glyph, x, y);
      const rising = inkAt(glyph, x - 1, y) + inkAt(glyph, x, y - 1);
      corners += Math.abs(falling - rising);
    }
  }
  return corners;
}

interface Neighbourhood {
  readonly x: number;
  readonly y: number;
  /** The bits of `pattern` that another glyph cannot change by touching this one. */
  readonly known: number;
  readonly pattern: number;
}

/** The one that the fewest places in a picture will look like. */
function bestAnchor(glyph: Glyph, shape: Shape): Neighbourhood {
  const { left, width, height } = shape;
  const top = shape.top + riseOf(glyph);
  let best = { x: 0, y: 0, known: 0, pattern: 0, rarity: -1 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = (dx: number, dy: number): number => inkAt(glyph, left + x + dx, top + y + dy);
      if (!at(0, 0) || at(1, 0)) continue;
      let known = 0;
      let pattern = 0;
      // Not on a straight edge, and not a lone pixel, as all of a dither's are.
      const isCorner = at(0, -1) + at(0, 1) < 2 && at(0, -1) + at(0, 1) + at(-1, 0) > 0;
      let rarity = (x < width - 1 ? 100 : 0) + (isCorner ? 10 : 0);
      for (let bit = 0; bit < NEIGHBOURS.length; bit++) {
        const { dx, dy } = NEIGHBOURS[bit] as (typeof NEIGHBOURS)[number];
        const row = top + y + dy;
        if (x + dx < 0 || x + dx >= width || row < 0 || row >= glyph.height) continue;
        known |= 1 << bit;
        pattern |= at(dx, dy) << bit;
        rarity += 1 + (dx === 1 ? at(dx, dy) : 0);
      }
      if (rarity > best.rarity) best = { x, y, known, pattern, rarity };
    }
  }
  return best;
}
