// Saves in a few words each, for a player to tell them apart. Only a game knows what its data means.

import { abridge } from '../../../hal/input-error.js';
import { isJsonObject, isSameJson, type Json, type JsonObject } from '../../../hal/json.js';
import { isImageSave } from '../../../hal/storage.js';

const MAX_LENGTH = 90;
const SHOWN_BYTES = 8;

/** What each has that is not in all of the others. */
export function summarise(saves: readonly Json[]): string[] {
  const memories = saves.map(bytesOf);
  const rivals = saves.filter((each) => each !== null);
  return saves.map((save, at) => {
    if (save === null) return 'nothing saved';
    if (isImageSave(save)) return describeMemory(memories[at] as string, memories);
    const words = differences(save, rivals, '').join('; ');
    return abridge(words || differences(save, [], '').join('; ') || 'empty', MAX_LENGTH);
  });
}

function differences(value: Json, rivals: readonly (Json | undefined)[], path: string): string[] {
  const isInAll = (has: (rival: Json) => boolean): boolean =>
    rivals.length > 0 && rivals.every((rival) => rival !== undefined && has(rival));
  if (isInAll((rival) => isSameJson(rival, value))) return [];
  if (isJsonObject(value)) {
    return Object.entries(value).flatMap(([key, field]) => {
      const theirs = rivals.map((rival) => (isJsonObject(rival) ? rival[key] : undefined));
      return differences(field, theirs, `${path} ${key}`.trim());
    });
  }
  const items = Array.isArray(value) ? value : [value];
  // A list of records, such as a best for each level, is long, and mostly the same in each save.
  const isShared = (item: Json): boolean =>
    typeof item === 'object' &&
    isInAll((rival) => Array.isArray(rival) && rival.some((each) => isSameJson(each, item)));
  const shown = items.filter((item) => !isShared(item)).map(wordsOf);
  if (shown.length < items.length) shown.push(`${items.length - shown.length} in common`);
  return [`${path && `${path}: `}${shown.join(', ') || 'none'}`];
}

function wordsOf(value: Json): string {
  return typeof value === 'object' && value !== null
    ? Object.values(value).map(wordsOf).join(' ')
    : String(value);
}

/** A character for each byte of an image's flash or EEPROM. */
function bytesOf(save: Json): string {
  try {
    const { sectors = [save] } = save as JsonObject;
    return (sectors as JsonObject[]).map(({ data }) => atob(data as string)).join('');
  } catch {
    return '';
  }
}

function describeMemory(bytes: string, rivals: readonly string[]): string {
  let at = 0;
  while (at < bytes.length && rivals.every((rival) => rival[at] === bytes[at])) at++;
  const hex = [...bytes.slice(at, at + SHOWN_BYTES)].map((byte) =>
    byte.charCodeAt(0).toString(16).padStart(2, '0'),
  );
  return `${bytes.length} bytes${hex.length > 0 ? `; from byte ${at}: ${hex.join(' ')}` : ''}`;
}
