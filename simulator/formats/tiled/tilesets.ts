// Cuts tilesets into tiles, and finds the tile that a global ID means.

import type { Box } from '../../../firmware/kit/box.js';
import {
  FLIP_CODES,
  type PackedPicture,
  type TileData,
  type TilesetData,
} from '../../../firmware/kit/tiles/map-data.js';
import { packRuns } from '../../../firmware/kit/tiles/packing.js';
import { solidityOf } from '../../../firmware/kit/tiles/solidity.js';
import { counted, locate, quote } from '../../../hal/input-error.js';
import { describeSize, MAX_SIDE_PX } from '../limits.js';
import { boundsOf, outlineOf } from './outline.js';
import { Part } from './part.js';
import { readProperties } from './properties.js';
import type { Slots, Sources } from './sources.js';

export const MAX_GID = 0xffff_ffff;
/** A global ID's top three bits are its flips, in a tile code's order. The next is for hexagons. */
const FLIPS_SHIFT = 29;
const ID_MASK = 0x0fff_ffff;

/** From a tile's ID in its tileset to its index in the map's tiles. */
type IndexById = ReadonlyMap<number, number>;

/** Gives a global ID's tile code, or -1 if no tileset has it. */
export type CodeOf = (gid: number) => number;

/** All the tiles of a map, and of its templates. */
export class Tilesets {
  readonly tilesets: TilesetData[] = [];
  readonly tiles: TileData[] = [];
  private readonly parts: Part[] = [];
  private readonly known = new Map<Part, IndexById>();

  constructor(private readonly sources: Sources) {}

  /** @param references Each has a `firstgid`, and is a tileset or names the file of one. */
  numbering(references: readonly Part[]): CodeOf {
    const ranges = references
      .map((each) => ({ firstGid: each.whole('firstgid', 1, ID_MASK), indexById: this.load(each) }))
      .sort((one, other) => one.firstGid - other.firstGid);
    const codes = new Map<number, number>();
    return (gid) => {
      const id = gid & ID_MASK;
      let code = codes.get(id);
      if (code === undefined) {
        const range = ranges.filter(({ firstGid }) => firstGid <= id).at(-1);
        const index = range?.indexById.get(id - range.firstGid);
        if (index === undefined) return -1;
        code = index * FLIP_CODES;
        codes.set(id, code);
      }
      return code + (gid >>> FLIPS_SHIFT);
    };
  }

  tileOf(code: number): TileData {
    return this.tiles[Math.floor(code / FLIP_CODES)] as TileData;
  }

  tilesetOf(code: number): Part {
    return this.parts[this.tileOf(code).tileset] as Part;
  }

  private load(reference: Part): IndexById {
    const isExternal = reference.has('source');
    const part = isExternal ? this.sources.document(reference, 'source', 'tileset') : reference;
    const indexById = this.known.get(part) ?? this.read(part);
    this.known.set(part, indexById);
    return indexById;
  }

  private read(part: Part): IndexById {
    const details = detailsOf(part);
    const pictures = part.text('image') ? this.cutSheet(part) : this.collect(details);
    const indexById = new Map([...pictures.keys()].map((id, at) => [id, this.tiles.length + at]));
    const offset = part.part('tileoffset');
    const tileset = this.tilesets.length;
    this.parts.push(part);
    this.tilesets.push({
      name: part.text('name'),
      offsetX: Math.round(offset?.number('x', 0) ?? 0),
      offsetY: Math.round(offset?.number('y', 0) ?? 0),
    });
    const slanted: Part[] = [];
    for (const [id, picture] of pictures) {
      const detail = details.get(id);
      this.tiles.push({
        id,
        tileset,
        picture,
        ...(detail && describe(detail, indexById, slanted)),
      });
    }
    if (slanted[0]) {
      const problem = `${counted(slanted.length, 'collision shape')} here cannot be followed`;
      const rule = 'a slope or a curve blocks as the box around it';
      const cure = "use upright rectangles in Tiled's Tile Collision Editor";
      this.sources.warn(locate(`${problem}: ${rule}; ${cure}`, slanted[0].place));
    }
    return indexById;
  }

