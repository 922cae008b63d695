// Automata and animations for Two Worlds' cast menu.

import { parse } from 'node:path';
import type { ExtraAnimation, Extras } from '../../../firmware/games/two-worlds/level.js';
import { toText } from '../../../firmware/kit/number-text.js';
import { InputError, type Warn } from '../../../hal/input-error.js';
import { filesAt } from '../../io/find-file.js';
import type { RgbaImage } from '../../io/png.js';
import { readAni } from '../ani-file.js';
import { ColourMatcher } from '../convert/colour-matcher.js';
import { makePalette } from '../convert/make-palette.js';
import { resize } from '../convert/resize.js';
import { opaqueColourAt, toSlots } from '../convert/to-slots.js';
import { readGal } from '../gal/gal-file.js';
import { crop } from '../pictures/crop.js';
import type { LevelReader, Uses } from '../readers.js';

const SHOWN_ACTIONS = ['DEFAULT', 'MOVE', 'JUMP', 'FALLING', 'SHOT', 'DEATH'];
/** Names are saved, and a whole cast's must fit storage. */
const MAX_NAME_LENGTH = 64;
const MAX_FRAMES_AN_ACTION = 16;
/** A little over a cell. */
const MAX_SIDE_PX = 16;

export const TWO_WORLDS: LevelReader<Extras> = {
  filesAt: (path, names) => filesAt(path, names, '.gal or .ani files'),
  read(file, warn, uses) {
    if (/\.gal$/i.test(file)) return { automata: readGal(file, warn), animations: [] };
    if (/\.ani$/i.test(file))
      return { automata: [], animations: [readAnimation(file, warn, uses)] };
    throw new InputError('name a .gal file, an .ani file, or a folder of them', { file });
  },
};

function readAnimation(file: string, warn: Warn, uses: Uses): ExtraAnimation {
  const ani = readAni(file, warn);
  uses(ani.sheetFile);
  const actions = [...ani.actions]
    .filter(([name]) => SHOWN_ACTIONS.includes(name))
    .map(([name, numbers]) => [name, numbers.slice(0, MAX_FRAMES_AN_ACTION)] as const);
  const used = [...new Set(actions.flatMap(([, numbers]) => numbers))];
  const cells = trimmed(used.map(ani.cellAt));
  const { width: fullWidth, height: fullHeight } = cells[0] as RgbaImage;
  const scale = Math.min(MAX_SIDE_PX / Math.max(fullWidth, fullHeight), 1);
  const size = { width: Math.ceil(fullWidth * scale), height: Math.ceil(fullHeight * scale) };
  const small = cells.map((cell) => resize(cell, size, 'Bilinear'));
  const palette = makePalette(small, small);
  const matcher = new ColourMatcher(palette.length > 0 ? palette : [0]);
  const frames = small.map((image) => toText(toSlots(image, matcher)));
  return {
    name: parse(file).name.slice(0, MAX_NAME_LENGTH),
    ...size,
    palette,
    actions: Object.fromEntries(
      actions.map(([name, numbers]) => [
        name,
        numbers.map((number) => frames[used.indexOf(number)] as string),
      ]),
    ),
  };
}

/** Less the margin that all of them share, which on real sheets is often most of a cell. */
function trimmed(cells: readonly RgbaImage[]): readonly RgbaImage[] {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (const { width, height, data } of cells) {
    for (let at = 0; at < width * height; at++) {
      if (opaqueColourAt(data, at) < 0) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x),
        Math.max(bottom, y),
      ];
    }
  }
  if (right < 0) return cells;
  return cells.map((cell) =>
    crop(cell, left, top, { width: right - left + 1, height: bottom - top + 1 }),
  );
}
