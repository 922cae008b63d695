import { TICK_MS } from '../../../hal/constants.js';
import type { JsonObject } from '../../../hal/json.js';
import { Sprite } from '../../../hal/sprite.js';
import type { Box } from '../box.js';
import { frozen } from './frozen.js';
import {
  FLIP_CODES,
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  type MapContents,
  type PackedPicture,
  type TileData,
  type TilesetData,
} from './map-data.js';
import { unpackPicture } from './packing.js';
import type { Tile } from './public-types.js';
import { type Solidity, solidityOf } from './solidity.js';

/** What a game sees of a tile. Its fields are plain JSON, so that `inspect()` may hold it. */
export class PublicTile implements Tile {
  readonly id: number;
  readonly tileset: string;
  readonly type: string;
  readonly properties: JsonObject;
  readonly flippedX: boolean;
  readonly flippedY: boolean;
  readonly flippedDiagonally: boolean;
  readonly #kind: TileKind;

  constructor(kind: TileKind, data: TileData, tileset: string, flips: number) {
    this.id = data.id;
    this.tileset = tileset;
    this.type = data.type ?? '';
    this.properties = frozen(data.properties ?? {});
    this.flippedX = (flips & FLIP_X) !== 0;
    this.flippedY = (flips & FLIP_Y) !== 0;
    this.flippedDiagonally = (flips & FLIP_DIAGONAL) !== 0;
    this.#kind = kind;
    Object.freeze(this);
  }

  get kind(): TileKind {
    return this.#kind;
  }

  frameAt(ticks: number): Sprite {
    return this.#kind.frameAt(ticks);
  }
}

/** A tile with its flips: how it is drawn, and how it collides. */
export class TileKind {
  readonly tile: PublicTile;
  /** Where its picture is, from the top left of its cell. */
  readonly area: Readonly<Box>;
  /** Whether the picture covers its cell exactly. */
  readonly fitsCell: boolean;
  readonly isAnimated: boolean;
  /** Otherwise its layer decides. */
  readonly solidity: Solidity | undefined;
  readonly hasOwnShapes: boolean;
  /** What collides if it is solid, from the top left of its cell. */
  readonly shapes: readonly Readonly<Box>[];
  private readonly data: TileData;
  private readonly flips: number;
  private readonly unpacked = new Map<PackedPicture, Sprite>();
  private frame: Sprite | undefined;
  private frameTicks = 0;
  private view: DataView | undefined;

  constructor(
    readonly map: MapContents,
    code: number,
  ) {
    const { tileWidth, tileHeight } = map;
    const data = map.tiles[Math.floor(code / FLIP_CODES)] as TileData;
    const { name, offsetX, offsetY } = map.tilesets[data.tileset] as TilesetData;
    this.data = data;
    this.flips = code % FLIP_CODES;
    this.tile = new PublicTile(this, data, name, this.flips);

    const [across, down] = sizeOf(data.picture);
    const [width, height] = this.flips & FLIP_DIAGONAL ? [down, across] : [across, down];
    // A picture of another size than the grid's stands on the cell's bottom left.
    this.area = { x: offsetX, y: tileHeight - height + offsetY, width, height };
    this.fitsCell = width === tileWidth && height === tileHeight && !offsetX && !offsetY;
    this.isAnimated = data.animation !== undefined || 'frames' in data.picture;
    this.solidity = solidityOf(this.tile.type, this.tile.properties);
    this.hasOwnShapes = data.shapes !== undefined;
    this.shapes = data.shapes?.map((shape) => this.place(shape)) ?? [
      { x: 0, y: 0, width: tileWidth, height: tileHeight },
    ];
  }

  /** Its first frame's pixels. */
  get pixelView(): DataView {
    this.view ??= new DataView(this.frameAt(0).pixels.buffer);
    return this.view;
  }

  frameAt(ticks: number): Sprite {
    // A screen may hold hundreds of this tile, and all ask the same.
    if (this.frame === undefined || (this.isAnimated && ticks !== this.frameTicks)) {
      this.frame = this.findFrame(ticks);
      this.frameTicks = ticks;
    }
    return this.frame;
  }

  private findFrame(ticks: number): Sprite {
    const { animation, picture } = this.data;
    if ('frameAt' in picture) return picture.frameAt(ticks);
    if ('pixels' in picture) return picture;
    const index = animation?.[frameIndexAt(animation, ticks)]?.[0];
    const packed =
      index === undefined ? picture : (this.map.tiles[index]?.picture as PackedPicture);
    const sprite = this.unpacked.get(packed) ?? flip(unpackPicture(packed), this.flips);
    this.unpacked.set(packed, sprite);
    return sprite;
  }

  private place(shape: Box): Box {
    const { area, flips } = this;
    const { x, y, width, height } =
      flips & FLIP_DIAGONAL
        ? { x: shape.y, y: shape.x, width: shape.height, height: shape.width }
        : shape;
    return {
      x: area.x + (flips & FLIP_X ? area.width - x - width : x),
      y: area.y + (flips & FLIP_Y ? area.height - y - height : y),
      width,
      height,
    };
  }
}

function sizeOf(picture: TileData['picture']): readonly [number, number] {
  if ('frames' in picture) return sizeOf(picture.frames[0] as Sprite);
  return 'pixels' in picture ? [picture.width, picture.height] : [picture[0], picture[1]];
}

/** As in Tiled, an animation loops, unless it comes to a frame of 0 ms, where it stays. */
function frameIndexAt(animation: NonNullable<TileData['animation']>, ticks: number): number {
  let loopMs = 0;
  for (const [, durationMs] of animation) loopMs += durationMs || Infinity;
  let ms = (ticks * TICK_MS) % loopMs;
  let index = 0;
  for (const [, durationMs] of animation) {
    if (!(durationMs > 0 && ms >= durationMs)) break;
    ms -= durationMs;
    index++;
  }
  return Math.min(index, animation.length - 1);
}

/** In Tiled's order, the diagonal first. */
function flip(sprite: Sprite, flips: number): Sprite {
  const turned = flips & FLIP_DIAGONAL ? transpose(sprite) : sprite;
  const mirrored = flips & FLIP_X ? turned.flipX() : turned;
  return flips & FLIP_Y ? mirrored.flipY() : mirrored;
}

function transpose(sprite: Sprite): Sprite {
  const { width, height } = sprite;
  const pixels = sprite.pixels.map((_, at) => sprite.at(Math.floor(at / height), at % height));
  return new Sprite(height, width, pixels);
}
