// Reads the words on the LCD from its pixels, by matching the program's own fonts exactly.

import { type Font, makeGlyph } from '../../hal/font.js';
import type { Cartridge } from '../../hal/machine.js';
import { findRows } from './find-glyphs.js';
import { KIT_FONT_COLUMNS, KIT_FONT_EXTRAS, KIT_FONT_HEIGHT } from './kit-font.js';
import { joinLines } from './lines.js';
import { readRows } from './read-rows.js';
import { type Extra, prepareFont, type Typeface } from './shapes.js';

type FontSource = Pick<Cartridge, 'findFonts'>;

const SPACE = 32;

const imageTypefaces = new WeakMap<object, readonly Typeface[]>();
let kitTypefaces: readonly Typeface[] | undefined;

/** It does nothing, not even look for fonts, until it is first asked to read. */
export class TextReader {
  private last: { readonly colours: Uint16Array; readonly text: string } | undefined;

  constructor(private readonly source: FontSource) {}

  /** @param colours RGB565, row by row. It is kept, so it must not change. */
  read(colours: Uint16Array): string {
    const { last } = this;
    if (last?.colours === colours) return last.text;
    const text =
      last && isSame(last.colours, colours)
        ? last.text
        : joinLines(readRows(colours, findRows(colours, typefacesOf(this.source))));
    this.last = { colours, text };
    return text;
  }
}

function isSame(a: Uint16Array, b: Uint16Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

export function typefacesOf({ findFonts }: FontSource): readonly Typeface[] {
  if (findFonts) {
    const own = imageTypefaces.get(findFonts) ?? findFonts().map((font) => prepareFont(font));
    imageTypefaces.set(findFonts, own);
    if (own.length > 0) return own;
  }
  kitTypefaces ??= [prepareFont(kitFont(), kitExtras())];
  return kitTypefaces;
}

function kitFont(): Font {
  return KIT_FONT_COLUMNS.map((columns, index) => {
    const cell = { width: columns.length, height: KIT_FONT_HEIGHT, advance: columns.length + 1 };
    return makeGlyph(SPACE + index, cell, (x, y) => ((columns[x] as number) & (1 << y)) !== 0);
  });
}

function kitExtras(): Extra[] {
  return KIT_FONT_EXTRAS.map(([character, columns]) => {
    const rise = Number(columns.some((bits) => bits & 1));
    const cell = {
      width: columns.length,
      height: KIT_FONT_HEIGHT + rise,
      advance: columns.length + 1,
    };
    const isInk = (x: number, y: number): boolean =>
      ((columns[x] as number) & ((2 << y) >> rise)) !== 0;
    return { ...makeGlyph(character.charCodeAt(0), cell, isInk), rise };
  });
}
