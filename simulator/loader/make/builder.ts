// Keeps a project's image true to its sources, or says that it is not.

import { isAbsolute, join } from 'node:path';
import { InputError, locate, messageOf, type Place } from '../../../hal/input-error.js';
import { fingerprint } from '../../io/watch.js';
import { lockFolder } from './build-lock.js';
import {
  type BuildRecord,
  changedSources,
  hashImage,
  hashSources,
  readRecord,
  type SourceHashes,
  sourcesIn,
  writeRecord,
} from './build-record.js';
import { type BuildError, type Diagnostic, firstErrorIn, warningsIn } from './diagnostics.js';
import { describeMissing, toolsMissingFor } from './missing-tools.js';
import { imageOf, MAKEFILE, type MakeProject, projectIn } from './project.js';
import { runMake } from './run-make.js';

const TIME_LIMIT_MS = 60_000;
const MAX_NAMED_SOURCES = 3;

/** The sources do not build. The terminal gets the compiler's own picture of the place too. */
export class BuildFailure extends InputError {
  constructor(problem: string, place?: Place, detail: readonly string[] = []) {
    super(problem, place);
    this.message = [this.message, ...detail].join('\n');
  }
}

class MissingTools extends BuildFailure {}

export interface ReadyImage {
  readonly file: string;
  readonly warnings: readonly string[];
}

/** A project at one moment. */
interface Survey {
  readonly sources: SourceHashes;
  /** Like `sources`, but changed by any save, even of the same text. */
  readonly saves: SourceHashes;
  readonly image: string | undefined;
  /** Only if it is of this image. */
  readonly record: BuildRecord | undefined;
}

/** It remembers its builds, so keep one for as long as a project is watched. */
export class ProjectBuilder {
  /** Ends the build that is under way. */
  signal: AbortSignal = new AbortController().signal;
  /** The last build, if it left every object up to date and gave no warning. */
  private cleanBuild: BuildRecord | undefined;
  private failure: { readonly saves: SourceHashes; readonly error: unknown } | undefined;
  private firstSaves: SourceHashes | undefined;

  /** @param watch Is told of each file and folder that the result depends on. */
  async ready(given: MakeProject, watch?: (path: string) => void): Promise<ReadyImage> {
    if (given.isImageNamed) return asItIs(given, survey(given));
    watch?.(join(given.folder, MAKEFILE));
    // The Makefile may have renamed the image, or stopped asking to be run, since it was found.
    const current = projectIn(given.folder);
    if (current === undefined) return { file: imageOf(given), warnings: [] };
    const project = { ...given, ...current };
    const found = survey(project, watch);
    this.firstSaves ??= found.saves;
    if (isUpToDate(found) || !project.mayBuild) return asItIs(project, found);
    try {
      return await this.buildOnce(project, found.saves);
    } catch (error) {
      // With no compiler, an old image still plays. But a save that can do nothing must say so.
      const isUnsaved = isSame(this.firstSaves, found.saves);
      if (!(error instanceof MissingTools && isUnsaved && found.image)) throw error;
      return asItIs(project, found, `, and ${error.problem}`);
    }
  }

  /** A failed build changes the folder too, so trying again for every change would never end. */
  private async buildOnce(project: MakeProject, saves: SourceHashes): Promise<ReadyImage> {
    if (this.failure && isSame(this.failure.saves, saves)) throw this.failure.error;
    this.failure = undefined;
    const unlock = await lockFolder(project.folder, TIME_LIMIT_MS);
    try {
      // Whoever had the lock may have built it.
      const found = survey(project);
      return isUpToDate(found) ? asItIs(project, found) : await this.build(project, found);
    } catch (error) {
      this.failure = { saves, error };
      throw error;
    } finally {
      unlock();
    }
  }

