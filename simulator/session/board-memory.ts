import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { BoardSetup } from '../../boards/bridge/bridge.js';
import { messageOf, type Warn } from '../../hal/input-error.js';
import { fileProblem } from '../io/file-errors.js';
import { KIB, readText, TooLargeError } from '../io/read-file.js';
import { setAsideDamaged, writeAtomically } from '../io/write-file.js';
import {
  amend,
  asOptions,
  decodeFitting,
  encodeFitting,
  type Fitting,
  setupOf,
} from './board-fitting.js';

const MAX_FILE_BYTES = 16 * KIB;
const MAX_NAME_PART_LENGTH = 64;

export interface MemoryOptions {
  readonly dataFolder: string;
  /** What the command line says. It replaces what is remembered, one option at a time. */
  readonly given: Fitting;
  /** `--stick raw` is for a look at the stick, so it is not remembered. */
  readonly isRaw: boolean;
  readonly forgets: boolean;
  readonly tell: (message: string) => void;
  readonly warn: Warn;
}

export interface KnownBoard {
  /** What its firmware calls it. */
  readonly name: string;
  readonly serialNumber: string | undefined;
}

/** Nothing is remembered of a board whose file is not `good`. A `foreign` file is never touched. */
type Contents =
  | { readonly kind: 'good'; readonly fitting: Fitting }
  | { readonly kind: 'damaged' | 'foreign'; readonly problem: string };

/**
 * Real boards' LCD and stick options, between runs. Each board has a file of its own, so that two
 * runs on two boards cannot write over each other. No failure here stops play.
 */
export class BoardMemory {
  private hasHadBoard = false;
  private unsettled: (() => void) | undefined;

  constructor(private readonly options: MemoryOptions) {}

  /** Says nothing and writes nothing until `settle`. */
  setupFor(board: KnownBoard): BoardSetup {
    const { dataFolder, given, isRaw, forgets } = this.options;
    const path = join(dataFolder, 'boards', fileNameOf(board));
    const contents = readContents(path);
    // The command was meant for the first board, and not for one that is plugged in later.
    const mayChange = !this.hasHadBoard;
    this.hasHadBoard = true;
    const isKept = contents.kind === 'good' && !(forgets && mayChange);
    const fitting = amend(isKept ? contents.fitting : {}, given);
    const whom = board.serialNumber
      ? `this ${board.name}`
      : `any ${board.name} with no serial number`;
    this.unsettled = () => this.remember({ path, whom, contents, fitting, mayChange });
    return setupOf(fitting, isRaw);
  }

  /** The board has taken its setup, and is showing the game. */
  settle(): void {
    this.unsettled?.();
    this.unsettled = undefined;
  }

  private remember({ path, whom, contents, fitting, mayChange }: Recollection): void {
    const { forgets, tell, warn } = this.options;
    const before = contents.kind === 'good' ? asOptions(contents.fitting) : '';
    const now = asOptions(fitting);
    const isChanged = mayChange && (now !== before || (forgets && contents.kind === 'damaged'));
    if (contents.kind === 'foreign') {
      warn(`${contents.problem}. This board's options are neither recalled nor remembered`);
    } else if (isChanged) {
      try {
        if (contents.kind === 'damaged') {
          warn(`${contents.problem}; it is kept as ${setAsideDamaged(path)}`);
        }
        if (now === '') rmSync(path, { force: true });
        else writeAtomically(path, encodeFitting(fitting));
      } catch (error) {
        warn(
          `cannot write ${path} (${fileProblem(error)}), so these options are for this run only`,
        );
        return;
      }
      const were = before && ` (they were ${before})`;
      tell(
        now
          ? `Remembered the options for ${whom}: ${now}${were}`
          : `Forgot the options for ${whom}${were}.`,
      );
    } else if (contents.kind === 'damaged') {
      warn(`${contents.problem}, so it is not used; mend it, or give the options again`);
    } else if (before !== '') {
      tell(`Using the options remembered for ${whom}: ${before} (--forget-board clears them)`);
    }
  }
}

interface Recollection {
  readonly path: string;
  /** The board, in words. */
  readonly whom: string;
  readonly contents: Contents;
  /** What is in force. */
  readonly fitting: Fitting;
  readonly mayChange: boolean;
}

/** The device chooses both parts, so only their letters and digits are trusted. */
function fileNameOf({ name, serialNumber }: KnownBoard): string {
  const parts = (serialNumber ? [name, serialNumber] : [name]).map((part) =>
    part
      .slice(0, MAX_NAME_PART_LENGTH)
      .toLowerCase()
      .replace(/[^a-z0-9]/g, '_'),
  );
  return `${parts.join('-')}.json`;
}

function readContents(path: string): Contents {
  if (!existsSync(path)) return { kind: 'good', fitting: {} };
  const damaged = (why: string): Contents => ({
    kind: 'damaged',
    problem: `${path} is damaged (${why})`,
  });
  try {
    const file = decodeFitting(readText(path, MAX_FILE_BYTES));
    if (file.kind === 'good') return file;
    if (file.kind === 'damaged') return damaged(file.why);
    return { kind: 'foreign', problem: `${path} is from a newer Boostercade; upgrade to use it` };
  } catch (error) {
    if (error instanceof TooLargeError) return damaged('too large');
    return { kind: 'foreign', problem: messageOf(error) };
  }
}
