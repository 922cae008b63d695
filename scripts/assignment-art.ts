// The Ironman assignment's sprites, cut from the game's own sheets: a PNG for each, and the same as C.

import { readFileSync } from 'node:fs';
import { splitSheet } from '../firmware/kit/sheet.js';
import type { Palette } from '../hal/palette.js';
import { type Sprite, TRANSPARENT } from '../hal/sprite.js';
import { readPalette } from '../simulator/formats/palette-file.js';
import { readPngSprite } from '../simulator/formats/png-sprite.js';
import { encodePng } from '../simulator/io/png.js';

const SOURCE = 'assets/ironman';
const SHEETS = [
  { sheet: 'flyer', name: 'player', width: 16, first: 1 },
  { sheet: 'obstacles', name: 'obstacle', width: 16, first: 1 },
  { sheet: 'digits', name: 'digit', width: 10, first: 0 },
];

/** By path in the package. */
export function assignmentArt(): Map<string, Buffer> {
  const palette = readPalette(`${SOURCE}/palette.hex`);
  const read = (name: string): Sprite => readPngSprite(`${SOURCE}/${name}.png`, console.warn);
  const arrow = read('arrow');
  const sets = SHEETS.map(({ sheet, width, ...set }) => {
    const whole = read(sheet);
    return { ...set, sprites: splitSheet(whole, width, whole.height) };
  });

  const folder = 'firmware/templates/ironman/sprites';
  const files = new Map([
    [`${folder}/palette.hex`, readFileSync(`${SOURCE}/palette.hex`) as Buffer],
    [`${folder}/arrow.png`, asPng(arrow, palette)],
  ]);
  const parts = [
    '// The pictures in sprites/, as C. The marker knows them by their pixels, so leave them as they are.\n#include "art.h"',
    '// clang-format off',
    `const uint32_t PALETTE[PALETTE_SIZE] = {\n${palette.map(paletteLine).join('\n')}\n};`,
    `const Sprite ARROW = ${asC(arrow, '')};`,
  ];
  for (const { name, first, sprites } of sets) {
    for (const [at, sprite] of sprites.entries()) {
      files.set(`${folder}/${name}-${first + at}.png`, asPng(sprite, palette));
    }
    const items = sprites.map((sprite) => `    ${asC(sprite, '    ')},\n`).join('');
    parts.push(`const Sprite ${name.toUpperCase()}S[${sprites.length}] = {\n${items}};`);
  }
  return files.set('firmware/templates/ironman-c/art.c', Buffer.from(`${parts.join('\n\n')}\n`));
}

function paletteLine(rgb: number, slot: number): string {
  return `    [0x${slot.toString(16)}] = 0x${rgb.toString(16).toUpperCase().padStart(6, '0')},`;
}

function asC(sprite: Sprite, indent: string): string {
  const rows = Array.from({ length: sprite.height }, (_, y) => {
    const slots = Array.from({ length: sprite.width }, (_, x) => sprite.at(x, y));
    return slots.map((slot) => (slot === TRANSPARENT ? '.' : slot.toString(16))).join('');
  });
  return `SPRITE(\n${rows.map((row) => `${indent}    "${row}"`).join(',\n')})`;
}

function asPng({ width, height, pixels }: Sprite, palette: Palette): Buffer {
  const data = Buffer.alloc(width * height * 4);
  for (const [at, slot] of pixels.entries()) {
    if (slot !== TRANSPARENT) data.writeInt32BE(((palette[slot] as number) << 8) | 0xff, at * 4);
  }
  return encodePng({ width, height, data });
}