  private cutSheet(part: Part): Map<number, PackedPicture> {
    const width = part.whole('tilewidth', 1, MAX_SIDE_PX);
    const height = part.whole('tileheight', 1, MAX_SIDE_PX);
    const margin = part.whole('margin', 0, MAX_SIDE_PX, 0);
    const spacing = part.whole('spacing', 0, MAX_SIDE_PX, 0);
    const sheet = this.sources.picture(part);
    const fitting = (sheetPx: number, tilePx: number): number =>
      Math.max(Math.floor((sheetPx - margin + spacing) / (tilePx + spacing)), 0);
    const [columns, rows] = [fitting(sheet.width, width), fitting(sheet.height, height)];
    const savedColumns = part.number('columns', 0);
    // Every ID past the first row would mean another tile.
    if (savedColumns > 0 && savedColumns !== columns) {
      const problem = `${quote(part.text('image'))} is now ${counted(columns, 'tile')} wide`;
      const cure = 'open the map in Tiled, let it adjust the tiles, and save all';
      throw part.error('columns', `${problem}, and was ${savedColumns} for this tileset; ${cure}`);
    }
    this.sources.budget.spend('tiles', columns * rows, part.place);
    const pictures = new Map<number, PackedPicture>();
    for (let id = 0; id < columns * rows; id++) {
      const x = margin + (id % columns) * (width + spacing);
      const y = margin + Math.floor(id / columns) * (height + spacing);
      pictures.set(id, cut(sheet, { x, y, width, height }, part, this.sources));
    }
    return pictures;
  }

  /** A collection of images, where each tile names its own. */
  private collect(details: ReadonlyMap<number, Part>): Map<number, PackedPicture> {
    const pictures = new Map<number, PackedPicture>();
    for (const [id, tile] of details) {
      if (tile.text('image') === '') continue;
      this.sources.budget.spend('tiles', 1, tile.place);
      const image = this.sources.picture(tile);
      const [x, y] = [tile.whole('x', 0, MAX_SIDE_PX, 0), tile.whole('y', 0, MAX_SIDE_PX, 0)];
      const width = tile.whole('width', 0, MAX_SIDE_PX, 0) || image.width;
      const height = tile.whole('height', 0, MAX_SIDE_PX, 0) || image.height;
      if (x + width > image.width || y + height > image.height) {
        const problem = `tile ${id} reaches past its picture, which is ${describeSize(image)}`;
        throw tile.error('width', `${problem}; correct its Image Rect in Tiled`);
      }
      pictures.set(id, cut(image, { x, y, width, height }, tile, this.sources));
    }
    return pictures;
  }
}

export function cut(image: Slots, area: Box, owner: Part, { budget }: Sources): PackedPicture {
  const { x, y, width, height } = area;
  budget.spend('cutPixels', width * height, owner.place);
  const slots = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (y + row) * image.width + x;
    slots.set(image.slots.subarray(start, start + width), row * width);
  }
  return [width, height, packRuns(slots)];
}

/** What a tileset says of its tiles, by ID. */
function detailsOf(tileset: Part): Map<number, Part> {
  const tiles = tileset.get('tiles');
  const details = new Map(
    tiles instanceof Part
      ? keyedById(tiles)
      : tileset.parts('tiles').map((tile) => [tile.whole('id', 0, ID_MASK), tile]),
  );
  for (const [id, properties] of keyedById(tileset.part('tileproperties'))) {
    const tile = details.get(id) ?? new Part(properties.place);
    tile.set('properties', properties);
    details.set(id, tile);
  }
  return details;
}

/** Before Tiled 1.2, JSON had tiles and their properties in two objects, whose keys were IDs. */
function keyedById(table: Part | undefined): [number, Part][] {
  return [...(table?.fields.keys() ?? [])].flatMap((key) => {
    const part = table?.part(key);
    return part && /^\d{1,8}$/.test(key) ? [[Number(key), part]] : [];
  });
}

/** @param slanted Gets the collision shapes that are not boxes. */
function describe(tile: Part, indexById: IndexById, slanted: Part[]): Partial<TileData> {
  const type = tile.className;
  const properties = readProperties(tile);
  const animation = tile.parts('animation').map((frame) => {
    const id = frame.whole('tileid', 0, ID_MASK);
    const index = indexById.get(id);
    if (index !== undefined) return [index, frame.whole('duration', 0, MAX_GID)] as const;
    const cure = "correct it in Tiled's Tile Animation Editor";
    throw frame.error('tileid', `this frame is tile ${id}, which the tileset lacks; ${cure}`);
  });
  const shapes = (tile.part('objectgroup')?.parts('objects') ?? []).flatMap((object) => {
    const outline = outlineOf(object);
    const box = boundsOf(outline);
    if (box.width === 0 && box.height === 0) return [];
    if (!outline.isBox && solidityOf(type, properties) !== 'none') slanted.push(object);
    return [box];
  });
  return {
    ...(type !== '' && { type }),
    ...(Object.keys(properties).length > 0 && { properties }),
    ...(animation.length > 0 && { animation }),
    ...(shapes.length > 0 && { shapes }),
  };
}
