import { LCD_SIZE } from '../../hal/constants.js';
import { toRgb565 } from '../../hal/palette.js';
import type { RgbaImage } from '../io/png.js';

const PANEL_SCALE = 3;
const GUTTER_PX = 8;
const MARK_RGB = 0xff00ff;
const OPAQUE = 0xff;

export interface Difference {
  /** In LCD pixels, in reading order. */
  readonly spots: ReadonlySet<number>;
  /** Wanted, got, and the differences marked on a dimmed copy, side by side. */
  picture(): RgbaImage;
}

/** Compares two pictures of the LCD at the same whole scale, as RGB565 like the LCD itself. */
export function comparePictures(wanted: RgbaImage, got: RgbaImage): Difference {
  const scale = wanted.width / LCD_SIZE;
  const spots = new Set<number>();
  for (let y = 0; y < wanted.height; y++) {
    for (let x = 0; x < wanted.width; x++) {
      if (toRgb565(rgbAt(wanted, x, y)) === toRgb565(rgbAt(got, x, y))) continue;
      spots.add(Math.floor(y / scale) * LCD_SIZE + Math.floor(x / scale));
    }
  }
  const lcdPixelOf = (image: RgbaImage) => (x: number, y: number) =>
    rgbAt(image, x * scale, y * scale);
  const marked = (x: number, y: number): number =>
    spots.has(y * LCD_SIZE + x) ? MARK_RGB : (lcdPixelOf(got)(x, y) >> 2) & 0x3f3f3f;
  return { spots, picture: () => sideBySide([lcdPixelOf(wanted), lcdPixelOf(got), marked]) };
}

function rgbAt({ width, data }: RgbaImage, x: number, y: number): number {
  const at = (y * width + x) * 4;
  return ((data[at] as number) << 16) | ((data[at + 1] as number) << 8) | (data[at + 2] as number);
}

function sideBySide(panels: readonly ((x: number, y: number) => number)[]): RgbaImage {
  const side = LCD_SIZE * PANEL_SCALE;
  const width = panels.length * (side + GUTTER_PX) - GUTTER_PX;
  const data = new Uint8Array(width * side * 4).fill(0xff);
  const view = new DataView(data.buffer);
  for (const [index, rgbOf] of panels.entries()) {
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const rgb = rgbOf(Math.floor(x / PANEL_SCALE), Math.floor(y / PANEL_SCALE));
        view.setInt32((y * width + index * (side + GUTTER_PX) + x) * 4, (rgb << 8) | OPAQUE);
      }
    }
  }
  return { width, height: side, data };
}