  private async build(project: MakeProject, before: Survey): Promise<ReadyImage> {
    const { folder, target } = project;
    const words = [...this.whatToRemake(before), target];
    this.cleanBuild = undefined;
    const result = await runMake(folder, words, TIME_LIMIT_MS, this.signal);
    const missing = toolsMissingFor(result);
    if (missing.length > 0) throw new MissingTools(describeMissing(missing));
    if (result.outcome === 'failed') throw failureOf(firstErrorIn(result.output), folder);
    const makefile = { file: join(folder, MAKEFILE) };
    if (result.outcome === 'stopped') {
      const problem = `the build was still going after ${TIME_LIMIT_MS / 1000} s, and was ended`;
      throw new BuildFailure(`${problem}; run make yourself to see where it sticks`, makefile);
    }
    const { image, saves } = survey(project);
    if (image === undefined) {
      throw new BuildFailure(`make did not make ${target}; check the rule for it`, makefile);
    }
    // There is no telling which text the compiler read of a file that was saved meanwhile.
    const unknown = changedSources(before.saves, saves).map((name) => [name, 'unknown'] as const);
    const sources = { ...before.sources, ...Object.fromEntries(unknown) };
    const record = { image, sources, warnings: warningsIn(result.output) };
    if (record.warnings.length === 0) this.cleanBuild = record;
    const warnings = describeWarnings(record, folder);
    try {
      writeRecord(folder, record);
    } catch (error) {
      warnings.push(messageOf(error));
    }
    return { file: imageOf(project), warnings };
  }

  /**
   * make goes by dates, so it is told which files are new. It remakes everything unless the objects
   * are known to be right, and also after a warning, which only compiling again would repeat.
   */
  private whatToRemake({ sources, image }: Survey): string[] {
    const last = this.cleanBuild;
    const isSameFiles = String(Object.keys(last?.sources ?? {})) === String(Object.keys(sources));
    if (last === undefined || last.image !== image || !isSameFiles) return ['--always-make'];
    const changed = changedSources(last.sources, sources);
    // Only a .c file is sure to be named in the rules of all that it affects.
    if (changed.some((source) => !source.endsWith('.c'))) return ['--always-make'];
    return changed.map((source) => `--assume-new=${source}`);
  }
}

function survey(project: MakeProject, watch?: (path: string) => void): Survey {
  const { folder } = project;
  const names = sourcesIn(folder, watch);
  for (const name of names) watch?.(join(folder, name));
  // Before the text is read, so that a save between the two counts as a later one.
  const saves = Object.fromEntries(names.map((name) => [name, fingerprint(join(folder, name))]));
  const [image, record] = [hashImage(project), readRecord(folder)];
  const sources = hashSources(folder, names);
  return { sources, saves, image, record: record?.image === image ? record : undefined };
}

const isSame = (a: SourceHashes, b: SourceHashes): boolean => changedSources(a, b).length === 0;

function isUpToDate({ record, sources }: Survey): boolean {
  return record !== undefined && isSame(record.sources, sources);
}

/** The image with no build, and a warning if it may be stale. */
function asItIs(project: MakeProject, found: Survey, why = cureFor(project)): ReadyImage {
  const file = imageOf(project);
  const { record, sources, image } = found;
  if (image === undefined) throw new BuildFailure(`it has not been built${why}`, { file });
  if (record && isUpToDate(found)) {
    return { file, warnings: describeWarnings(record, project.folder) };
  }
  // Whoever builds an image themselves, and then names it, knows what it is.
  if (record === undefined && project.isImageNamed) return { file, warnings: [] };
  const doubt = record
    ? `it was built before the changes to ${listOf(changedSources(record.sources, sources))}`
    : 'it may be out of date, since Boostercade did not build it';
  return { file, warnings: [locate(doubt + why, { file })] };
}

function cureFor(project: MakeProject): string {
  const { isImageNamed, howToBuild = '"boostercade run FOLDER"' } = project;
  return isImageNamed
    ? '; run make, or name its folder to have it built'
    : `; ${howToBuild} builds it, by running its Makefile`;
}

function listOf(sources: readonly string[]): string {
  const more = sources.length - MAX_NAMED_SOURCES;
  return sources.slice(0, MAX_NAMED_SOURCES).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function describeWarnings({ warnings }: BuildRecord, folder: string): string[] {
  return warnings.map((warning) => locate(warning.message, placeOf(warning, folder)));
}

function failureOf(error: BuildError, folder: string): BuildFailure {
  return new BuildFailure(error.message, placeOf(error, folder), error.detail);
}

function placeOf({ file, line }: Diagnostic, folder: string): Place {
  return { file: isAbsolute(file) ? file : join(folder, file), line };
}
