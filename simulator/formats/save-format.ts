// A game's storage as text, the same in a file and in a browser.

import { crc32Hex } from '../../hal/crc32.js';
import { canonicalJson, type Json, type JsonObject } from '../../hal/json.js';
import { IMAGE_STORAGE_LIMIT_BYTES, toStorable } from '../../hal/storage.js';
import { type Decoded, decodeVersioned } from './versioned-json.js';

const HEADER = { format: 'boostercade-save', version: 1 };

interface Save {
  readonly data: Json;
  readonly savedAtMs?: number | undefined;
}

/** @param savedAtMs Only helps a player to tell saves apart, so a reader may ignore it. */
export function encodeSave(game: string, data: Json, savedAtMs?: number): string {
  const savedAt = savedAtMs === undefined ? undefined : new Date(savedAtMs);
  const save = { ...HEADER, game, savedAt, checksum: checksum(data), data };
  return `${JSON.stringify(save, null, 2)}\n`;
}

export function decodeSave(text: string): Decoded<Save> {
  return decodeVersioned(text, HEADER, 'a save file', readSave);
}

function readSave(save: JsonObject): Save {
  if (save.data === undefined) throw new Error('no data');
  // A save does not say which kind of program it is from. A HAL game checks its own, lower limit.
  const data = toStorable(save.data, IMAGE_STORAGE_LIMIT_BYTES);
  if (save.checksum !== undefined && save.checksum !== checksum(data)) {
    throw new Error('wrong checksum; to edit a save, delete its "checksum" line');
  }
  const savedAtMs = typeof save.savedAt === 'string' ? Date.parse(save.savedAt) : Number.NaN;
  return { data, ...(savedAtMs > 0 && { savedAtMs }) };
}

function checksum(data: Json): string {
  return crc32Hex(new TextEncoder().encode(canonicalJson(data)));
}
