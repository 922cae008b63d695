// Sprites, palettes, automata and scripts: what `check` says of each, and what a game gets by
// importing it.

import { counted, locate } from '../../hal/input-error.js';
import { whyNoOutput } from '../script/console-claims.js';
import { readScript } from '../script/script-file.js';
import { readStencils } from '../script/script-pictures.js';
import { ANI_FPS, readAni } from './ani-file.js';
import { animationCall, animationSetCall, spriteCall } from './art-expressions.js';
import { readGal } from './gal/gal-file.js';
import { printDot } from './gal/print.js';
import { isPaintNetPalette, readPalette, useFolderPalettes } from './palette-file.js';
import { describePicture, factsOf, type PictureFacts, paletteFinding } from './picture-facts.js';
import type { FileReader, Finding } from './readers.js';
import { readSprite } from './sprite-file.js';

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
    const { frames, fps } = picture;
    return animationCall(picture, frames, { frameNumbers: [...frames.keys()], timing: fps ?? 0 });
  },
};

export const PALETTE: FileReader = {
  check: (file) => paletteFinding(readPalette(file)),
  toExpression: (file) => JSON.stringify(readPalette(file)),
};

export const PAINT_NET_PALETTE: FileReader = { ...PALETTE, recognises: isPaintNetPalette };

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

  toExpression(file, warn, uses) {
    useFolderPalettes(file, uses);
    const ani = readAni(file, warn);
    uses(ani.sheetFile);
    useFolderPalettes(ani.sheetFile, uses);
    const used = [...new Set([...ani.actions.values()].flat())];
    const actions = [...ani.actions].map(([name, numbers]) => {
      const frameNumbers = numbers.map((number) => used.indexOf(number));
      return [name, { frameNumbers, timing: ANI_FPS }] as const;
    });
    return animationSetCall(ani, ani.convert(used, warn), actions);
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
