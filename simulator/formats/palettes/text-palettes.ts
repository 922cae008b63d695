// Palettes as text: plain hex, GIMP's `.gpl`, JASC's `.pal` and paint.net's `.txt`.

import { PALETTE_SIZE } from '../../../hal/constants.js';
import { counted, InputError, type Place, quote } from '../../../hal/input-error.js';
import type { Palette } from '../../../hal/palette.js';
import { filledLines, type Line } from '../../io/lines.js';
import type { ColourTable } from '../../io/png.js';
import { fitPalette } from './fit-palette.js';

/** A colour, then perhaps a note such as its name. */
const HEX_LINE = /^(?:#|0x)?([0-9a-f]{6})(?![0-9a-z])/i;
/** Alpha comes first, and may be left out. */
const PAINT_NET_LINE = /^([0-9a-f]{2})?([0-9a-f]{6})\s*(?:;.*)?$/i;
const LEVELS_LINE = /^(\d+)\s+(\d+)\s+(\d+)(?:\s+(\d+))?(?:\s|$)/;
const GIMP_HEADER = /^GIMP Palette\b/i;
const JASC_HEADER = /^JASC-PAL$/i;

type Entry = ColourTable[number] & { readonly place: Place };

const isPaintNetComment = ({ text }: Line): boolean => text.startsWith(';');

/**
 * It has no header that it must have, and a list of dates or checksums has its layout. So it takes
 * paint.net's name in a first comment, or else colours that are all opaque.
 */
export function isPaintNetText(text: string): boolean {
  const lines = filledLines(text, '');
  if (/^;\s*paint\.net palette/i.test(lines[0]?.text ?? '')) return true;
  const colours = lines.filter((line) => !isPaintNetComment(line));
  const isOpaque = (line: Line): boolean => /^ff$/i.test(PAINT_NET_LINE.exec(line.text)?.[1] ?? '');
  return colours.length > 0 && colours.every(isOpaque);
}

/** A header says which kind it is. With none, the file's name does. */
export function parseTextPalette(text: string, file: string): Palette {
  const lines = filledLines(text, file);
  const [first, ...rest] = lines;
  if (first === undefined) throw noColours(file);
  if (GIMP_HEADER.test(first.text)) return toPalette(readGimp(rest), file);
  if (JASC_HEADER.test(first.text)) return toPalette(readJasc(first, rest), file);
  if (/\.hex$/i.test(file) || HEX_LINE.test(first.text)) return readHex(lines);
  if (!/\.(gpl|pal)$/i.test(file)) return toPalette(readPaintNet(lines), file);
  const header = /\.gpl$/i.test(file) ? 'GIMP Palette' : 'JASC-PAL';
  const kind = text.startsWith('RIFF') ? 'it is a Microsoft RIFF palette, and' : 'it';
  const problem = `${kind} does not start with "${header}"`;
  throw new InputError(`${problem}; export it again in that format, or as .hex`, first.place);
}

const noColours = (file: string): InputError =>
  new InputError('it has no colours; write one a line, like ff8800', { file });

const tooMany = (place: Place): InputError =>
  new InputError(`the LCD has ${PALETTE_SIZE} colours; remove this one or another`, place);

const notAColour = ({ text, place }: Line, form: string): InputError =>
  new InputError(`${quote(text)} is not a colour; write ${form}`, place);

function toPalette(entries: readonly Entry[], file: string): Palette {
  const palette = fitPalette(entries);
  if (palette === undefined) {
    const problem = `it has ${entries.length} colours, and the LCD has ${PALETTE_SIZE}`;
    const cure = 'keep 16 of them, or let spritegen --make-palette choose from a picture';
    throw new InputError(`${problem}; ${cure}`, (entries[PALETTE_SIZE] as Entry).place);
  }
  if (palette.length === 0) throw noColours(file);
  return palette;
}

function readHex(lines: readonly Line[]): Palette {
  return lines.map((line, slot) => {
    const digits = HEX_LINE.exec(line.text)?.[1];
    if (digits === undefined) throw notAColour(line, 'six hex digits, like ff8800');
    if (slot === PALETTE_SIZE) throw tooMany(line.place);
    return Number.parseInt(digits, 16);
  });
}

function readPaintNet(lines: readonly Line[]): Entry[] {
  return lines
    .filter((line) => !isPaintNetComment(line))
    .map((line) => {
      const [, alpha, digits] = PAINT_NET_LINE.exec(line.text) ?? [];
      if (digits === undefined) throw notAColour(line, 'alpha and RGB in hex, like FFFF8800');
      return { rgb: Number.parseInt(digits, 16), isTransparent: alpha === '00', place: line.place };
    });
}

function readGimp(lines: readonly Line[]): Entry[] {
  // Aseprite adds this line, and a fourth number. Without it, a number there is the colour's name.
  const hasAlpha = lines.some(({ text }) => /^Channels:\s*RGBA$/i.test(text));
  return lines
    .filter(({ text }) => !/^(#|(Name|Columns|Channels)\s*:)/i.test(text))
    .map((line) => readLevels(line, hasAlpha));
}

function readJasc(header: Line, [version, count, ...lines]: readonly Line[]): Entry[] {
  if (version?.text !== '0100' || !count || !/^\d+$/.test(count.text)) {
    const { place } = (version?.text === '0100' ? count : undefined) ?? version ?? header;
    const cure = 'write "0100" and then the number of colours, each on its own line';
    throw new InputError(`the header is wrong; after "JASC-PAL", ${cure}`, place);
  }
  const entries = lines.map((line) => readLevels(line, true));
  if (entries.length === Number(count.text)) return entries;
  const problem = `it says ${quote(count.text)}, and has ${counted(entries.length, 'colour')}`;
  throw new InputError(`${problem}; correct the count, or export it again`, count.place);
}

function readLevels(line: Line, hasAlpha: boolean): Entry {
  const [, ...words] = LEVELS_LINE.exec(line.text) ?? [];
  const levels = words.slice(0, 3).map(Number);
  if (levels.length === 0 || levels.some((level) => level > 255)) {
    throw notAColour(line, 'red, green and blue from 0 to 255, like 255 136 0');
  }
  const rgb = levels.reduce((packed, level) => (packed << 8) | level);
  return { rgb, isTransparent: hasAlpha && Number(words[3]) === 0, place: line.place };
}
