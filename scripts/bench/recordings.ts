// Each game's recorded minute of busy play, as input that a benchmark can feed to any backend.

import type { Game } from '../../hal/game.js';
import type { InputSample } from '../../hal/input-sample.js';
import type { Json } from '../../hal/json.js';
import { unpackInput } from '../../simulator/core/input-log.js';
import { logOf, recordingFile } from '../../test/bots/plays.js';
import { loadBuiltLibrary } from '../built-library.js';

export interface Recording {
  /** As built into dist/. */
  readonly game: Game;
  readonly seed: number;
  readonly storage: Json;
  readonly level?: Json;
  /** One for each tick. */
  readonly samples: InputSample[];
}

/** Plays test/plays/NAME.play once. Its expectations must hold; its pictures are left to `test`. */
export async function loadRecording(name: string): Promise<Recording> {
  const game = await (await loadBuiltLibrary()).loadGame(name);
  const log = logOf(recordingFile(name), game);
  const { seed, storage } = log.setup;
  return { game, seed, storage, samples: log.inputs.map(unpackInput) };
}
