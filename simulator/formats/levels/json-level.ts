import { copyJson, type Json } from '../../../hal/json.js';
import { MIB, readText } from '../../io/read-file.js';
import { parseJson } from '../parse-json.js';

const MAX_FILE_BYTES = MIB;

/** A level for a user's own game, which can be any JSON. */
export function readJsonLevel(file: string): Json {
  const cure = 'a level for your own game is plain JSON';
  return parseJson(readText(file, MAX_FILE_BYTES), file, cure, (json) =>
    copyJson(json, 'the level'),
  );
}
