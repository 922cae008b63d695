import { PALETTE_SIZE } from './constants.js';
import { type PackedSprite, packSprite } from './packed-sprite.js';

/** The pixel value of a sprite's see-through parts. */
export const TRANSPARENT = 31;

/** Enough for any set of teams or flashes, and a bound on a game that makes up new ones for ever. */
const MAX_KEPT_VARIANTS = 64;

const [FLIP_X, FLIP_Y] = [1, 2];
const SAME_SLOTS: readonly number[] = Array.from({ length: PALETTE_SIZE }, (_, slot) => slot);

/** Always from the first of a line, so that a flip of a flip is that sprite again and not a third. */
interface Descent {
  readonly root: Sprite;
  readonly flips: number;
  /** What each of the root's slots has become. */
  readonly slots: readonly number[];
}

/** A picture that never changes. Import a PNG to get one, and share it between entities. */
export class Sprite {
  readonly width: number;
  readonly height: number;
  /** @internal */
  readonly pixels: Uint8Array;
  /** @internal Its pixels, if none is transparent and so its rows can be copied whole. */
  readonly opaqueView: DataView | undefined;
  private readonly packedByShift = new Array<PackedSprite | undefined>(4).fill(undefined);
  /** How it differs from the sprite that it was flipped or recoloured from. */
  private descent: Descent | undefined;
  private variants: Map<string, Sprite> | undefined;
  private mirrored: Sprite | undefined;

  /** `pixels` runs row by row from the top left; each is a palette slot or `TRANSPARENT`. */
  constructor(width: number, height: number, pixels: ArrayLike<number>) {
    if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
      throw new RangeError(`a sprite's size must be whole and at least 1, not ${width}×${height}`);
    }
    if (pixels.length !== width * height) {
      throw new RangeError(
        `a ${width}×${height} sprite has ${width * height} pixels, not ${pixels.length}`,
      );
    }
    this.pixels = new Uint8Array(pixels);
    // Any other list may hold numbers that the copy has cut down to valid ones.
    const validCount = pixels instanceof Uint8Array ? countValidByFours(this.pixels) : 0;
    for (let at = validCount; at < pixels.length; at++) {
      const value = pixels[at] as number;
      if (value !== TRANSPARENT && value !== (value & (PALETTE_SIZE - 1))) {
        throw new RangeError(`sprite pixel ${at} is ${value}; use 0 to 15, or TRANSPARENT`);
      }
    }
    this.width = width;
    this.height = height;
    const isOpaque = !this.pixels.includes(TRANSPARENT);
    this.opaqueView = isOpaque ? new DataView(this.pixels.buffer) : undefined;
  }

  /** The palette slot at (x, y); `TRANSPARENT` there or outside the sprite. */
  at(x: number, y: number): number {
    if (!(x >= 0 && x < this.width && y >= 0 && y < this.height)) return TRANSPARENT;
    return this.pixels[Math.floor(y) * this.width + Math.floor(x)] as number;
  }

  /** A new sprite from a part of this one: a frame from a sheet, say. */
  crop(x: number, y: number, width: number, height: number): Sprite {
    const pixels = new Uint8Array(width * height);
    const isWhole = [x, y, width, height].every(
      (number) => Number.isInteger(number) && number >= 0,
    );
    if (isWhole && x + width <= this.width && y + height <= this.height) {
      for (let row = 0; row < height; row++) {
        const start = (y + row) * this.width + x;
        pixels.set(this.pixels.subarray(start, start + width), row * width);
      }
    } else {
      for (let at = 0; at < pixels.length; at++) {
        pixels[at] = this.at(x + (at % width), y + Math.floor(at / width));
      }
    }
    return new Sprite(width, height, pixels);
  }

  /** Its mirror image, left for right. It is made once and shared, so this is cheap in `draw`. */
  flipX(): Sprite {
    this.mirrored ??= this.variant(FLIP_X, {});
    return this.mirrored;
  }

  /** The same, top for bottom. */
  flipY(): Sprite {
    return this.variant(FLIP_Y, {});
  }

  /**
   * The same picture with some slots changed, all at once: `{ 4: 1, 1: 4 }` swaps two. A slot may
   * become `TRANSPARENT`. Each result is made once and shared.
   */
  recolour(changes: Readonly<Record<number, number>>): Sprite {
    return this.variant(0, changes);
  }

  private variant(moreFlips: number, changes: Readonly<Record<number, number>>): Sprite {
    const root = this.descent?.root ?? this;
    const flips = (this.descent?.flips ?? 0) ^ moreFlips;
    const slots = (this.descent?.slots ?? SAME_SLOTS).map((slot) => {
      const changed = slot === TRANSPARENT ? slot : (changes[slot] ?? slot);
      if (changed === TRANSPARENT || changed === (changed & (PALETTE_SIZE - 1))) return changed;
      throw new RangeError(`slot ${slot} cannot become ${changed}; use 0 to 15, or TRANSPARENT`);
    });
    if (flips === 0 && slots.every((slot, own) => slot === own)) return root;

    const key = String.fromCharCode(flips, ...slots);
    root.variants ??= new Map();
    let sprite = root.variants.get(key);
    if (sprite === undefined) {
      const { width, height } = root;
      const pixels = root.pixels.map((_, at) => {
        const [x, y] = [at % width, Math.floor(at / width)];
        const slot = root.at(
          flips & FLIP_X ? width - 1 - x : x,
          flips & FLIP_Y ? height - 1 - y : y,
        );
        return slots[slot] ?? TRANSPARENT;
      });
      sprite = new Sprite(width, height, pixels);
      sprite.descent = { root, flips, slots };
      if (root.variants.size === MAX_KEPT_VARIANTS) root.variants.clear();
      root.variants.set(key, sprite);
    }
    return sprite;
  }

  /**
   * The form in which the sprite is drawn `shift` pixels right of a word boundary.
   * @internal
   */
  packed(shift: number): PackedSprite {
    let packed = this.packedByShift[shift];
    if (packed === undefined) {
      packed = packSprite(this.pixels, this.width, shift);
      this.packedByShift[shift] = packed;
    }
    return packed;
  }
}

/** How many pixels from the start are surely valid. All of a game's art passes here as it loads. */
function countValidByFours(pixels: Uint8Array): number {
  const words = new Int32Array(pixels.buffer, 0, pixels.length >> 2);
  let at = 0;
  for (; at < words.length; at++) {
    const word = words[at] as number;
    // No byte may be over 31, and one that is over 15 must have all of its low four bits.
    if ((word & 0xe0e0e0e0) | ((((word >> 4) & 0x01010101) * 15) & ~word)) break;
  }
  return 4 * at;
}
