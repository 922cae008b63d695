// Reads a whole rubric, so that a slip in it costs no student a point.

import { existsSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { stackOf } from '../../hal/game-fault.js';
import { InputError, locate, messageOf, quote, type Warn } from '../../hal/input-error.js';
import type { ModuleCheck, ScriptCheck } from '../guest/node/mark.js';
import { type ChecksByFile, importChecks } from '../guest/node/rubric-checks.js';
import { ownFrames, parseStack } from '../guest/node/stack-trace.js';
import { filesAt, isFolder, naturalOrder } from '../io/find-file.js';
import { pathNamedIn } from '../io/relative-paths.js';
import { levelOf } from '../loader/levels.js';
import { whyNoOutput } from '../script/console-claims.js';
import { readGolden } from '../script/golden-frames.js';
import { countChecks, placeOf, type Script } from '../script/script.js';
import { readScript, withoutPieces } from '../script/script-file.js';
import { readStencils } from '../script/script-pictures.js';

const SCRIPT = /\.play$/i;
const RUBRIC_FILE = /(?<!\.d)\.(play|m?[jt]s)$/i;
/** Notepad adds .txt to a name. */
const RUBRIC_LIKE = /(?<!\.d)\.(play|[cm]?[jt]s)(\.txt)?$/i;
const KINDS = '.play scripts or .js or .ts modules';
const MAX_CHECKS = 1000;

export interface RubricItem {
  readonly name: string;
  readonly points: number;
  /** The path of the level that the game is to be given. */
  readonly level: string | undefined;
  readonly check: ScriptCheck | ModuleCheck;
}

export async function readRubric(path: string, warn: Warn): Promise<RubricItem[]> {
  if (!existsSync(path) || !(isFolder(path) || RUBRIC_FILE.test(path))) {
    const problem = existsSync(path) ? 'it is not a rubric' : 'there is no such folder';
    throw new InputError(`${problem}; name first a folder of ${KINDS}`, { file: path });
  }
  const found = filesAt(path, RUBRIC_LIKE, KINDS).sort(naturalOrder());
  const files = found.filter((file) => RUBRIC_FILE.test(file));
  for (const file of found.filter((each) => !files.includes(each))) {
    warn(locate('it is left out; to make it a check, end its name in .play, .js or .ts', { file }));
  }
  const scripts = files.filter((file) => SCRIPT.test(file));
  const wholeScripts = new Set(withoutPieces(scripts, 'points'));
  const modules = await readModules(
    files.filter((file) => !scripts.includes(file)),
    path,
    warn,
  );

  const items = files.flatMap((file): RubricItem[] => {
    const name = (relative(path, file) || basename(file))
      .replace(RUBRIC_FILE, '')
      .replaceAll('\\', '/');
    if (wholeScripts.has(file)) return [scriptItem(readScript(file), name, warn)];
    return (modules.checks.get(file) ?? []).map((check, index, all) => ({
      name: check.name ?? (all.length === 1 ? name : `${name} ${index + 1}`),
      points: check.points ?? 1,
      level: undefined,
      check: { file, code: modules.code, index },
    }));
  });
  checkItems(items, path);
  return items;
}

function checkItems(items: readonly RubricItem[], path: string): void {
  if (items.length === 0) {
    const cure = 'add a .play script, or a module whose default export is a check';
    throw new InputError(`it has no checks; ${cure}`, { file: path });
  }
  if (items.length > MAX_CHECKS) {
    throw new InputError(`it has over the limit of ${MAX_CHECKS} checks; split it`, { file: path });
  }
  const names = new Set<string>();
  for (const { name, check } of items) {
    if (names.has(name)) {
      throw new InputError(`two checks are called ${quote(name)}; rename one`, {
        file: check.file,
      });
    }
    names.add(name);
  }
}

function scriptItem(script: Script, name: string, warn: Warn): RubricItem {
  const { file, text, steps, points = 1 } = script;
  if (steps.length === 0) {
    const cure = 'add a line like: expect @text contains "Menu"';
    throw new InputError(`it has nothing to run; ${cure}`, { file });
  }
  if (countChecks(script) === 0) {
    warn(locate('it checks nothing, so any game that does not crash gets its points', { file }));
  }
  readStencils(script);
  for (const step of steps) {
    const slip = 'condition' in step ? whyNoOutput(step.condition) : undefined;
    if (slip !== undefined) throw new InputError(slip, placeOf(step));
    if (step.kind !== 'expect-picture') continue;
    const picture = pathNamedIn(step.file, step.picture);
    const golden = existsSync(picture)
      ? readGolden(picture, true)
      : `${picture} does not exist; make it by testing your own solution with --update`;
    if (typeof golden === 'string') throw new InputError(golden, placeOf(step));
  }
  return { name, points, level: levelOf(script), check: { file, text } };
}

async function readModules(
  files: readonly string[],
  path: string,
  warn: Warn,
): Promise<{ code: string; checks: ChecksByFile }> {
  if (files.length === 0) return { code: '', checks: new Map() };
  const { code, warnings } = await (await import('./bundle-rubric.js')).bundleRubric(files, path);
  for (const warning of warnings) warn(warning);
  try {
    return { code, checks: await importChecks(code) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    const [{ file, line } = { file: path, line: undefined }] = ownFrames(
      parseStack(stackOf(error)),
    );
    throw new InputError(`it failed to load: ${messageOf(error)}`, { file, line });
  }
}
