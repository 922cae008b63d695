import type { InferredOptionTypes } from 'yargs';
import { panelFor, type Rotation } from '../../boards/bridge/panel.js';
import type { StickMounting } from '../../boards/bridge/stick-calibration.js';
import { BOARD_MODELS, modelNamed } from '../../boards/models.js';
import { quote } from '../../hal/input-error.js';
import { suggest } from '../io/suggest.js';
import { UsageError } from '../io/usage-error.js';
import type { BoardChoice } from '../session/board-adapter.js';
import { choiceOption, valueOption, wholeNumberOption } from './options.js';

const EMULATED = 'emulated:';
const EMULATED_NAMES = BOARD_MODELS.map((model) => EMULATED + model);
/** An ST7735's memory is 162 by 132 pixels, and the panel takes 128. */
const [MAX_OFFSET_PX, MAX_SMALLER_OFFSET_PX] = [34, 4];
const STICK_WORDS = ['flip-x', 'flip-y', 'swap', 'raw'];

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
    'Any of flip-x,flip-y,swap; and raw, to leave its centre uncorrected',
    readStick,
  ),
} as const;

/** Nothing without `--board`. */
export function chooseBoard(
  args: InferredOptionTypes<typeof BOARD_OPTIONS>,
): BoardChoice | undefined {
  if (args.board === undefined) {
    const stray = Object.keys(BOARD_OPTIONS).find((name) => args[name as 'board'] !== undefined);
    if (stray) throw new UsageError(`--${stray} is for a board; add --board auto`);
    return undefined;
  }
  return {
    place: args.board,
    emulated: BOARD_MODELS.find((model) => args.board === EMULATED + model),
    pinnedBaud: args.baud,
    stick: args.stick ?? {},
    panel: panelFor({
      rotation: Number(args['lcd-rotate'] ?? 0) as Rotation,
      offset: args['lcd-offset'],
      order: args['lcd-order'],
      isInverted: args['lcd-invert'],
    }),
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
  const [, column = Infinity, row = Infinity] = (
    /^\s*(\d+)\s*[, ]\s*(\d+)\s*$/.exec(text) ?? []
  ).map(Number);
  if (Math.max(column, row) <= MAX_OFFSET_PX && Math.min(column, row) <= MAX_SMALLER_OFFSET_PX) {
    return [column, row];
  }
  const limits = `one up to ${MAX_SMALLER_OFFSET_PX} and the other up to ${MAX_OFFSET_PX}`;
  throw new Error(
    `--lcd-offset must be a column and a row, ${limits}, such as 0,32, not ${quote(text)}`,
  );
}

function readStick(text: string): StickMounting {
  const words = text
    .toLowerCase()
    .trim()
    .split(/\s*[, ]\s*/);
  const unknown = words.find((word) => !STICK_WORDS.includes(word));
  if (unknown !== undefined) {
    throw new Error(`--stick has no ${quote(unknown)}; ${suggest(unknown, STICK_WORDS)}`);
  }
  const [flipX, flipY, swap, isRaw] = STICK_WORDS.map((word) => words.includes(word));
  return { flipX, flipY, swap, isRaw };
}
