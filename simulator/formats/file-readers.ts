// Art, automata and scripts: what `check` says of each, and what a game gets by importing it.

import { FIRST_CHARACTER } from '../../firmware/kit/number-text.js';
import { counted, locate } from '../../hal/input-error.js';
import { whyNoOutput } from '../script/console-claims.js';
import { readScript } from '../script/script-file.js';
import { readStencils } from '../script/script-pictures.js';
import { ANI_FPS, readAni } from './ani-file.js';
import { toConstantFrameRate } from './convert/frame-rate.js';
import { opaqueColourAt } from './convert/to-slots.js';
import { readGal } from './gal/gal-file.js';
import { printDot } from './gal/print.js';
import type { Size } from './limits.js';
import { folderPaletteOf, hexColour, readPalette } from './palette-file.js';
import { describePicture, factsOf, type PictureFacts } from './picture-facts.js';
import { readPicture } from './pictures/read-picture.js';
import { readPngSprite } from './png-sprite.js';
import type { FileReader, Finding } from './readers.js';
import { readSprite } from './sprite-file.js';

export const PICTURE: FileReader = {
  check(file, warn) {
    const { frames, delaysMs } = readPicture(file, warn);
    const { width, height } = frames[0];
    let transparent = 0;
    for (const { data } of frames) {
      for (let at = 0; at < width * height; at++) if (opaqueColourAt(data, at) < 0) transparent++;
    }
    const fps = delaysMs && frames.length > 1 ? toConstantFrameRate(delaysMs).fps : null;
    return pictureFinding({ width, height, frames: frames.length, fps, transparent });
  },
};

export const PNG: FileReader = {
  ...PICTURE,
  toExpression(file, warn, uses) {
    uses(folderPaletteOf(file));
    const sprite = readPngSprite(file, warn);
    return spriteCall(sprite, sprite.pixels);
  },
};

export const SPRITE: FileReader = {
  check: (file, warn) => pictureFinding(factsOf(readSprite(file, 'sprite', warn))),
  toExpression(file, warn) {
    const picture = readSprite(file, 'sprite', warn);
    return spriteCall(picture, picture.frames[0] as Uint8Array);
  },
};

export const ANISPRITE: FileReader = {
  check: (file, warn) => pictureFinding(factsOf(readSprite(file, 'anisprite', warn))),
  toExpression(file, warn) {
    const picture = readSprite(file, 'anisprite', warn);
    const frames = picture.frames.map((frame) => spriteCall(picture, frame));
    return `new Animation([${frames}], ${picture.fps})`;
  },
};

export const PALETTE: FileReader = {
  check(file) {
    const colours = readPalette(file).map(hexColour);
    return {
      summary: `${counted(colours.length, 'colour')}: ${colours.join(' ')}`,
      facts: { colours },
    };
  },
  toExpression: (file) => JSON.stringify(readPalette(file)),
};

export const ANI: FileReader = {
  check(file, warn) {
    const ani = readAni(file, warn);
    const { width, height, rows, columns, cell, sheetFile, actions } = ani;
    // Which colours merge depends on the palette that a game will give it, and is no fault of the file.
    const frames = ani.convert([...new Array(rows * columns).keys()], () => {});
    const facts = factsOf({ width, height, frames, fps: ANI_FPS });
    return {
      summary: `${describePicture(facts)}, from ${sheetFile}; actions ${[...actions.keys()].join(', ')}`,
      facts: {
        ...facts,
        sheet: sheetFile,
        rows,
        columns,
        cell,
        actions: Object.fromEntries(actions),
      },
    };
  },

  // Only the frames that some action uses are kept, and each of them once.
  toExpression(file, warn, uses) {
    uses(folderPaletteOf(file));
    const ani = readAni(file, warn);
    uses(ani.sheetFile);
    uses(folderPaletteOf(ani.sheetFile));
    const used = [...new Set([...ani.actions.values()].flat())];
    const frames = ani.convert(used, warn).map((frame) => spriteCall(ani, frame));
    const actions = [...ani.actions].map(([name, numbers]) => {
      const list = numbers.map((number) => `frames[${used.indexOf(number)}]`);
      return `[${JSON.stringify(name)}]: new Animation([${list}], ${ANI_FPS})`;
    });
    return `((frames) => new AnimationSet({${actions}}))([${frames}])`;
  },
};

export const PLAY_SCRIPT: FileReader = {
  check(file, warn) {
    const script = readScript(file);
    const { game, steps } = script;
    readStencils(script);
    for (const step of steps) {
      const slip = 'condition' in step ? whyNoOutput(step.condition) : undefined;
      if (slip !== undefined) warn(locate(slip, step));
    }
    return {
      summary: counted(steps.length, 'step') + (game ? ` for ${game.name}` : ''),
      facts: { game: game?.name ?? null, steps: steps.length },
    };
  },
};

export const GAL: FileReader = {
  check(file, warn) {
    const trees = readGal(file, warn);
    const automata = trees.map(({ name, states }) => ({
      name,
      states: states.length,
      transitions: states.reduce((sum, state) => sum + state.transitions.length, 0),
    }));
    const summary = automata
      .map(
        ({ name, states, transitions }) =>
          `${name} (${counted(states, 'state')}, ${counted(transitions, 'transition')})`,
      )
      .join(', ');
    return { summary, facts: { automata }, graphs: trees.map(printDot) };
  },
  toExpression: (file, warn) =>
    `${JSON.stringify(readGal(file, warn))}.map((tree) => new Automaton(tree))`,
};

function pictureFinding(facts: PictureFacts): Finding {
  return { summary: describePicture(facts), facts };
}

/** The letters are those of the kit's `toText`, made faster since a picture may have millions. */
function spriteCall({ width, height }: Size, pixels: Uint8Array): string {
  const letters = Buffer.from(pixels.map((value) => value + FIRST_CHARACTER)).toString('latin1');
  return `sprite(${width}, ${height}, "${letters}")`;
}
