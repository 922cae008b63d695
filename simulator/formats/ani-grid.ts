// The second line of an `.ani`: how its sheet is cut into cells.

import { InputError, locate, type Place, quote, type Warn } from '../../hal/input-error.js';
import { describeSize, type Size } from './limits.js';

/** As in "2;4 margin 1 spacing 2". On a line of its own, such a word would name an action. */
const GAP = /\b(margin|spacing)[ \t=:]{1,9}(\d{1,5})\b[ \t,;]*/gi;

export interface Grid {
  readonly rows: number;
  readonly columns: number;
  /** Pixels between the sheet's edges and its cells. */
  readonly margin: number;
  /** Pixels between one cell and the next. */
  readonly spacing: number;
  readonly scaled: Size | undefined;
}

export function readGrid(text: string, place: Place): Grid {
  const gaps = new Map([...text.matchAll(GAP)].map(([, name, px]) => [name?.toLowerCase(), px]));
  const numbers = readNumbers(text.replace(GAP, ' ')) ?? [];
  const [rows = 0, columns = 0, width, height] = numbers;
  if ((numbers.length !== 2 && numbers.length !== 4) || numbers.includes(0)) {
    const forms = '"rows;columns" or "rows;columns;width;height", each 1 or more';
    const more = 'and then any gaps, like "margin 1 spacing 2"';
    throw new InputError(`${quote(text)} is not a grid; write ${forms}, ${more}`, place);
  }
  return {
    rows,
    columns,
    margin: Number(gaps.get('margin') ?? 0),
    spacing: Number(gaps.get('spacing') ?? 0),
    scaled: width && height ? { width, height } : undefined,
  };
}

/** Rounded down, with a warning if that leaves pixels over. */
export function cellSizeOf(sheet: Size, grid: Grid, place: Place, warn: Warn): Size {
  const { rows, columns, margin, spacing } = grid;
  function divide(sheetPx: number, count: number, parts: string): number {
    const roomPx = sheetPx - 2 * margin - (count - 1) * spacing;
    if (roomPx < count) {
      const problem = `a sheet of ${describeSize(sheet)} has no room for ${rows} rows of ${columns}`;
      const gaps = margin + spacing > 0 ? ' with these gaps' : '';
      throw new InputError(`${problem}${gaps}; the grid is "rows;columns"`, place);
    }
    if (roomPx % count !== 0) {
      const gaps = margin + spacing > 0 ? ` with margin ${margin} and spacing ${spacing}` : '';
      const problem = `the sheet's ${sheetPx} px do not divide into ${count} ${parts}${gaps}`;
      const cure = `check the grid, and give any gaps after it, like "${rows};${columns} margin 1 spacing 1"`;
      warn(locate(`${problem}; ${cure}`, place));
    }
    return Math.floor(roomPx / count);
  }
  return {
    width: divide(sheet.width, columns, 'columns'),
    height: divide(sheet.height, rows, 'rows'),
  };
}

/** Whole numbers with semicolons between, and perhaps one after. */
export function readNumbers(text: string): number[] | undefined {
  const words = text.split(';').map((word) => word.trim());
  if (words.length > 1 && words.at(-1) === '') words.pop();
  return words.every((word) => /^\d{1,9}$/.test(word)) ? words.map(Number) : undefined;
}
