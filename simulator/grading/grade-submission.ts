// Marks one submission. It runs as a guest, so nothing that it does reaches another.

import { Guest } from '../guest/guest.js';
import { toError } from '../guest/messages.js';
import { connectProcess, prepareProcess } from '../guest/node/launch.js';
import type { Miss } from '../guest/node/mark.js';
import type { Bundle } from '../loader/bundle-game.js';
import { describeFailure } from '../loader/describe-failure.js';
import type { GameLocation } from '../loader/find-game.js';
import { compileGame, type GameGuest } from '../loader/load-game.js';
import { type CheckMark, type SubmissionMarks, sumOf } from './marks.js';
import type { RubricItem } from './rubric.js';
import type { ScreenStore } from './screen-store.js';
import { findSubmission } from './submissions.js';

const MAX_REASON_LENGTH = 2000;
const MAX_WARNINGS = 10;

export interface GradeOptions {
  /** How many checks run at once. */
  readonly jobs: number;
  readonly seed: number | undefined;
  /** For one call into the game; 0 is none. */
  readonly tickLimitMs: number;
  /** For a whole check; 0 is none. */
  readonly checkLimitMs: number;
  /** Adds the command's choices to a submission that has been found. */
  readonly prepare: (location: GameLocation) => GameLocation;
  /** Without one, no screens are kept. */
  readonly screens: ScreenStore | undefined;
  readonly onChecked: () => void;
  /** Is told when a module breaks, since that may be a slip in the rubric. */
  readonly onAccident: (reason: string) => void;
}

/** @param lanes How many of its checks run at once. */
export async function gradeSubmission(
  { name, path }: Pick<SubmissionMarks, 'name' | 'path'>,
  items: readonly RubricItem[],
  lanes: number,
  options: GradeOptions,
): Promise<SubmissionMarks> {
  const program = new Program(path, options);
  const checks = new Array<CheckMark>(items.length);
  const queue = items.entries();

  async function runLane(): Promise<void> {
    let open:
      | { readonly level: string | undefined; readonly guest: Promise<GameGuest> }
      | undefined;
    const close = async (): Promise<void> => (await open?.guest.catch(() => undefined))?.end();
    for (const [at, item] of queue) {
      if (open === undefined || open.level !== item.level) {
        await close();
        open = { level: item.level, guest: program.open(item.level) };
      }
      checks[at] = await runCheck(open.guest, item, options);
      options.onChecked();
    }
    await close();
  }
  await Promise.all(Array.from({ length: Math.min(lanes, items.length) }, runLane));

  return {
    name,
    path,
    points: sumOf(checks.map(({ points }) => points)),
    outOf: sumOf(checks.map(({ outOf }) => outOf)),
    problem: program.hasLoaded ? undefined : checks[0]?.reason,
    warnings: [...program.warnings].slice(0, MAX_WARNINGS),
    checks,
  };
}

/** A submission's program, compiled once for each level that the rubric gives it. */
class Program {
  hasLoaded = false;
  readonly warnings = new Set<string>();
  private readonly builds = new Map<string | undefined, Promise<Bundle & { file: string }>>();

  constructor(
    private readonly path: string,
    private readonly options: GradeOptions,
  ) {}

  async open(level: string | undefined): Promise<GameGuest> {
    // It starts while the game compiles.
    prepareProcess();
    if (!this.builds.has(level)) this.builds.set(level, this.compile(level));
    const { code, file } = await (this.builds.get(level) as ReturnType<Program['compile']>);
    const { tickLimitMs: timeLimitMs, jobs } = this.options;
    const connect = connectProcess(code, { timeLimitMs, jobs, onOutput: () => {} });
    const guest: GameGuest = new Guest(file, code, connect);
    await guest.load();
    this.hasLoaded = true;
    return guest;
  }

  private async compile(level: string | undefined): Promise<Bundle & { file: string }> {
    const location = {
      ...this.options.prepare(findSubmission(this.path, (warning) => this.warnings.add(warning))),
      level,
    };
    const bundle = await compileGame(location);
    for (const warning of bundle.warnings) this.warnings.add(warning);
    return { ...bundle, file: location.file };
  }
}

async function runCheck(
  opening: Promise<GameGuest>,
  { name, points: outOf, check }: RubricItem,
  { seed, checkLimitMs, screens, onAccident }: GradeOptions,
): Promise<CheckMark> {
  const startMs = performance.now();
  let [reason, colours]: [string?, Miss['screen']?] = [];
  try {
    const guest = await opening;
    // After a crash this starts a new process, which is no part of the next check's time.
    await guest.load();
    const miss = await within(checkLimitMs, guest, guest.call('mark', { ...check, seed }));
    if (miss) [reason, colours] = [describeFailure(toError(miss.failure)), miss.screen];
    if (miss?.isAccident && reason) onAccident(reason);
  } catch (error) {
    reason = describeFailure(error);
  }
  return {
    name,
    points: reason === undefined ? outOf : 0,
    outOf,
    reason: reason && reason.length > MAX_REASON_LENGTH ? shortened(reason) : reason,
    screen: colours && screens?.keep(colours),
    seconds: (performance.now() - startMs) / 1000,
  };
}

/** Copied, since a slice would keep the whole of a huge message in memory. */
const shortened = (text: string): string => `${Buffer.from(text.slice(0, MAX_REASON_LENGTH))}…`;

/** For a game that is slow but never stuck, which the watchdog lets be. */
function within(
  limitMs: number,
  guest: GameGuest,
  marking: Promise<Miss | undefined>,
): Promise<Miss | undefined> {
  if (limitMs === 0) return marking;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      guest.end();
      const problem = `it was too slow: this check had not ended after ${limitMs / 1000} s`;
      resolve({ failure: { kind: 'input', problem, place: undefined }, screen: undefined });
    }, limitMs);
    marking.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
