// Each game's recorded minute of busy play, as input that a benchmark can feed to any backend.

import type { Game } from '../../hal/game.js';
import type { InputSample } from '../../hal/input-sample.js';
import type { Json } from '../../hal/json.js';
import { unpackInput } from '../../simulator/core/input-log.js';
import { recordingFile, takeOf } from '../../test/bots/plays.js';
import { loadBuiltLibrary } from '../built-library.js';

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
  const take = takeOf(recordingFile(name), game);
  const { seed, storage } = take.setup;
  return { game, seed, storage, samples: take.inputs.map(unpackInput) };
}
