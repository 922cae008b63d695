// The built-in games' play scripts, as input for the benchmarks and the soak.

import type { Game } from '../../hal/game.js';
import { halCartridge } from '../../hal/hal-machine.js';
import type { InputLog } from '../../simulator/core/input-log.js';
import type { RunOutput } from '../../simulator/core/runner.js';
import { filesAt } from '../../simulator/io/find-file.js';
import { packageFile } from '../../simulator/io/package-files.js';
import { performScript } from '../../simulator/script/perform.js';
import { readScript } from '../../simulator/script/script-file.js';

export const GAMES = ['ironman', 'make-it-hit', 'mission', 'two-worlds', 'crossy'] as const;

export type GameName = (typeof GAMES)[number];

/** A minute of busy play. */
export const recordingFile = (game: string): string => packageFile(`test/plays/${game}.play`);

export const playFiles = (game: GameName): string[] => [
  recordingFile(game),
  ...filesAt(packageFile('test/plays', game), /\.play$/, 'play scripts'),
];

/** The input of a script's first run. Its frames are not judged: the tests do that. */
export function logOf(file: string, game: Game, ...outputs: RunOutput[]): InputLog {
  const logs: InputLog[] = [];
  performScript(readScript(file), halCartridge(game), { logs, outputs });
  return logs[0] as InputLog;
}
