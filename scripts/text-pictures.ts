// Remakes the pictures of docs/text.md, by drawing them with the kit.

import { CHARACTERS } from '../firmware/kit/text/kit-font-data.js';
import { drawText } from '../firmware/kit/text.js';
import { frameColours } from '../hal/frame.js';
import { Framebuffer } from '../hal/framebuffer.js';
import type { Lcd } from '../hal/lcd.js';
import { writeStrip } from './screen-strip.js';

const PALETTE = [0x182848, 0xffffff, 0xffc838, 0xb83050, 0x80d0f0];
const [WHITE, GOLD, RED, BLUE] = [1, 2, 3, 4];
const [COLUMNS, ROWS, PITCH_X, PITCH_Y] = [12, 10, 10, 12];

const GREETINGS = [
  '¡Niño! « Été à l’île »',
  'Größe, Übung, Blåbær',
  'Zażółć gęślą jaźń',
  'Příliš žluťoučký kůň',
  'Árvíztűrő tükörfúrógép',
  'Yağız şoföre güvendi',
  'Ķēniņš, ąžuolų, țară',
  'Þjófum nú bæði víl',
  'Съешь ещё этих булок',
  'Чуєш їх? Љубав, ђак',
  '„Ja“ — “yes”… 5 €',
  'ÉTÉ ESPAÑA ŁÓDŹ ЁЛКА',
];

function writeScreens(name: string, screens: readonly ((lcd: Lcd) => void)[]): void {
  const drawn = screens.map((draw) => {
    const frame = new Framebuffer();
    frame.setPalette(PALETTE);
    draw(frame);
    return frameColours(frame);
  });
  writeStrip(name, drawn, 2);
}

function drawCharacters(lcd: Lcd, page: number): void {
  const characters = CHARACTERS.slice(page * COLUMNS * ROWS, (page + 1) * COLUMNS * ROWS);
  for (const [at, character] of [...characters].entries()) {
    const [x, y] = [9 + (at % COLUMNS) * PITCH_X, 6 + Math.floor(at / COLUMNS) * PITCH_Y];
    drawText(lcd, character, x, y, WHITE, { align: 'center' });
  }
}

function drawOptions(lcd: Lcd): void {
  drawText(lcd, 'Château', 64, 14, GOLD, { align: 'center', scale: 3, outline: RED });
  drawText(lcd, 'The well-guarded gate opens at dawn — be there.', 14, 56, WHITE, { width: 100 });
  drawText(lcd, 1250, 124, 108, BLUE, { align: 'right', scale: 2 });
}

const pages = Array.from({ length: Math.ceil(CHARACTERS.length / (COLUMNS * ROWS)) });
writeScreens(
  'font',
  pages.map((_, page) => (lcd) => drawCharacters(lcd, page)),
);
writeScreens('text', [drawOptions, (lcd) => drawText(lcd, GREETINGS.join('\n'), 4, 5, WHITE)]);
