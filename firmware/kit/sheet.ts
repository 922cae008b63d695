import type { Sprite } from '../../hal/sprite.js';

/** Cuts a sheet into equal cells, left to right and then down. */
export function splitSheet(sheet: Sprite, cellWidth: number, cellHeight: number): Sprite[] {
  const cells: Sprite[] = [];
  for (let y = 0; y + cellHeight <= sheet.height; y += cellHeight) {
    for (let x = 0; x + cellWidth <= sheet.width; x += cellWidth) {
      cells.push(sheet.crop(x, y, cellWidth, cellHeight));
    }
  }
  return cells;
}

/** The frame of a looping animation to show after `ticks`. */
export function loopFrame(frames: readonly Sprite[], ticks: number, ticksPerFrame: number): Sprite {
  return frames[Math.floor(ticks / ticksPerFrame) % frames.length] as Sprite;
}
