// A map as its reader or `mapFromRows` gives it to `TileMap`. From a file, all of it is plain JSON.

import type { JsonObject } from '../../../hal/json.js';
import type { Sprite } from '../../../hal/sprite.js';
import type { Animation } from '../animation.js';
import type { Box } from '../box.js';
import type { MapObject } from './public-types.js';

/** A map as it was made, which never changes. Import a `.tmj` or `.tmx` file to get one. */
export interface MapData {
  readonly kind: 'tile map';
  /** @internal */
  readonly contents: MapContents;
}

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
}

export interface MapContents extends Grid {
  readonly properties: JsonObject;
  /** Such as `right-down`: the way along a row, then from row to row. It shows where tiles overlap. */
  readonly renderOrder: string;
  readonly tilesets: readonly TilesetData[];
  readonly tiles: readonly TileData[];
  /** From the back to the front. */
  readonly layers: readonly LayerData[];
  readonly objects: readonly ObjectData[];
}

export interface TilesetData {
  readonly name: string;
  readonly offsetX: number;
  readonly offsetY: number;
}

/** Slots, as `packRuns` gives them. */
export type PackedPicture = readonly [width: number, height: number, runs: string];

export interface TileData {
  readonly id: number;
  /** An index into the map's tilesets. */
  readonly tileset: number;
  readonly picture: PackedPicture | Sprite | Animation;
  readonly type?: string;
  readonly properties?: JsonObject;
  /** Each frame is the picture of another of the map's tiles, by its index. */
  readonly animation?: readonly (readonly [tile: number, durationMs: number])[];
  /** What collides, from the picture's top left. */
  readonly shapes?: readonly Box[];
}

/** A tile code is `FLIP_CODES` times an index into the map's tiles, plus any of these. */
export const FLIP_X = 4;
export const FLIP_Y = 2;
/** It swaps x and y, before the other two apply. */
export const FLIP_DIAGONAL = 1;
export const FLIP_CODES = 8;

export interface LayerData {
  /** Its own name, then those of the groups that it is in, from the nearest. */
  readonly names: readonly string[];
  /** The index in `names` of the first that is hidden, or -1. */
  readonly hiddenAt: number;
  readonly type: string;
  readonly properties: JsonObject;
  /** Where it is while the middle of the view is at (0, 0). Only parallax makes that matter. */
  readonly offsetX: number;
  readonly offsetY: number;
  readonly parallaxX: number;
  readonly parallaxY: number;
  /** For a tile layer. */
  readonly cells?: PackedCells;
  /** For an image layer. */
  readonly image?: {
    readonly picture: PackedPicture;
    readonly repeatsX: boolean;
    readonly repeatsY: boolean;
  };
}

export interface PackedCells {
  /** The code of each tile that the layer uses. */
  readonly codes: readonly number[];
  /** Squares of cells, across and then down. A cell is 0 if empty, or else 1 more than an index into `codes`. */
  readonly blocks: readonly string[];
}

export interface ObjectData extends Omit<MapObject, 'tile'> {
  readonly tileCode?: number;
}
