// The options that play, run and test share.

import { quote } from '../../hal/input-error.js';
import { INPUT_FAULTS, type InputFault } from '../core/input-faults.js';
import { DEFAULT_TIME_LIMIT_MS } from '../guest/watchdog.js';
import { suggest } from '../io/suggest.js';
import { textOption, valueOption, wholeNumberOption } from './options.js';

const MAX_TIME_LIMIT_SECONDS = 3600;
const FAULT_WORDS = [...INPUT_FAULTS, 'all'];

export const GAME_OPTIONS = {
  faults: valueOption(
    `Inject faults of real controls: ${INPUT_FAULTS.join(',')} or all`,
    readFaults,
  ),
  'time-limit': wholeNumberOption(
    'time-limit',
    0,
    MAX_TIME_LIMIT_SECONDS,
    `Stop a tick after this many seconds; 0 is never; default: ${DEFAULT_TIME_LIMIT_MS / 1000}`,
  ),
} as const;

export const LEVEL_OPTION = {
  level: textOption('level', 'Give the game this level file, or folder of levels'),
} as const;

export const DETERMINISM_OPTION = {
  'verify-determinism': {
    type: 'boolean',
    describe: 'Run again with and without drawing, and name the first tick that differs',
  },
} as const;

export function timeLimitMs(args: { readonly 'time-limit': number | undefined }): number {
  return args['time-limit'] === undefined ? DEFAULT_TIME_LIMIT_MS : args['time-limit'] * 1000;
}

function readFaults(text: string): InputFault[] {
  const words = text
    .toLowerCase()
    .trim()
    .replace('center', 'centre')
    .split(/\s*[, ]\s*/);
  const unknown = words.find((word) => !FAULT_WORDS.includes(word));
  if (unknown !== undefined) {
    throw new Error(`--faults has no ${quote(unknown)}; ${suggest(unknown, FAULT_WORDS)}`);
  }
  return INPUT_FAULTS.filter((fault) => words.includes(fault) || words.includes('all'));
}
