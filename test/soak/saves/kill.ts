import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isSameJson } from '../../../hal/json.js';
import { tryStat } from '../../../simulator/io/find-file.js';
import { SaveFile } from '../../../simulator/session/save-file.js';
import { GAME_NAME, roundsIn, storageAfter } from './scores.js';

const START_LIMIT_MS = 30_000;

/** In the order in which a save goes through them. */
export const MOMENTS = [
  'before the new file is made',
  'with the new file empty',
  'with it written, not yet renamed',
  'after the rename',
  'between saves',
] as const;

export type Moment = (typeof MOMENTS)[number];

/** Kills a saving process, and tells how far it had got. Throws if a score is lost. */
export async function killWhileSaving(
  program: string,
  folder: string,
  delayMs: number,
): Promise<Moment> {
  const journalFile = join(folder, 'journal');
  const saver = spawn(process.execPath, [program, folder, journalFile], {
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: START_LIMIT_MS,
  });
  const ended = once(saver, 'exit');
  await Promise.race([once(saver.stdout, 'data'), ended]);
  await setTimeout(delayMs);
  if (!saver.kill('SIGKILL')) throw new Error('the saving process had already ended');
  await ended;

  const [, verb, number] = /(\w+) (\d+)\n$/.exec(readFileSync(journalFile, 'utf8')) ?? [];
  const begun = Number(number);
  const finished = verb === 'saved' ? begun : begun - 1;
  const warnings: string[] = [];
  const { data, path } = new SaveFile(folder, GAME_NAME, (warning) => warnings.push(warning));
  if (warnings.length > 0) throw new Error(warnings[0]);
  if (![finished, begun].some((rounds) => isSameJson(data, storageAfter(rounds)))) {
    throw new Error(`${finished} rounds had been saved, and the file has ${roundsIn(data)}`);
  }
  if (verb === 'saved') return 'between saves';
  if (roundsIn(data) === begun) return 'after the rename';
  const temporary = tryStat(`${path}.${saver.pid}.tmp`);
  if (temporary === undefined) return 'before the new file is made';
  return temporary.size === 0 ? 'with the new file empty' : 'with it written, not yet renamed';
}
