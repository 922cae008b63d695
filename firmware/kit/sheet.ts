import { checkSprite, type Sprite } from '../../hal/sprite.js';
import { warnOnce } from './warn.js';

interface SheetGaps {
  /** Pixels between the sheet's edges and its cells. Default: 0. */
  readonly margin?: number;
  /** Pixels between one cell and the next. Default: 0. */
  readonly spacing?: number;
}

/**
 * Cuts a sheet into equal cells, left to right and then down. A part cell at an edge is left out,
 * with a warning.
 */
export function splitSheet(
  picture: Sprite,
  cellWidth: number,
  cellHeight: number,
  { margin = 0, spacing = 0 }: SheetGaps = {},
): Sprite[] {
  const sheet = checkSprite(picture, 'splitSheet');
  if (![cellWidth, cellHeight].every((side) => Number.isInteger(side) && side >= 1)) {
    throw new RangeError(
      `a cell's size must be whole and at least 1, not ${cellWidth}×${cellHeight}`,
    );
  }
  if (![margin, spacing].every((gap) => Number.isInteger(gap) && gap >= 0)) {
    throw new RangeError(
      `margin and spacing must be whole and at least 0, not ${margin} and ${spacing}`,
    );
  }

  function startsAlong(sheetPx: number, cellPx: number, edge: string): number[] {
    const starts: number[] = [];
    for (let at = margin; at + cellPx <= sheetPx; at += cellPx + spacing) starts.push(at);
    const sparePx = sheetPx - (starts.length === 0 ? 0 : (starts.at(-1) as number) + cellPx);
    // Tools differ on whether the last cell is followed by a margin, a gap, both or neither.
    if (starts.length === 0 || ![0, margin, spacing, margin + spacing].includes(sparePx)) {
      warnOnce(
        `splitSheet: a ${sheet.width}×${sheet.height} sheet does not divide into ${cellWidth}×${cellHeight} cells, and ${sparePx} px at the ${edge} are left out; check the size, margin and spacing`,
      );
    }
    return starts;
  }
  const lefts = startsAlong(sheet.width, cellWidth, 'right');
  return startsAlong(sheet.height, cellHeight, 'bottom').flatMap((top) =>
    lefts.map((left) => sheet.crop(left, top, cellWidth, cellHeight)),
  );
}
