// Writes small Aseprite files, and the JSON of exported sheets.

import { deflateSync } from 'node:zlib';

export interface CelSpec {
  /** Default: 0. */
  layer?: number;
  x?: number;
  y?: number;
  /** Default: the sprite's. */
  width?: number;
  opacity?: number;
  zIndex?: number;
  /** Row by row: indexes, `0xVVAA` greys or `0xRRGGBBAA` colours, by the depth. */
  pixels?: ArrayLike<number>;
  isRaw?: boolean;
  /** The frame whose cel this is linked to. */
  link?: number;
  /** For a tilemap layer. The top three bits of each flip it in x, in y and about the diagonal. */
  tiles?: number[];
}

export interface AsepriteSpec {
  width: number;
  height: number;
  /** Default: 8, which is indexed. */
  depth?: 8 | 16 | 32;
  /** Each `0xRRGGBB`. */
  palette?: readonly number[];
  /** Default: 0. */
  transparentIndex?: number;
  /** 1 is for layers' opacity, 2 for groups that are drawn apart, and 4 for UUIDs. Default: 1. */
  flags?: number;
  /** Back to front. `flags` has 1 for visible, 8 for background and 64 for reference. */
  layers?: {
    name?: string;
    flags?: number;
    kind?: 'image' | 'group' | 'tilemap';
    level?: number;
    blendMode?: number;
    opacity?: number;
  }[];
  /** `pixels` is short for one cel that fills the sprite. `chunks` are added as they are. */
  frames: {
    durationMs?: number;
    pixels?: ArrayLike<number>;
    cels?: CelSpec[];
    chunks?: Buffer[];
  }[];
  tags?: { name: string; from: number; to: number; direction?: Direction; repeat?: number }[];
  /** Square tiles, one under another. */
  tileset?: { side: number; pixels: number[] };
}

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;
type Direction = (typeof DIRECTIONS)[number];

/** Little-endian, and negative numbers too. */
export const numbersOf = (size: number, ...values: number[]): Buffer =>
  Buffer.from(
    values.flatMap((value) => Array.from({ length: size }, (_, at) => (value >> (8 * at)) & 0xff)),
  );
const u8 = (...values: number[]): Buffer => numbersOf(1, ...values);
const u16 = (...values: number[]): Buffer => numbersOf(2, ...values);
const u32 = (...values: number[]): Buffer => numbersOf(4, ...values);
const zeros = (count: number): Buffer => Buffer.alloc(count);
const text = (words: string): Buffer =>
  Buffer.concat([u16(Buffer.byteLength(words)), Buffer.from(words)]);

function withLength(...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([u32(4 + body.length), body]);
}

export const asepriteChunk = (type: number, ...parts: Buffer[]): Buffer =>
  withLength(u16(type), ...parts);

/** Sets some colours of a palette of `size`, from index `first`. */
export const paletteChunk = (
  colours: readonly number[],
  first = 0,
  size = colours.length,
): Buffer =>
  asepriteChunk(
    0x2019,
    u32(size, first, first + colours.length - 1, 0, 0),
    ...colours.map((rgb) => u8(0, 0, rgb >> 16, rgb >> 8, rgb, 255)),
  );

export function asepriteOf(spec: AsepriteSpec): Buffer {
  const { width, height, depth = 8, palette = [], flags = 1, frames } = spec;
  const pack = (pixels: ArrayLike<number>): Buffer =>
    Buffer.concat(Array.from(pixels, (value) => numbersOf(depth / 8, value).reverse()));

  function celChunk(cel: CelSpec): Buffer {
    const { layer = 0, x = 0, y = 0, opacity = 255, zIndex = 0, pixels = [], link, tiles } = cel;
    const type = link !== undefined ? 1 : tiles ? 3 : cel.isRaw ? 0 : 2;
    const start = [u16(layer, x, y), u8(opacity), u16(type, zIndex), zeros(5)];
    if (link !== undefined) return asepriteChunk(0x2005, ...start, u16(link));
    const columns = cel.width ?? width;
    const masks = u32(0x1fffffff, 0x80000000, 0x40000000, 0x20000000);
    const data = tiles
      ? [u16(32), masks, zeros(10), deflateSync(u32(...tiles))]
      : [cel.isRaw ? pack(pixels) : deflateSync(pack(pixels))];
    return asepriteChunk(
      0x2005,
      ...start,
      u16(columns, (tiles ?? pixels).length / columns),
      ...data,
    );
  }

  const opening = [
    ...(palette.length > 0 ? [paletteChunk(palette)] : []),
    ...(spec.tileset ? [tilesetChunk(spec.tileset, pack)] : []),
    ...layerChunks(spec),
    ...(spec.tags ? [tagsChunk(spec.tags)] : []),
  ];
  const body = frames.map(
    ({ durationMs = 100, pixels, cels = pixels ? [{ pixels }] : [], chunks = [] }, at) => {
      const all = [...(at === 0 ? opening : []), ...chunks, ...cels.map(celChunk)];
      return withLength(u16(0xf1fa, all.length, durationMs, 0), u32(all.length), ...all);
    },
  );
  return withLength(
    u16(0xa5e0, frames.length, width, height, depth),
    u32(flags),
    u16(100),
    u32(0, 0, spec.transparentIndex ?? 0),
    u16(palette.length),
    u8(1, 1),
    u16(0, 0, 16, 16),
    zeros(84),
    ...body,
  );
}

function layerChunks({ layers = [{}], flags: fileFlags = 1 }: AsepriteSpec): Buffer[] {
  return layers.map(
    ({ name = 'Layer', flags = 3, kind = 'image', level = 0, blendMode = 0, opacity = 255 }) =>
      asepriteChunk(
        0x2004,
        u16(flags, ['image', 'group', 'tilemap'].indexOf(kind), level, 0, 0, blendMode),
        u32(opacity),
        text(name),
        zeros(kind === 'tilemap' ? 4 : 0),
        Buffer.alloc(fileFlags & 4 ? 16 : 0, 0xab),
      ),
  );
}

function tagsChunk(tags: NonNullable<AsepriteSpec['tags']>): Buffer {
  const entries = tags.flatMap(({ name, from, to, direction = 'forward', repeat = 0 }) => [
    u16(from, to),
    u8(DIRECTIONS.indexOf(direction)),
    u16(repeat),
    zeros(10),
    text(name),
  ]);
  return asepriteChunk(0x2018, u16(tags.length), zeros(8), ...entries);
}

function tilesetChunk(
  { side, pixels }: NonNullable<AsepriteSpec['tileset']>,
  pack: (pixels: number[]) => Buffer,
): Buffer {
  const packed = deflateSync(pack(pixels));
  const start = [u32(0, 6, pixels.length / side / side), u16(side, side, 1), zeros(14), text('')];
  return asepriteChunk(0x2023, ...start, u32(packed.length), packed);
}

/** The hash form, for `count` square frames in a row on `hero.png`. */
export function sheetDataOf(count: number, side: number, meta: object = {}) {
  const size = { w: side, h: side };
  const frames = Array.from({ length: count }, (_, at): [string, object] => [
    `hero ${at}.aseprite`,
    {
      frame: { x: at * side, y: 0, ...size },
      rotated: false,
      trimmed: false,
      spriteSourceSize: { x: 0, y: 0, ...size },
      sourceSize: size,
      duration: 50 * (at + 1),
    },
  ]);
  return {
    frames: Object.fromEntries(frames),
    meta: { image: 'hero.png', size: { w: count * side, h: side }, scale: '1', ...meta },
  };
}
