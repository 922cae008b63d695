// The kinds of file that `boostercade check` knows. A new format adds itself to `BY_ENDING`.

import { extname } from 'node:path';
import { counted, InputError, quote, type Warn } from '../../hal/input-error.js';
import { readStart } from '../io/read-file.js';
import { readScript } from '../script/script-file.js';
import { ANI_FPS, readAni } from './ani-file.js';
import { evenOut } from './convert/frame-rate.js';
import { opaqueColourAt } from './convert/to-slots.js';
import { readGal } from './gal/gal-file.js';
import { printDot } from './gal/print.js';
import { readLevel } from './levels/make-it-hit.js';
import { MISSION_ENDINGS, readMission, startsLikeMission } from './levels/mission.js';
import { hexColour, readPalette } from './palette-file.js';
import { describePicture, factsOf, type PictureFacts } from './picture-facts.js';
import {
  PICTURE_NAME,
  type PictureKind,
  pictureKindOf,
  readPicture,
  SIGNATURE_BYTES,
} from './pictures/read-picture.js';
import { readSprite, type SpriteKind } from './sprite-file.js';

interface Finding {
  /** For people, after the file's name and kind. */
  readonly summary: string;
  /** For `--json`. */
  readonly facts: object;
  /** For `--dot`. */
  readonly graphs?: readonly string[];
}

interface Checker {
  readonly kind: string;
  /** Throws an `InputError` if the file is bad. */
  check(file: string, warn: Warn): Finding;
}

const pictureFinding = (facts: PictureFacts): Finding => ({
  summary: describePicture(facts),
  facts,
});

const pictureChecker = (kind: PictureKind): Checker => ({
  kind,
  check(file, warn) {
    const { frames, delaysMs } = readPicture(file, warn);
    const { width, height } = frames[0];
    let transparent = 0;
    for (const { data } of frames) {
      for (let at = 0; at < width * height; at++) if (opaqueColourAt(data, at) < 0) transparent++;
    }
    const fps = delaysMs && frames.length > 1 ? evenOut(delaysMs).fps : null;
    return pictureFinding({ width, height, frames: frames.length, fps, transparent });
  },
});

const spriteChecker = (kind: SpriteKind): Checker => ({
  kind,
  check: (file, warn) => pictureFinding(factsOf(readSprite(file, kind, warn))),
});

const PALETTE: Checker = {
  kind: 'palette',
  check(file) {
    const colours = readPalette(file).map(hexColour);
    return {
      summary: `${counted(colours.length, 'colour')}: ${colours.join(' ')}`,
      facts: { colours },
    };
  },
};

const ANI: Checker = {
  kind: 'ani',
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
};

const PLAY_SCRIPT: Checker = {
  kind: 'play',
  check(file) {
    const { game, steps } = readScript(file);
    return {
      summary: counted(steps.length, 'step') + (game ? ` for ${game.name}` : ''),
      facts: { game: game?.name ?? null, steps: steps.length },
    };
  },
};

const MAKE_IT_HIT_LEVEL: Checker = {
  kind: 'make-it-hit',
  check(file, warn) {
    const { name, timeLimitMs, width, height, objects, targets } = readLevel(file, warn);
    const counts = `${counted(objects.length, 'object')}, ${counted(targets.length, 'target')}`;
    return {
      summary: `${quote(name)}, ${width}×${height}, ${timeLimitMs / 1000} s, ${counts}`,
      facts: { name, timelimit: timeLimitMs, objects: objects.length, targets: targets.length },
    };
  },
};

const MISSION_LEVEL: Checker = {
  kind: 'mission',
  check(file, warn) {
    const { rows, enemies, art } = readMission(file, warn);
    const [width, height] = [rows[0]?.length ?? 0, rows.length];
    const foes = `${enemies.length} ${enemies.length === 1 ? 'enemy' : 'enemies'}`;
    return {
      summary: `${width}×${height} tiles of ${counted(art.tiles.length, 'kind')}, ${foes}`,
      facts: { width, height, enemies: enemies.length, tiles: art.tiles.length },
    };
  },
};

const GAL: Checker = {
  kind: 'gal',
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
};

const BY_ENDING: ReadonlyMap<string, Checker> = new Map([
  ['png', pictureChecker('png')],
  ['jpg', pictureChecker('jpeg')],
  ['jpeg', pictureChecker('jpeg')],
  ['gif', pictureChecker('gif')],
  ['sprite', spriteChecker('sprite')],
  ['anisprite', spriteChecker('anisprite')],
  ['font', spriteChecker('sprite')],
  ['hex', PALETTE],
  ['palette', PALETTE],
  ['ani', ANI],
  ['play', PLAY_SCRIPT],
  ['gal', GAL],
  ['yaml', MAKE_IT_HIT_LEVEL],
  ['yml', MAKE_IT_HIT_LEVEL],
  ...MISSION_ENDINGS.map((ending) => [ending, MISSION_LEVEL] as const),
]);

export const CHECKABLE_NAME = new RegExp(`\\.(${[...BY_ENDING.keys()].join('|')})$`, 'i');

/** A picture is known by its content. The other formats have no mark of their own, so by their names. */
export function findChecker(file: string): Checker {
  const named = BY_ENDING.get(extname(file).slice(1).toLowerCase());
  const picture = pictureKindOf(readStart(file, SIGNATURE_BYTES));
  // A palette's first colour may be anything, a JPEG's three bytes included.
  if (picture && !(picture === 'jpeg' && named === PALETTE)) return pictureChecker(picture);
  if (named) return named;
  if (startsLikeMission(file)) return MISSION_LEVEL;
  const endings = [...BY_ENDING.keys()]
    .map((ending) => `.${ending}`)
    .filter((name) => !PICTURE_NAME.test(name));
  throw new InputError(
    `it is not a PNG, JPEG or GIF; any other file must end in ${endings.join(', ')}`,
    { file },
  );
}
