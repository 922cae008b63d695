import type { Sprite } from '../../hal/sprite.js';

/** Cuts a sheet into equal cells, left to right and then down. A part cell at an edge is left out. */
export function splitSheet(sheet: Sprite, cellWidth: number, cellHeight: number): Sprite[] {
  if (![cellWidth, cellHeight].every((side) => Number.isInteger(side) && side >= 1)) {
    throw new RangeError(
      `a cell's size must be whole and at least 1, not ${cellWidth}×${cellHeight}`,
    );
  }
  const cells: Sprite[] = [];
  for (let y = 0; y + cellHeight <= sheet.height; y += cellHeight) {
    for (let x = 0; x + cellWidth <= sheet.width; x += cellWidth) {
      cells.push(sheet.crop(x, y, cellWidth, cellHeight));
    }
  }
  return cells;
}
