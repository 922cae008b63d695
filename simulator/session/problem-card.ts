import { basename } from 'node:path';
import { Colour, drawText, LCD_SIZE, textWidth } from '../../firmware/index.js';
import { drawable, wrap } from '../../firmware/kit/text-layout.js';
import type { PaletteFrame } from '../../hal/frame.js';
import { Framebuffer } from '../../hal/framebuffer.js';
import type { Problem } from '../window/messages.js';

const MARGIN_PX = 4;
const TEXT_WIDTH_PX = LCD_SIZE - 2 * MARGIN_PX;
const BAR_PX = 15;
const MAX_LINES = 9;
const MAX_CHARACTERS = 500;

/** A problem as a picture for a board's LCD. */
export function problemCard({ message, place }: Problem): PaletteFrame {
  const line = place?.line === undefined ? '' : `:${place.line}`;
  const heading = place ? drawable(basename(place.file)) + line : 'The game stopped';
  const card = new Framebuffer();
  card.render({
    draw(lcd) {
      lcd.fillRect(0, 0, LCD_SIZE, BAR_PX, Colour.red);
      // The end of a long name, since that has the line.
      const left = Math.min(MARGIN_PX, LCD_SIZE - MARGIN_PX - textWidth(heading));
      drawText(lcd, heading, left, 4, Colour.brightWhite);
      const lines = wrap(drawable(message.slice(0, MAX_CHARACTERS)), TEXT_WIDTH_PX).slice(
        0,
        MAX_LINES,
      );
      drawText(lcd, lines.join('\n'), MARGIN_PX, BAR_PX + 5, Colour.brightWhite);
      drawText(lcd, 'Fix it and save.', MARGIN_PX, LCD_SIZE - 11, Colour.brightYellow);
    },
  });
  return card;
}
