// The built-in games' play scripts, as input for the benchmarks and the soak.

import type { Game } from '../../hal/game.js';
import type { Take } from '../../simulator/core/input-log.js';
import { TakeKeeper } from '../../simulator/core/input-recorder.js';
import { filesAt } from '../../simulator/io/find-file.js';
import { packageFile } from '../../simulator/io/package-files.js';
import { performScript, type RunObserver } from '../../simulator/script/perform.js';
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
export function takeOf(file: string, game: Game, observer: RunObserver = {}): Take {
  const keeper = new TakeKeeper();
  const observers = [keeper, observer];
  performScript(readScript(file), game, { judgeFrame: () => undefined, observers });
  return keeper.takes[0] as Take;
}
