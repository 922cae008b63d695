// A tile layer's global IDs, in each of the forms that Tiled saves them.

import { gunzipSync, inflateSync } from 'node:zlib';
import type { Box } from '../../../firmware/kit/box.js';
import { counted, errorCode, InputError, quote } from '../../../hal/input-error.js';
import { splitLines } from '../../io/lines.js';
import { describeSize, type Size } from '../limits.js';
import { type Budget, MAX_DISTANCE_PX, MAX_SIDE_CELLS } from './limits.js';
import { describe, type Part, SAVE_AGAIN, type Value } from './part.js';
import { MAX_GID } from './tilesets.js';

const GID_BYTES = 4;
const CHANGE_FORMAT =
  'in Tiled, open Map > Map Properties, and set Tile Layer Format to CSV or Base64 (zlib compressed)';

/** A rectangle of cells: a whole layer, or one chunk of an infinite map. */
export interface Patch extends Box {
  readonly gids: Uint32Array;
  readonly part: Part;
}

export function readPatches(layer: Part, map: Size, budget: Budget): Patch[] {
  const isChunked = layer.has('chunks');
  return (isChunked ? layer.parts('chunks') : [layer]).map((part) => {
    const x = part.whole('x', -MAX_DISTANCE_PX, MAX_DISTANCE_PX, 0);
    const y = part.whole('y', -MAX_DISTANCE_PX, MAX_DISTANCE_PX, 0);
    const width = part.whole('width', 0, MAX_SIDE_CELLS, map.width);
    const height = part.whole('height', 0, MAX_SIDE_CELLS, map.height);
    budget.spend('cells', width * height, part.place);
    const gids = readGids(layer, part, width * height);
    if (gids.length === width * height) return { x, y, width, height, gids, part };
    const size = `${describeSize({ width, height })} needs ${width * height}`;
    const problem = `${nameOf(layer)} has ${counted(gids.length, 'cell')}, and ${size}`;
    throw part.error('data', `${problem}; ${SAVE_AGAIN}`);
  });
}

export const nameOf = (layer: Part): string => `the layer ${quote(layer.text('name'))}`;

/** An infinite map's empty layer has no chunks, and in XML nothing to show that it might have. */
export const hasNoCells = (layer: Part): boolean => {
  const data = layer.get('data') ?? '';
  return !layer.has('chunks') && typeof data === 'string' && data.trim() === '';
};

function readGids(layer: Part, part: Part, count: number): Uint32Array {
  const data = part.get('data');
  if (Array.isArray(data)) return fromList(data, part);
  if (typeof data !== 'string') throw part.wrong('data', 'a list of tiles');
  const encoding = layer.text('encoding') || 'csv';
  if (encoding === 'csv') return fromCsv(data, part);
  if (encoding === 'base64') return fromBase64(data, layer, part, count);
  throw layer.error(
    'encoding',
    `the encoding ${quote(encoding)} is not supported; ${CHANGE_FORMAT}`,
  );
}

/** Some tools write a flipped tile's ID as a negative number, with the same 32 bits. */
function toGid(value: Value): number | undefined {
  const gid = typeof value === 'string' && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value;
  const isGid = typeof gid === 'number' && Number.isInteger(gid);
  return isGid && gid >= -(2 ** 31) && gid <= MAX_GID ? gid : undefined;
}

const notATile = (value: Value): string =>
  `${describe(value)} is not a tile's number; ${SAVE_AGAIN}`;

function fromList(values: readonly Value[], part: Part): Uint32Array {
  const gids = new Uint32Array(values.length);
  for (const [at, value] of values.entries()) {
    const gid = toGid(value);
    if (gid === undefined) throw part.error('data', notATile(value));
    gids[at] = gid;
  }
  return gids;
}

function fromCsv(text: string, part: Part): Uint32Array {
  // Each takes a digit and a comma at least.
  const gids = new Uint32Array((text.length + 1) >> 1);
  let count = 0;
  for (const { 0: word, index } of text.matchAll(/[^\s,]+/g)) {
    const gid = toGid(word);
    if (gid === undefined) {
      const { file, line = 1 } = part.placeOf('data');
      const linesBefore = splitLines(text.slice(0, index)).length - 1;
      throw new InputError(notATile(word), { file, line: line + linesBefore });
    }
    gids[count++] = gid;
  }
  return gids.slice(0, count);
}

function fromBase64(text: string, layer: Part, part: Part, count: number): Uint32Array {
  const compression = layer.text('compression');
  const inflate = compression === 'zlib' ? inflateSync : compression === 'gzip' && gunzipSync;
  if (compression !== '' && !inflate) {
    const name = compression === 'zstd' ? 'Zstandard' : quote(compression);
    throw layer.error('compression', `${name} compression is not supported; ${CHANGE_FORMAT}`);
  }
  const damaged = (how: string): InputError =>
    part.error('data', `the cells of ${nameOf(layer)} ${how}; save the map again from Tiled`);
  if (/[^\w\s+/=-]/.test(text)) throw damaged('are not valid Base64');
  let bytes = Buffer.from(text, 'base64');
  try {
    if (inflate) bytes = inflate(bytes, { maxOutputLength: Math.max(count * GID_BYTES, 1) });
  } catch (error) {
    const isTooLong = errorCode(error) === 'ERR_BUFFER_TOO_LARGE';
    throw damaged(isTooLong ? `are more than its ${count}` : `are damaged ${compression} data`);
  }
  if (bytes.length % GID_BYTES !== 0) throw damaged('end partway through one');
  const gids = new Uint32Array(bytes.length / GID_BYTES);
  for (let at = 0; at < gids.length; at++) gids[at] = bytes.readUInt32LE(at * GID_BYTES);
  return gids;
}
