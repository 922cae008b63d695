// A cel is one layer's part of one frame: pixels, a grid of tiles, or a link to another cel.

import type Aseprite from 'ase-parser';
import { InputError, quote } from '../../../hal/input-error.js';
import type { RgbaImage } from '../../io/png.js';
import { checkSize, MAX_PIXELS, type Size } from '../limits.js';
import {
  CHUNK,
  type Container,
  checkUnpackedSize,
  chunksOf,
  parseCel,
  parserOf,
} from './chunks.js';
import type { Layer } from './layers.js';

const CEL_TYPE = { raw: 0, link: 1, packed: 2, tiles: 3 };
/** Where each field is in a cel's chunk. */
const AT = { layer: 0, type: 7, zIndex: 9, link: 16, width: 16, height: 18, pixels: 20, tiles: 48 };
const TILESET_AT = { flags: 4, count: 8, width: 12, height: 14, name: 32 };
const [LINKS_TO_FILE, HOLDS_TILES] = [1, 2];
const TILE_BYTES = 4;

/** A cel that is not unpacked yet. */
export interface Cel {
  readonly zIndex: number;
  /** Its pixels and its bytes, as a measure of the work in drawing it. */
  readonly cost: number;
  /** `colours` are the frame's, each `0xRRGGBBAA`. */
  unpack(colours: readonly number[]): PlacedImage;
}

export interface PlacedImage extends RgbaImage {
  readonly left: number;
  readonly top: number;
  readonly opacity: number;
}

export class Cels {
  /** For each frame, by the layer's index. */
  private readonly chunks: readonly ReadonlyMap<number, Buffer>[];
  private readonly tilesets = new Map<number, Aseprite.Tileset>();
  private tilesetPixels = 0;

  constructor(private readonly container: Container) {
    this.chunks = container.frames.map(
      (frame) =>
        new Map(chunksOf(frame, CHUNK.cel).map((data) => [data.readUInt16LE(AT.layer), data])),
    );
  }

  find(frameNumber: number, layer: Layer): Cel | undefined {
    const own = this.chunks[frameNumber]?.get(layer.index);
    if (own === undefined) return undefined;
    const isLink = own.readUInt16LE(AT.type) === CEL_TYPE.link;
    const data = isLink ? this.chunks[own.readUInt16LE(AT.link)]?.get(layer.index) : own;
    const type = data?.readUInt16LE(AT.type);
    if (data === undefined || type === CEL_TYPE.link) {
      throw new Error(`a cel of frame ${frameNumber + 1} is linked to none`);
    }
    if (!Object.values(CEL_TYPE).includes(type as number)) {
      throw new Error(`a cel of frame ${frameNumber + 1} is of no known type`);
    }
    const [columns, rows] = [data.readUInt16LE(AT.width), data.readUInt16LE(AT.height)];
    if (columns * rows === 0) return undefined;
    const tileset = type === CEL_TYPE.tiles ? this.tilesetOf(layer) : undefined;
    const size = {
      width: columns * (tileset?.tileWidth ?? 1),
      height: rows * (tileset?.tileHeight ?? 1),
    };
    checkSize(size, 1, { file: this.container.file }, `a cel of the layer ${quote(layer.name)} is`);

    const unpack = (colours: readonly number[]): PlacedImage => {
      const { bytesPerPixel } = this.container;
      const neededBytes = columns * rows * (tileset ? TILE_BYTES : bytesPerPixel);
      const stored = data.subarray(tileset ? AT.tiles : AT.pixels);
      if (type !== CEL_TYPE.raw) checkUnpackedSize(stored, neededBytes);
      else if (stored.length < neededBytes) throw new Error('fewer pixels than their size needs');
      const cel = parseCel(data);
      const { xpos, ypos, opacity } = isLink ? parseCel(own) : cel;
      const rgba = tileset
        ? layTiles(cel, tileset, size, this.colourReader(tileset.rawTilesetData, layer, colours))
        : fill(size, this.colourReader(cel.rawCelData, layer, colours));
      return { ...size, data: rgba, left: xpos, top: ypos, opacity };
    };
    const cost = size.width * size.height + data.length;
    return { zIndex: own.readInt16LE(AT.zIndex), cost, unpack };
  }

