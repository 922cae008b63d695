// A game's storage as text, the same in a file and in a browser.

import { crc32Hex } from '../../hal/crc32.js';
import { messageOf } from '../../hal/input-error.js';
import { canonicalJson, isJsonObject, type Json } from '../../hal/json.js';
import { IMAGE_STORAGE_LIMIT_BYTES, toStorable } from '../../hal/storage.js';

const FORMAT = 'boostercade-save';
const VERSION = 1;

export type DecodedSave =
  | { readonly kind: 'good'; readonly data: Json; readonly savedAtMs?: number | undefined }
  | { readonly kind: 'damaged'; readonly why: string }
  | { readonly kind: 'newer' };

/** @param savedAtMs Only helps a player to tell saves apart, so a reader may ignore it. */
export function encodeSave(game: string, data: Json, savedAtMs?: number): string {
  const savedAt = savedAtMs === undefined ? undefined : new Date(savedAtMs);
  const save = { format: FORMAT, version: VERSION, game, savedAt, checksum: checksum(data), data };
  return `${JSON.stringify(save, null, 2)}\n`;
}

export function decodeSave(text: string): DecodedSave {
  try {
    return interpret(JSON.parse(text));
  } catch (error) {
    return { kind: 'damaged', why: error instanceof SyntaxError ? 'not JSON' : messageOf(error) };
  }
}

function interpret(save: unknown): DecodedSave {
  if (!isJsonObject(save) || save.format !== FORMAT) throw new Error('not a save file');
  if (typeof save.version === 'number' && save.version > VERSION) return { kind: 'newer' };
  if (save.version !== VERSION) throw new Error('no known version');
  if (save.data === undefined) throw new Error('no data');
  // A save does not say which kind of program it is from. A HAL game checks its own, lower limit.
  const data = toStorable(save.data, IMAGE_STORAGE_LIMIT_BYTES);
  if (save.checksum !== undefined && save.checksum !== checksum(data)) {
    throw new Error('wrong checksum; to edit a save, delete its "checksum" line');
  }
  const savedAtMs = typeof save.savedAt === 'string' ? Date.parse(save.savedAt) : Number.NaN;
  return { kind: 'good', data, ...(savedAtMs > 0 && { savedAtMs }) };
}

function checksum(data: Json): string {
  return crc32Hex(new TextEncoder().encode(canonicalJson(data)));
}
