// A game's own bitmap font, cut from a picture.

import { checkSprite, type Sprite, TRANSPARENT } from '../../../hal/sprite.js';
import { describeValue } from '../../../hal/wrong-value.js';
import { Glyph, isBlank, stencil } from './glyph.js';
import { BOX } from './stand-ins.js';
import { composed, Typeface } from './typeface.js';

const SPACE_CODE = 32;
const DELETE_CODE = 127;

interface FontOptions {
  /** The size of each character's cell in the picture. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  /**
   * What is in the cells, left to right and then down; `\n` skips to the next row. The default is
   * ASCII from the space on, or from `!` if the first cell is not blank.
   */
  readonly characters?: string | undefined;
  /** Each character is only as wide as its ink. By default each is as wide as its cell. */
  readonly proportional?: boolean | undefined;
  /** Draws the picture's colours, and not the one that `drawText` is given. */
  readonly ownColours?: boolean | undefined;
  /** Pixels between characters. The default is 1 if proportional, and otherwise 0. */
  readonly letterGap?: number | undefined;
  /** The default is half a cell if proportional, and otherwise a whole one. */
  readonly spaceWidth?: number | undefined;
  /** From one line to the next. The default is 1 more than `cellHeight`. */
  readonly lineHeight?: number | undefined;
}

/** A bitmap font for `drawText`, whose `y` is then the top of the cells. Make it once, outside `draw`. */
export class Font {
  /** @internal */
  readonly typeface: Typeface;

  /** @param picture A grid of characters on a transparent background. */
  constructor(picture: Sprite, options: FontOptions) {
    const sheet = checkSprite(picture, 'new Font');
    const cellWidth = pixelsIn('cellWidth', options?.cellWidth, 1);
    const cellHeight = pixelsIn('cellHeight', options.cellHeight, 1);
    const { proportional = false, ownColours = false } = options;
    const letterGap = pixelsIn('letterGap', options.letterGap ?? Number(proportional), -cellWidth);
    const blankWidth = proportional ? Math.ceil(cellWidth / 2) : cellWidth;
    const spaceWidth = pixelsIn('spaceWidth', options.spaceWidth ?? blankWidth, 1);
    const lineHeight = pixelsIn('lineHeight', options.lineHeight ?? cellHeight + 1, 1);
    if (!ownColours && !sheet.pixels.includes(TRANSPARENT)) {
      throw new RangeError(
        `a font's picture has no transparent pixel, so each letter would be a block; pass sheet.recolour({ ${sheet.at(0, 0)}: TRANSPARENT })`,
      );
    }
    const cells = cellsOf(sheet, options);

    function spriteOf(character: string): Sprite | undefined {
      const cell = cells.get(character)?.();
      if (cell && !isBlank(cell)) return proportional ? trimmed(cell) : cell;
      if (character === ' ') return stencil(spaceWidth, 1, () => false);
      return character === BOX ? boxFor(sheet, cellWidth, cellHeight) : undefined;
    }

    this.typeface = new Typeface({
      lineHeight,
      letterGap,
      hasOwnColours: ownColours,
      cure: "use another character, or add it to your Font's picture and characters",
      cutGlyph(character) {
        const sprite = spriteOf(character);
        return sprite && new Glyph(sprite, Math.max(sprite.width + letterGap, 0), 0);
      },
    });
  }
}

function pixelsIn(name: string, value: number, least: number): number {
  if (Number.isInteger(value) && value >= least) return value;
  throw new RangeError(
    `a font's ${name} is a whole number of pixels, ${least} or more, not ${describeValue(value)}`,
  );
}

/** For each character, a function that crops its cell. */
function cellsOf(sheet: Sprite, options: FontOptions): Map<string, () => Sprite> {
  const { cellWidth, cellHeight } = options;
  const columns = Math.floor(sheet.width / cellWidth);
  const count = columns * Math.floor(sheet.height / cellHeight);
  const crop = (index: number): Sprite => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return sheet.crop(column * cellWidth, row * cellHeight, cellWidth, cellHeight);
  };
  const grid = `a font's ${sheet.width}×${sheet.height} picture has ${count} cells of ${cellWidth}×${cellHeight}`;
  if (count === 0) throw new RangeError(`${grid}; check cellWidth and cellHeight`);
  const { characters = asciiFrom(SPACE_CODE + Number(!isBlank(crop(0))), count) } = options;
  if (typeof characters !== 'string' || characters === '') {
    throw new TypeError(
      `a font's characters are a string such as "ABC", not ${describeValue(characters)}`,
    );
  }

  const cells = new Map<string, () => Sprite>();
  let next = 0;
  for (const row of composed(characters).split(/\r?\n/)) {
    next = Math.ceil(next / columns) * columns;
    for (const character of row) {
      const index = next++;
      if (index >= count) {
        throw new RangeError(
          `${grid}, and none is left for "${character}"; check cellWidth, cellHeight and characters`,
        );
      }
      if (!cells.has(character)) cells.set(character, () => crop(index));
    }
  }
  return cells;
}

function asciiFrom(firstCode: number, most: number): string {
  const length = Math.min(DELETE_CODE - firstCode, most);
  return String.fromCharCode(...Array.from({ length }, (_, at) => firstCode + at));
}

/** Without the blank columns at its sides. */
function trimmed(cell: Sprite): Sprite {
  const hasInk = Array.from(
    { length: cell.width },
    (_, x) => !isBlank(cell.crop(x, 0, 1, cell.height)),
  );
  const left = hasInk.indexOf(true);
  return cell.crop(left, 0, hasInk.lastIndexOf(true) + 1 - left, cell.height);
}

/** In one of the font's colours, and a pixel short of the cell's side, so that two do not join. */
function boxFor(sheet: Sprite, width: number, height: number): Sprite {
  const right = Math.max(width - 2, 0);
  const isEdge = (x: number, y: number): boolean =>
    x === 0 || x === right || (x < right && (y === 0 || y === height - 1));
  const slot = sheet.pixels.find((each) => each !== TRANSPARENT) ?? 0;
  return stencil(width, height, isEdge).recolour({ 0: slot });
}
