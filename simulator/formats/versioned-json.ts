// What every JSON file that Boostercade keeps has in common: it names its format and its version.

import { messageOf } from '../../hal/input-error.js';
import { isJsonObject, type JsonObject } from '../../hal/json.js';

export type Decoded<Contents> =
  | ({ readonly kind: 'good' } & Contents)
  | { readonly kind: 'damaged'; readonly why: string }
  | { readonly kind: 'newer' };

export interface Header {
  readonly format: string;
  readonly version: number;
}

/**
 * @param name What such a file is, as in "not a save file".
 * @param read Is given a file of this version, and throws to say why it is damaged.
 */
export function decodeVersioned<Contents>(
  text: string,
  { format, version }: Header,
  name: string,
  read: (file: JsonObject) => Contents,
): Decoded<Contents> {
  try {
    const file: unknown = JSON.parse(text);
    if (!isJsonObject(file) || file.format !== format) throw new Error(`not ${name}`);
    if (typeof file.version === 'number' && file.version > version) return { kind: 'newer' };
    if (file.version !== version) throw new Error('no known version');
    return { kind: 'good', ...read(file) };
  } catch (error) {
    return { kind: 'damaged', why: error instanceof SyntaxError ? 'not JSON' : messageOf(error) };
  }
}
