// What a `TileMap` hands to a game.

import type { JsonObject } from '../../../hal/json.js';
import type { Sprite } from '../../../hal/sprite.js';
import type { Box } from '../box.js';

/** Something placed on one of a map's object layers. (x, y) is its top left, in pixels. */
export interface MapObject extends Box {
  readonly id: number;
  readonly name: string;
  /** Its Class in Tiled, or else its tile's. */
  readonly type: string;
  /** Its custom properties, over those of its template and its tile. */
  readonly properties: JsonObject;
  readonly layer: string;
  readonly shape:
    | 'rectangle'
    | 'ellipse'
    | 'capsule'
    | 'point'
    | 'polygon'
    | 'polyline'
    | 'text'
    | 'tile';
  readonly visible: boolean;
  /** Degrees clockwise, about the box's middle. */
  readonly rotation: number;
  /** A polygon's or a polyline's corners on the map. They are already rotated, and the box holds them. */
  readonly points?: readonly { readonly x: number; readonly y: number }[];
  readonly text?: string;
  readonly tile?: Tile;
}

/** One picture of a tileset, with what the map says of it. It never changes. */
export interface Tile {
  /** Its ID within its tileset, as Tiled shows it. */
  readonly id: number;
  readonly tileset: string;
  /** Its Class in Tiled, or `''`. */
  readonly type: string;
  readonly properties: JsonObject;
  readonly flippedX: boolean;
  readonly flippedY: boolean;
  /** Whether x and y are swapped, before the other two flips. Tiled turns a tile this way. */
  readonly flippedDiagonally: boolean;
  /** Its picture, flipped, this many ticks after its animation began. */
  frameAt(ticks: number): Sprite;
}

/** A tile on the map. The box is its cell, in pixels. */
export interface PlacedTile extends Box {
  readonly column: number;
  readonly row: number;
  readonly layer: string;
  readonly tile: Tile;
}

/** The sides of a box that were stopped. */
export interface Hits {
  left: boolean;
  right: boolean;
  up: boolean;
  down: boolean;
}
