import type { InferredOptionTypes } from 'yargs';
import { GAME_OPTIONS } from '../game-options.js';
import { IMAGE_OPTIONS } from '../image-options.js';
import { seedOption, textOption, wholeNumberOption } from '../options.js';

export const DEFAULT_CHECK_LIMIT_SECONDS = 120;
const MAX_JOBS = 256;

export const REPORTS = {
  csv: textOption('csv', 'Write a gradebook to this file, for a spreadsheet'),
  html: textOption('html', "Write a report with each failure's reason and screen"),
  junit: textOption('junit', 'Write the results as JUnit XML'),
  gradescope: textOption('gradescope', "Write Gradescope's results.json, for one student"),
  json: { type: 'boolean', describe: 'Print the marks as JSON, and no table' },
} as const;

export const OPTIONS = {
  ...REPORTS,
  seed: seedOption("each check's own, or 1"),
  jobs: wholeNumberOption('jobs', 1, MAX_JOBS, 'Run this many checks at once; default: one a core'),
  'time-limit': GAME_OPTIONS['time-limit'],
  'check-limit': wholeNumberOption(
    'check-limit',
    0,
    86_400,
    `Stop a check after this many seconds; 0 is never; default: ${DEFAULT_CHECK_LIMIT_SECONDS}`,
  ),
  ...IMAGE_OPTIONS,
  build: { type: 'boolean', describe: "Run each C project's Makefile, which is its author's code" },
} as const;

export type GradeArguments = InferredOptionTypes<typeof OPTIONS> & {
  rubric: string;
  submissions: string[];
};
