import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { packageFile } from '../../simulator/io/package-files.js';
import { writeAtomically } from '../../simulator/io/write-file.js';

/** What a part is asked to do, and where it tells what went wrong. */
export interface Soak {
  readonly seed: number;
  /** The short run that CI makes. */
  readonly isSlice: boolean;
  /** Those of a part's games, boards or readers that were asked for. */
  chosen<Name extends string>(names: readonly Name[]): Name[];
  fail(subject: string, problem: string, evidence?: Evidence): void;
}

/** A file that shows a failure by itself. */
export interface Evidence {
  readonly file: string;
  /** What to run on it. */
  readonly command: string;
}

export const EVIDENCE_FOLDER = packageFile('build/soak/failures');

/** Gives the path of the file. */
export function keepEvidence(name: string, content: string | Uint8Array): string {
  const file = resolve(EVIDENCE_FOLDER, name);
  writeAtomically(file, content);
  return file;
}

export const secondsSince = (startMs: number): string =>
  ((performance.now() - startMs) / 1000).toFixed(0);

/** Lends some work an empty folder. */
export async function inScratchFolder<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'boostercade-soak-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
