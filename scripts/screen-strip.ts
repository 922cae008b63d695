import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { LCD_SIZE } from '../hal/constants.js';
import { blankImage, copyArea } from '../simulator/formats/pictures/crop.js';
import { encodePng } from '../simulator/io/png.js';
import { lcdImage } from '../simulator/script/lcd-image.js';

const GUTTER_PX = 4;

/** Writes a picture of the manual: LCDs side by side, each as RGB565. */
export function writeStrip(name: string, screens: readonly Uint16Array[], scale: number): void {
  const [side, gutter] = [LCD_SIZE * scale, GUTTER_PX * scale];
  const strip = blankImage({ width: screens.length * (side + gutter) - gutter, height: side });
  const whole = { x: 0, y: 0, width: side, height: side };
  for (const [index, colours] of screens.entries()) {
    copyArea(lcdImage(colours, scale), whole, strip, index * (side + gutter), 0);
  }
  const file = `docs/pictures/${name}.png`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, encodePng(strip));
}
