import type { InferredOptionTypes } from 'yargs';
import {
  isPanelOffset,
  MAX_OFFSET_PX,
  MAX_SMALLER_OFFSET_PX,
  type Rotation,
} from '../../boards/bridge/panel.js';
import { BOARD_MODELS, modelNamed } from '../../boards/models.js';
import { quote } from '../../hal/input-error.js';
import { suggest } from '../io/suggest.js';
import { UsageError } from '../io/usage-error.js';
import type { BoardChoice } from '../session/board-adapter.js';
import { type Fitting, MOUNTING_WORDS, setupOf } from '../session/board-fitting.js';
import { defaultDataFolder } from '../session/save-file.js';
import { choiceOption, valueOption, wholeNumberOption } from './options.js';
import { terminal } from './terminal.js';

const EMULATED = 'emulated:';
const EMULATED_NAMES = BOARD_MODELS.map((model) => EMULATED + model);
const STICK_WORDS = [...MOUNTING_WORDS, 'normal', 'raw'];

export const BOARD_GROUP = 'With a board:';

export const BOARD_OPTIONS = {
  board: valueOption(`auto, a port, ${EMULATED_NAMES.join(' or ')}`, readBoard),
  baud: wholeNumberOption(
    'baud',
    1,
    12_000_000,
    'Stay at this rate; default: 115200, faster if needed',
  ),
  'lcd-rotate': choiceOption('lcd-rotate', ['0', '90', '180', '270'], 'Turn the picture clockwise'),
  'lcd-offset': valueOption("Where the panel starts in the LCD's memory; default: 2,3", readOffset),
  'lcd-order': choiceOption('lcd-order', ['bgr', 'rgb'], 'Change it if red and blue are swapped'),
  'lcd-invert': { type: 'boolean', describe: 'Use it if the picture is a negative' },
  stick: valueOption(
    'Any of flip-x,flip-y,swap, or normal; and raw, to leave its centre uncorrected',
    readStick,
  ),
  'forget-board': {
    type: 'boolean',
    describe: 'Clear the LCD and stick options that were remembered for this board',
  },
} as const;

type BoardArguments = InferredOptionTypes<typeof BOARD_OPTIONS> & {
  readonly 'data-dir'?: string | undefined;
};

/** Nothing without `--board`. `tell` is given the lines about remembered options. */
export function chooseBoard(args: BoardArguments, tell = terminal.print): BoardChoice | undefined {
  if (args.board === undefined) {
    const stray = Object.keys(BOARD_OPTIONS).find((name) => args[name as 'board'] !== undefined);
    if (stray) throw new UsageError(`--${stray} is for a board; add --board auto`);
    return undefined;
  }
  const emulated = BOARD_MODELS.find((model) => args.board === EMULATED + model);
  const forgets = args['forget-board'] === true;
  if (emulated && forgets) {
    throw new UsageError(
      "an emulated board's options are never remembered; leave out --forget-board",
    );
  }
  const given: Fitting = {
    'lcd-rotate': args['lcd-rotate'] && (Number(args['lcd-rotate']) as Rotation),
    'lcd-offset': args['lcd-offset'],
    'lcd-order': args['lcd-order'],
    'lcd-invert': args['lcd-invert'],
    stick: args.stick?.mounting,
  };
  const isRaw = args.stick?.isRaw === true;
  const dataFolder = args['data-dir'] ?? defaultDataFolder();
  return {
    place: args.board,
    emulated,
    pinnedBaud: args.baud,
    ...setupOf(given, isRaw),
    memory: { dataFolder, given, isRaw, forgets, tell, warn: terminal.warn },
  };
}

function readBoard(text: string): string {
  const word = text.toLowerCase();
  if (word === 'auto' || EMULATED_NAMES.includes(word)) return word;
  const model = modelNamed(word);
  if (model !== undefined) {
    throw new Error(`--board takes a place: auto for a real ${word}, or ${EMULATED}${model}`);
  }
  if (word === '' || word.startsWith('emulat')) {
    throw new Error(`--board has no ${quote(text)}; ${suggest(word, ['auto', ...EMULATED_NAMES])}`);
  }
  return text;
}

function readOffset(text: string): [column: number, row: number] {
  const offset = /^\s*(\d+)\s*[, ]\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number);
  if (isPanelOffset(offset)) return offset;
  const limits = `one up to ${MAX_SMALLER_OFFSET_PX} and the other up to ${MAX_OFFSET_PX}`;
  throw new Error(
    `--lcd-offset must be a column and a row, ${limits}, such as 0,32, not ${quote(text)}`,
  );
}

/** `raw` alone says nothing of how the stick is mounted. */
function readStick(text: string): { mounting: Fitting['stick']; isRaw: boolean } {
  const words = text
    .toLowerCase()
    .trim()
    .split(/\s*[, ]\s*/);
  const unknown = words.find((word) => !STICK_WORDS.includes(word));
  if (unknown !== undefined) {
    throw new Error(`--stick has no ${quote(unknown)}; ${suggest(unknown, STICK_WORDS)}`);
  }
  const mounting = MOUNTING_WORDS.filter((word) => words.includes(word));
  const isNormal = words.includes('normal');
  if (isNormal && mounting.length > 0) {
    throw new Error(`--stick cannot be both normal and ${mounting[0]}; leave one out`);
  }
  return {
    mounting: isNormal || mounting.length > 0 ? mounting : undefined,
    isRaw: words.includes('raw'),
  };
}
