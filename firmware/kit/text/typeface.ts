// A font as drawText uses it, be it the kit's or a game's own.

import type { Glyph } from './glyph.js';
import { BOX, missingGlyphWarning, standInFor } from './stand-ins.js';

const ASCII_CODES = 128;

export interface TypefaceParts {
  readonly lineHeight: number;
  /** The part of each glyph's advance that is the gap after it. */
  readonly letterGap: number;
  readonly hasOwnColours: boolean;
  /** Ends the warning of a character that has no glyph. */
  readonly cure: string;
  /** Must have the space and `BOX`. It is asked only on first use, so that start-up is quick. */
  cutGlyph(character: string): Glyph | undefined;
}

/** What is drawn for one character. */
export interface Lettering {
  /** The character, or what stands in for it. */
  readonly text: string;
  readonly glyphs: readonly Glyph[];
  readonly advance: number;
  readonly warning: string | undefined;
}

export class Typeface {
  readonly lineHeight: number;
  readonly letterGap: number;
  readonly hasOwnColours: boolean;
  private readonly ascii = new Array<Lettering | undefined>(ASCII_CODES).fill(undefined);
  private readonly others = new Map<number, Lettering>();

  constructor(private readonly parts: TypefaceParts) {
    this.lineHeight = parts.lineHeight;
    this.letterGap = parts.letterGap;
    this.hasOwnColours = parts.hasOwnColours;
  }

  letteringOf(code: number): Lettering {
    return (code < ASCII_CODES ? this.ascii[code] : this.others.get(code)) ?? this.prepare(code);
  }

  /** Of a part of a line, in the font's pixels. */
  widthOf(text: string, start: number, end: number): number {
    let width = 0;
    for (let at = start; at < end; ) {
      const code = text.codePointAt(at) as number;
      width += this.letteringOf(code).advance;
      at += unitsOf(code);
    }
    return Math.max(width - this.letterGap, 0);
  }

  private prepare(code: number): Lettering {
    const character = String.fromCodePoint(code);
    const own = this.parts.cutGlyph(character);
    const lettering = own
      ? { text: character, glyphs: [own], advance: own.advance, warning: undefined }
      : this.standIn(character);
    if (code < ASCII_CODES) this.ascii[code] = lettering;
    else this.others.set(code, lettering);
    return lettering;
  }

  private standIn(character: string): Lettering {
    const { cutGlyph, cure } = this.parts;
    const { text = BOX, isFaithful } = standInFor(character, (each) => !!cutGlyph(each));
    const glyphs = [...text].map((each) => cutGlyph(each) as Glyph);
    return {
      text,
      glyphs,
      advance: glyphs.reduce((sum, { advance }) => sum + advance, 0),
      warning: isFaithful ? undefined : missingGlyphWarning(character, text, cure),
    };
  }
}

/** How many places in a string a code point takes. */
export function unitsOf(code: number): number {
  return code > 0xffff ? 2 : 1;
}

/** With each accent joined to its letter, as macOS leaves them apart in file names. */
export function composed(text: string): string {
  return /[\u0300-\uffff]/.test(text) ? text.normalize() : text;
}
