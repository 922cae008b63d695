import { LCD_SIZE, MAX_SEED, STICK_MAX, TICK_MS } from '../../hal/constants.js';
import { messageOf, quote } from '../../hal/input-error.js';
import { ALL_BUTTON_NAMES } from '../../hal/input-sample.js';
import { NEWEST_RULES } from '../../hal/rules.js';
import { IMAGE_STORAGE_LIMIT_BYTES, toStorable } from '../../hal/storage.js';
import { STICK_POSITIONS, type StickPosition } from '../core/controls.js';
import { CHIP_INPUT_READERS } from './chip-commands.js';
import { readCondition, readJson } from './condition.js';
import {
  type Action,
  type Header,
  type Line,
  MAX_POINTS,
  MAX_TICKS,
  SCRIPT_VERSION,
} from './script.js';
import {
  LineError,
  readChoice,
  readDuration,
  readPath,
  readWholeNumber,
  splitFirst,
} from './words.js';

const DEFAULT_WAIT_LIMIT_TICKS = (10 * 60 * 1000) / TICK_MS;
/** Lower than a plain wait's, since each of these ticks also inspects the game. */
const MAX_WAIT_LIMIT_TICKS = 1_000_000;
const MAX_REPEATS = 1_000_000;
const WITHIN = /\swithin\s+([^\s"]+(?:\s+[a-z]+)?)$/i;
const THROUGHOUT = /\sthroughout\s+([^\s"'’”]+(?:\s+[a-z]+)?)$/i;
const POSITION_NAMES = Object.keys(STICK_POSITIONS) as StickPosition[];
const FRAME_HASH = /^[0-9a-f]{8}$/i;

/** Commands that say how the run starts. Each reads the rest of its line. */
export const HEADER_READERS = {
  version(text: string): Header {
    const version = readWholeNumber(text, 9999, 'the version');
    if (version === SCRIPT_VERSION) return { version };
    const cure =
      version > SCRIPT_VERSION ? 'upgrade Boostercade' : `write "version ${SCRIPT_VERSION}"`;
    throw new LineError(`this Boostercade does not read version ${version} scripts; ${cure}`);
  },

  rules(text: string): Header {
    const rules = readWholeNumber(text, 9999, 'the rules');
    if (rules >= 1 && rules <= NEWEST_RULES) return { rules };
    const cure = rules > NEWEST_RULES ? 'upgrade Boostercade' : `write "rules ${NEWEST_RULES}"`;
    throw new LineError(`this Boostercade does not have rules ${rules}; ${cure}`);
  },

  game(text: string, line: Line): Header {
    if (text === '') throw new LineError('the game is missing; write its name or its path');
    return { game: { name: readPath(text), ...line } };
  },

  level(text: string, line: Line): Header {
    if (text === '') throw new LineError('the level is missing; write its path');
    const hash = /\s([0-9a-f]{8})$/i.exec(text)?.[1]?.toLowerCase();
    const path = readPath(hash === undefined ? text : text.slice(0, -hash.length).trimEnd());
    return { level: { path, hash, ...line } };
  },

  seed: (text: string): Header => ({ seed: readWholeNumber(text, MAX_SEED, 'the seed') }),

  /** A HAL game's lower limit is checked as the script starts, when the game is known. */
  storage(text: string, line: Line): Header {
    try {
      return { storage: toStorable(readJson(text), IMAGE_STORAGE_LIMIT_BYTES), storageLine: line };
    } catch (error) {
      throw new LineError(messageOf(error));
    }
  },

  points(text: string): Header {
    if (/^(\d+|\d*\.\d\d?)$/.test(text) && Number(text) <= MAX_POINTS)
      return { points: Number(text) };
    const found = text === '' ? 'it is missing' : `not ${quote(text)}`;
    throw new LineError(
      `points must be a number from 0 to ${MAX_POINTS}, such as 3 or 2.5, ${found}`,
    );
  },
};

/** Commands that happen during the run. Each reads the rest of its line. */
export const ACTION_READERS = {
  wait(text: string): Action {
    const [word, rest] = splitFirst(text);
    if (word.toLowerCase() !== 'until')
      return { kind: 'wait', ticks: readDuration(text, MAX_TICKS) };
    const { claim, ticks = DEFAULT_WAIT_LIMIT_TICKS } = splitDuration(rest, WITHIN);
    return { kind: 'wait-until', condition: readCondition(claim), limitTicks: ticks };
  },

  repeat(text: string): Action {
    const count = text.replace(/\s+times$/i, '');
    return { kind: 'repeat', times: readWholeNumber(count, MAX_REPEATS, 'the count') };
  },

  end(text: string): Action {
    if (/^(repeat)?$/i.test(text)) return { kind: 'end' };
    throw new LineError(`${quote(text)} follows "end"; put it on a line of its own`);
  },

  stick(text: string): Action {
    if (/^[-+.\d]/.test(text)) return { kind: 'stick', ...readXy(text, STICK_MAX) };
    const name = text.replace(/[\s-]+/, '-').replace(/^centre$/i, 'center');
    const [x, y] = STICK_POSITIONS[readChoice(name, POSITION_NAMES, 'stick position')];
    return { kind: 'stick', x, y };
  },

  hold: buttonReader('hold'),
  release: buttonReader('release'),
  press: buttonReader('press'),
  tap: buttonReader('tap'),

  pointer(text: string): Action {
    if (text.toLowerCase() === 'off') return { kind: 'pointer-off' };
    const button = /\s(down|up)$/i.exec(text);
    const place = readXy(text.slice(0, button?.index).trim(), LCD_SIZE - 1);
    return { kind: 'pointer', ...place, isHeld: button?.[1]?.toLowerCase() === 'down' };
  },

  ...CHIP_INPUT_READERS,

  reset: (text: string): Action => ({
    kind: 'reset',
    seed: text === '' ? undefined : readWholeNumber(text, MAX_SEED, 'the seed'),
  }),

  expect(text: string): Action {
    const [word, rest] = splitFirst(text);
    // With an operator, "frame" is a field of the state like any other.
    if (word.toLowerCase() !== 'frame' || /^([=!<>]|contains\s(?!.*\.png$))/i.test(rest)) {
      const { claim, ticks } = splitDuration(text, THROUGHOUT);
      const condition = readCondition(claim);
      return ticks === undefined
        ? { kind: 'expect', condition }
        : { kind: 'expect-throughout', condition, ticks };
    }
    const target = readPath(rest);
    if (FRAME_HASH.test(target)) return { kind: 'expect-hash', hash: target.toLowerCase() };
    if (/\.png$/i.test(target)) return { kind: 'expect-picture', picture: target };
    throw new LineError(
      `${quote(rest)} is not a frame; name a .png file or a hash of 8 hex digits`,
    );
  },

  final(text: string): Action {
    const [word, hash] = splitFirst(text);
    if (word.toLowerCase() !== 'frame' || !FRAME_HASH.test(hash)) {
      throw new LineError('write "final frame" and then a hash of 8 hex digits');
    }
    return { kind: 'final-hash', hash: hash.toLowerCase() };
  },
};

function splitDuration(text: string, ending: RegExp): { claim: string; ticks?: number } {
  const found = ending.exec(text);
  if (found?.[1] === undefined) return { claim: text };
  const ticks = readDuration(found[1], MAX_WAIT_LIMIT_TICKS);
  return { claim: text.slice(0, found.index).trim(), ticks };
}

function buttonReader(kind: 'hold' | 'release' | 'press' | 'tap'): (text: string) => Action {
  return (text) => ({ kind, button: readChoice(text, ALL_BUTTON_NAMES, 'button') });
}

function readXy(text: string, max: number): { x: number; y: number } {
  const [x, y] = splitFirst(text.replace(',', ' '));
  return { x: readWholeNumber(x, max, 'x'), y: readWholeNumber(y, max, 'y') };
}
