// Pictures in full colour: what `check` says of each, and what a game gets by importing it.

import { InputError, type Warn } from '../../hal/input-error.js';
import type { Palette } from '../../hal/palette.js';
import { MAX_PNG_SIDE } from '../io/png.js';
import { animationCall, animationSetCall, type Sequence, spriteCall } from './art-expressions.js';
import { readJsonSheet } from './aseprite/json-sheet.js';
import { isJsonSheet } from './aseprite/sheet-data.js';
import { DEFAULT_FPS } from './convert/convert.js';
import { toConstantFrameRate } from './convert/frame-rate.js';
import { opaqueColourAt } from './convert/to-slots.js';
import { toFolderSlots } from './folder-colours.js';
import { describeSize } from './limits.js';
import { useFolderPalettes } from './palette-file.js';
import { fitPalette } from './palettes/fit-palette.js';
import { stripPaletteOf } from './palettes/picture-palettes.js';
import { describePicture, paletteFinding } from './picture-facts.js';
import type { Action, Picture } from './pictures/picture.js';
import { readPicture } from './pictures/read-picture.js';
import { readPngSprite } from './png-sprite.js';
import type { FileReader, Finding, Uses } from './readers.js';

const check: FileReader['check'] = (file, warn) => findingOf(readPicture(file, warn));

export const PNG: FileReader = {
  check(file, warn) {
    const picture = readPicture(file, warn);
    const [image] = picture.frames;
    const { width, height } = image;
    const strip = stripPaletteOf(image);
    // Any picture of stripes could be read as a palette, but square swatches are meant as one.
    const isMeant = width !== height && strip?.length === Math.max(width / height, height / width);
    return withPalette(
      findingOf(picture),
      isMeant && countClearPixels(picture) === 0 ? strip : undefined,
    );
  },
  toExpression(file, warn, uses) {
    useFolderPalettes(file, uses);
    const sprite = readPngSprite(file, warn);
    return spriteCall(sprite, sprite.pixels);
  },
};

export const STILL: FileReader = {
  check,
  toExpression(file, warn, uses) {
    const [image] = readPicture(file, warn).frames;
    return spriteCall(image, slotsOf({ frames: [image] }, file, warn, uses)[0] as Uint8Array);
  },
};

export const GIF: FileReader = {
  check,
  toExpression(file, warn, uses) {
    const picture = readPicture(file, warn);
    const sequence = sequenceOf(picture, allFramesOf(picture));
    return animationCall(picture.frames[0], slotsOf(picture, file, warn, uses), sequence);
  },
};

export const ASEPRITE: FileReader = {
  check(file, warn) {
    const picture = readPicture(file, warn);
    return withPalette(findingOf(picture), fitPalette(picture.colourTable ?? []));
  },
  toExpression(file, warn, uses) {
    const picture = readPicture(file, warn);
    return actionsCall(picture, slotsOf(picture, file, warn, uses));
  },
};

export const JSON_SHEET: FileReader = {
  recognises: isJsonSheet,
  check(file, warn) {
    const picture = readJsonSheet(file, warn);
    return findingOf(picture, picture.sheetFile);
  },
  toExpression(file, warn, uses) {
    const picture = readJsonSheet(file, warn, uses);
    useFolderPalettes(picture.sheetFile, uses);
    return actionsCall(picture, slotsOf(picture, file, warn, uses, picture.sheetFile));
  },
};

function slotsOf(
  { frames }: Picture,
  file: string,
  warn: Warn,
  uses: Uses,
  sheetFile?: string,
): Uint8Array[] {
  const [first] = frames;
  if (Math.max(first.width, first.height) > MAX_PNG_SIDE) {
    const problem = `it is ${describeSize(first)}, and an import is at most ${MAX_PNG_SIDE} px a side`;
    throw new InputError(`${problem}; shrink it with spritegen -w`, { file });
  }
  useFolderPalettes(file, uses);
  return toFolderSlots(frames, file, warn, sheetFile);
}

const allFramesOf = ({ frames }: Picture): Action => ({
  frameNumbers: [...frames.keys()],
  loops: true,
});

/** A file may be a still picture, whatever its name says. */
function sequenceOf({ delaysMs }: Picture, { frameNumbers, loops }: Action): Sequence {
  if (delaysMs === undefined) return { frameNumbers, timing: DEFAULT_FPS };
  const durationsMs = frameNumbers.map((number) => delaysMs[number] as number);
  return { frameNumbers, timing: { durationsMs, loop: loops } };
}

function actionsCall(picture: Picture, slots: readonly Uint8Array[]): string {
  const actions = picture.actions ?? new Map([['DEFAULT', allFramesOf(picture)]]);
  const sequences = [...actions].map(([name, each]) => [name, sequenceOf(picture, each)] as const);
  return animationSetCall(picture.frames[0], slots, sequences);
}

function withPalette(finding: Finding, palette: Palette | undefined): Finding {
  if (!palette?.length) return finding;
  const { summary, facts } = paletteFinding(palette);
  return {
    summary: `${finding.summary}; as a palette, ${summary}`,
    facts: { ...finding.facts, ...facts },
  };
}

function countClearPixels({ frames }: Picture): number {
  let count = 0;
  for (const { width, height, data } of frames) {
    for (let at = 0; at < width * height; at++) if (opaqueColourAt(data, at) < 0) count++;
  }
  return count;
}

function findingOf(picture: Picture, sheet?: string): Finding {
  const { frames, delaysMs, actions } = picture;
  const { width, height } = frames[0];
  const transparent = countClearPixels(picture);
  const fps = delaysMs && frames.length > 1 ? toConstantFrameRate(delaysMs).fps : null;
  const facts = { width, height, frames: frames.length, fps, transparent };
  if (actions === undefined) return { summary: describePicture(facts), facts };
  const played = [...actions].map(([name, { frameNumbers }]) => [name, frameNumbers]);
  return {
    summary: `${describePicture(facts)}${sheet ? `, from ${sheet}` : ''}; actions ${[...actions.keys()].join(', ')}`,
    facts: { ...facts, sheet, durationsMs: delaysMs, actions: Object.fromEntries(played) },
  };
}