  /** Gives a pixel as `0xRRGGBBAA`. */
  private colourReader(
    stored: Buffer | undefined,
    { isBackground }: Layer,
    colours: readonly number[],
  ): (pixel: number) => number {
    const { bytesPerPixel, transparentIndex } = this.container;
    const bytes = stored as Buffer;
    if (bytesPerPixel === 4) return (pixel) => bytes.readUInt32BE(4 * pixel);
    if (bytesPerPixel === 2) {
      return (pixel) => (bytes[2 * pixel] as number) * 0x1010100 + (bytes[2 * pixel + 1] as number);
    }
    return (pixel) => {
      const index = bytes[pixel] as number;
      return index === transparentIndex && !isBackground ? 0 : (colours[index] ?? 0);
    };
  }

  private tilesetOf({ name, tilesetIndex = -1 }: Layer): Aseprite.Tileset {
    const known = this.tilesets.get(tilesetIndex);
    if (known) return known;
    const { file, frames, bytesPerPixel } = this.container;
    const data = chunksOf(frames[0], CHUNK.tileset).find(
      (each) => each.readUInt32LE(0) === tilesetIndex,
    );
    if (data === undefined) throw new Error(`the layer ${quote(name)} has no tileset`);
    const flags = data.readUInt32LE(TILESET_AT.flags);
    if (!(flags & HOLDS_TILES)) {
      const problem = `the layer ${quote(name)} has an external tileset, which is not read`;
      throw new InputError(`${problem}; convert it to an ordinary layer`, { file });
    }
    const pixels =
      data.readUInt32LE(TILESET_AT.count) *
      data.readUInt16LE(TILESET_AT.width) *
      data.readUInt16LE(TILESET_AT.height);
    this.tilesetPixels += pixels;
    if (this.tilesetPixels > MAX_PIXELS) {
      const problem = `its tilesets pass the limit of ${MAX_PIXELS / 1e6} million pixels`;
      throw new InputError(`${problem}; use fewer tiles`, { file });
    }
    const lengthAt =
      TILESET_AT.name + 2 + data.readUInt16LE(TILESET_AT.name) + (flags & LINKS_TO_FILE ? 8 : 0);
    const packed = data.subarray(lengthAt + 4);
    if (data.readUInt32LE(lengthAt) > packed.length) throw new Error('a tileset is cut short');
    checkUnpackedSize(packed, pixels * bytesPerPixel);
    const tileset = parserOf(data).readTilesetChunk();
    this.tilesets.set(tilesetIndex, tileset);
    return tileset;
  }
}

function fill({ width, height }: Size, colourOf: (pixel: number) => number): Uint8Array {
  const view = new DataView(new ArrayBuffer(width * height * 4));
  for (let pixel = 0; pixel < width * height; pixel++) view.setUint32(4 * pixel, colourOf(pixel));
  return new Uint8Array(view.buffer);
}

/** A tileset's pixels are its tiles, one under another. */
function layTiles(
  { w: columns, rawCelData, tilemapMetadata }: Aseprite.Cel,
  { tileWidth, tileHeight, tileCount }: Aseprite.Tileset,
  size: Size,
  colourOf: (pixel: number) => number,
): Uint8Array {
  const masks = tilemapMetadata as NonNullable<typeof tilemapMetadata>;
  return fill(size, (pixel) => {
    const [across, down] = [pixel % size.width, Math.floor(pixel / size.width)];
    const cell = Math.floor(down / tileHeight) * columns + Math.floor(across / tileWidth);
    const tile = rawCelData.readUInt32LE(TILE_BYTES * cell);
    let [x, y] = [across % tileWidth, down % tileHeight];
    if (tile & masks.bitmaskForXFlip) x = tileWidth - 1 - x;
    if (tile & masks.bitmaskForYFlip) y = tileHeight - 1 - y;
    // Whatever the parser calls it, this is a flip about the diagonal.
    if (tile & masks.bitmaskFor90CWRotation) [x, y] = [y, x];
    const id = (tile & masks.bitmaskForTileId) >>> 0;
    const isInside = id < tileCount && x < tileWidth && y < tileHeight;
    return isInside ? colourOf((id * tileHeight + y) * tileWidth + x) : 0;
  });
}
