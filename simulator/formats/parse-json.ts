import { abridge, InputError, messageOf } from '../../hal/input-error.js';
import { splitLines } from '../io/lines.js';

const MAX_CAUSE_LENGTH = 100;

/** An error, of the parser's or of `accept`, gets its line if it has one, and this `cure`. */
export function parseJson<Value>(
  text: string,
  file: string,
  cure: string,
  accept: (json: unknown) => Value,
): Value {
  try {
    return accept(JSON.parse(text));
  } catch (error) {
    const [, cause = '', offset] =
      /^(.*?)(?: in JSON at position (\d+).*)?$/s.exec(messageOf(error)) ?? [];
    const line =
      offset === undefined ? undefined : splitLines(text.slice(0, Number(offset))).length;
    throw new InputError(`${abridge(cause, MAX_CAUSE_LENGTH)}; ${cure}`, { file, line });
  }
}
