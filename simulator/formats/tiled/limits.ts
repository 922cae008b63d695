import { InputError, type Place } from '../../../hal/input-error.js';
import { MIB } from '../../io/read-file.js';

export const MAX_FILE_BYTES = 32 * MIB;
// These two are of a file's XML elements, or of its JSON objects and lists.
export const MAX_PARTS = 500_000;
export const MAX_NESTING = 64;
export const MAX_SIDE_CELLS = 16_384;
export const MAX_TILE_SIDE_PX = 1024;
/** Of any position or offset. It keeps all sums of them exact. */
export const MAX_DISTANCE_PX = 100_000_000;

/** Each is for a map together with all the files that it names. */
const TOTALS = {
  cells: [8_388_608, 'cells in all its tile layers', 'make it smaller, or merge some layers'],
  layers: [256, 'layers', 'merge some'],
  tilesets: [256, 'tilesets', 'remove some'],
  tiles: [65_536, 'tiles in all its tilesets', 'remove a tileset, or make its tiles larger'],
  pixels: [16_777_216, 'pixels in all its pictures', 'remove a picture, or crop it'],
  cutPixels: [16_777_216, 'pixels in all its tiles and image layers', 'use fewer'],
  characters: [16_777_216, 'characters of objects and properties', 'split it into several maps'],
} as const;

/** Counts what a map takes, so that it is refused before that is allocated. */
export class Budget {
  private readonly spent = new Map<keyof typeof TOTALS, number>();

  spend(kind: keyof typeof TOTALS, amount: number, place: Place): void {
    const [limit, what, cure] = TOTALS[kind];
    const total = (this.spent.get(kind) ?? 0) + amount;
    this.spent.set(kind, total);
    if (total <= limit) return;
    throw new InputError(`a map may have ${limit.toLocaleString('en-US')} ${what}; ${cure}`, place);
  }
}

export function tooMany(place: Place): InputError {
  const problem = `it has more than the limit of ${MAX_PARTS.toLocaleString('en-US')} elements`;
  const cure = 'use fewer objects, and in Map > Map Properties any Tile Layer Format but XML';
  return new InputError(`${problem}; ${cure}`, place);
}

export function tooDeep(place: Place): InputError {
  const problem = `it is nested deeper than the limit of ${MAX_NESTING} levels`;
  return new InputError(`${problem}; use fewer groups within groups`, place);
}
