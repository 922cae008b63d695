// Each game's recorded minute of busy play, as input that a benchmark can feed to any backend.

import type { Game } from '../../hal/game.js';
import type { InputSample } from '../../hal/input-sample.js';
import type { Json } from '../../hal/json.js';
import { performScript } from '../../simulator/play-script/perform.js';
import { readScript } from '../../simulator/play-script/script-file.js';
import { TakeKeeper } from '../../simulator/play-script/take-keeper.js';
import { unpackInput } from '../../simulator/take.js';
import { loadBuiltLibrary } from '../built-library.js';
import { packageFile } from '../package-files.js';

export const GAMES = ['ironman', 'make-it-hit', 'mission', 'two-worlds', 'crossy'] as const;

export interface Recording {
  /** As built into dist/. */
  readonly game: Game;
  readonly seed: number;
  readonly storage: Json;
  /** One for each tick. */
  readonly samples: InputSample[];
}

/** Plays test/plays/NAME.play once. Its expectations must hold; its pictures are left to `test`. */
export async function loadRecording(name: string): Promise<Recording> {
  const game = await (await loadBuiltLibrary()).loadGame(name);
  const file = packageFile('test/plays', `${name}.play`);
  const keeper = new TakeKeeper();
  performScript(readScript(file), game, { judgeFrame: () => undefined, observers: [keeper] });
  const [take, ...others] = keeper.takes;
  if (take === undefined || others.length > 0) throw new Error(`${file} must have no reset`);
  const { seed, storage } = take.setup;
  return { game, seed, storage, samples: take.inputs.map(unpackInput) };
}
