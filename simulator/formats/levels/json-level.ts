import { abridge, InputError, messageOf } from '../../../hal/input-error.js';
import { copyJson, type Json } from '../../../hal/json.js';
import { splitLines } from '../../io/lines.js';
import { MIB, readText } from '../../io/read-file.js';

const MAX_FILE_BYTES = MIB;
const MAX_CAUSE_LENGTH = 100;

/** A level for a user's own game, which can be any JSON. */
export function readJsonLevel(file: string): Json {
  const text = readText(file, MAX_FILE_BYTES);
  try {
    return copyJson(JSON.parse(text), 'the level');
  } catch (error) {
    const [, cause = '', offset] =
      /^(.*?)(?: in JSON at position (\d+).*)?$/s.exec(messageOf(error)) ?? [];
    const line =
      offset === undefined ? undefined : splitLines(text.slice(0, Number(offset))).length;
    const problem = `${abridge(cause, MAX_CAUSE_LENGTH)}; a level for your own game is plain JSON`;
    throw new InputError(problem, { file, line });
  }
}
