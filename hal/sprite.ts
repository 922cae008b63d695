import { PALETTE_SIZE } from './constants.js';
import type { MaskedSprite } from './masked-sprite.js';
import { type PackedSprite, packSprite } from './packed-sprite.js';
import { describeValue } from './wrong-value.js';

/** The pixel value of a sprite's see-through parts. */
export const TRANSPARENT = 31;

/** Enough for team colours or flashes, and a memory bound for a game that keeps making new ones. */
const MAX_CACHED_VARIANTS = 64;

const [FLIP_X, FLIP_Y] = [1, 2];
const SAME_SLOTS: readonly number[] = /* @__PURE__ */ Array.from(
  { length: PALETTE_SIZE },
  (_, slot) => slot,
);

/**
 * How a flipped or recoloured sprite differs from its original. It always refers to the original,
 * never to another variant, so that flipping twice gives the same sprite back.
 */
interface Derivation {
  readonly original: Sprite;
  readonly flips: number;
  /** What each of the original's slots has become. */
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
  /** @internal What `maskSprite` gives, if it is to be drawn from that and never packed. */
  masked: MaskedSprite | undefined;
  private readonly packedByShift = new Array<PackedSprite | undefined>(4).fill(undefined);
  /** Set if this sprite is a flipped or recoloured variant of another. */
  private derivation: Derivation | undefined;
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
    // Only bytes can take the fast check: copying any other list may have truncated invalid values.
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
    const original = this.derivation?.original ?? this;
    const flips = (this.derivation?.flips ?? 0) ^ moreFlips;
    const slots = (this.derivation?.slots ?? SAME_SLOTS).map((slot) => {
      const changed = slot === TRANSPARENT ? slot : (changes[slot] ?? slot);
      if (changed === TRANSPARENT || changed === (changed & (PALETTE_SIZE - 1))) return changed;
      throw new RangeError(`slot ${slot} cannot become ${changed}; use 0 to 15, or TRANSPARENT`);
    });
    if (flips === 0 && slots.every((slot, own) => slot === own)) return original;

    const key = String.fromCharCode(flips, ...slots);
    original.variants ??= new Map();
    let sprite = original.variants.get(key);
    if (sprite === undefined) {
      const { width, height } = original;
      const pixels = original.pixels.map((_, at) => {
        const [x, y] = [at % width, Math.floor(at / width)];
        const slot = original.at(
          flips & FLIP_X ? width - 1 - x : x,
          flips & FLIP_Y ? height - 1 - y : y,
        );
        return slots[slot] ?? TRANSPARENT;
      });
      sprite = new Sprite(width, height, pixels);
      sprite.derivation = { original, flips, slots };
      if (original.variants.size === MAX_CACHED_VARIANTS) original.variants.clear();
      original.variants.set(key, sprite);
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

/**
 * Throws unless it is a sprite. It goes by the shape, since a game has its own copy of the class.
 *
 * @param taker The function that was given it.
 */
export function checkSprite(sprite: Sprite, taker: string): Sprite {
  return sprite?.pixels === undefined ? onlyFrameOf(sprite, taker) : sprite;
}

/** A GIF imports as an animation even if it is a still, which can then only mean its one frame. */
function onlyFrameOf(value: unknown, taker: string): Sprite {
  const frames = (value as { readonly frames?: readonly Sprite[] } | undefined)?.frames;
  if (frames?.length === 1 && frames[0]?.pixels) return frames[0];
  throw notASprite(value, taker);
}

function notASprite(value: unknown, taker: string): TypeError {
  const given = describeValue(value);
  const cures: Readonly<Record<string, string>> = {
    undefined: 'check the name or the index that it comes from',
    'an Animation': 'pass its frameAt(ticks)',
    'a Tile': 'pass its frameAt(ticks)',
    'an AnimationSet': 'pass its get(action).frameAt(ticks)',
    'a list': 'pass one of its items',
  };
  const cure = cures[given] ?? 'import a picture to get one';
  return new TypeError(`${taker} needs a Sprite, not ${given}; ${cure}`);
}

/**
 * Checks four pixels at a time, and returns how many leading pixels are known to be valid. It must
 * be fast, since all of a game's art passes through it at start-up.
 */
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
