// Scaled and turned sprites. Each is made once and shared, like a flip, so these are cheap in `draw`.

import { checkSprite, Sprite } from '../../hal/sprite.js';
import { headingOf, type Vector } from './vector.js';

/** Far larger than the LCD, and small enough to make within a tick. */
const MAX_SIDE_PX = 1024;
/** A memory bound for each sprite's cache. It holds every whole degree of a 32×32 sprite. */
const MAX_CACHED_PIXELS = 1_000_000;
const HEADING_COUNT = 32;

interface Cache {
  readonly sprites: Map<number, Sprite>;
  pixelCount: number;
}

const SCALED = /* @__PURE__ */ new WeakMap<Sprite, Cache>();
const TURNED = /* @__PURE__ */ new WeakMap<Sprite, Cache>();
const AIMED = /* @__PURE__ */ new WeakMap<Sprite, Cache>();
let headings: readonly Vector[] | undefined;

/** The sprite made larger or smaller, by any factor, with no colours mixed. A side is at least 1. */
export function scaleSprite(original: Sprite, scaleX: number, scaleY = scaleX): Sprite {
  const sprite = checkSprite(original, 'scaleSprite');
  if (!(scaleX >= 0 && scaleY >= 0)) {
    const given = scaleX >= 0 ? scaleY : scaleX;
    throw new RangeError(`a scale is 0 or more, not ${given}; to mirror a sprite, use its flipX()`);
  }
  const width = Math.max(Math.round(sprite.width * scaleX), 1);
  const height = Math.max(Math.round(sprite.height * scaleY), 1);
  if (width === sprite.width && height === sprite.height) return sprite;
  if (width > MAX_SIDE_PX || height > MAX_SIDE_PX) {
    const problem = `that scale makes a sprite of ${width}×${height}`;
    throw new RangeError(`${problem}, and the limit is ${MAX_SIDE_PX} px a side`);
  }
  return cached(SCALED, sprite, width * (MAX_SIDE_PX + 1) + height, () =>
    sampled(width, height, (x, y) =>
      sprite.at((x * sprite.width) / width, (y * sprite.height) / height),
    ),
  );
}

/**
 * The sprite turned clockwise about its middle, to the nearest degree. The result is one size at
 * every angle, with room for the corners, so place it by its middle.
 */
export function turnSprite(original: Sprite, degrees: number): Sprite {
  const sprite = checkSprite(original, 'turnSprite');
  if (!Number.isFinite(degrees)) throw new RangeError(`an angle is a number, not ${degrees}`);
  const whole = ((Math.round(degrees) % 360) + 360) % 360;
  return cached(TURNED, sprite, whole, () => turn(sprite, headingOf(whole), 1));
}

/**
 * A sprite that points right, turned to point along (x, y), to the nearest of 32 headings. Pointing
 * left also mirrors it, so that it is never upside down. Its size is as for `turnSprite`.
 */
export function aimSprite(original: Sprite, x: number, y: number): Sprite {
  const sprite = checkSprite(original, 'aimSprite');
  headings ??= Array.from({ length: HEADING_COUNT }, (_, index) =>
    headingOf((index * 360) / HEADING_COUNT),
  );
  let [index, best] = [0, -Infinity];
  for (let each = 0; each < HEADING_COUNT; each++) {
    const heading = headings[each] as Vector;
    const alignment = heading.x * x + heading.y * y;
    if (alignment > best) {
      index = each;
      best = alignment;
    }
  }
  const nearest = headings[index] as Vector;
  return cached(AIMED, sprite, index, () => turn(sprite, nearest, nearest.x < 0 ? -1 : 1));
}

/** @param mirror -1 to flip it top for bottom first. */
function turn(sprite: Sprite, { x: cos, y: sin }: Vector, mirror: 1 | -1): Sprite {
  const { width, height } = sprite;
  const side = 2 * Math.ceil(Math.sqrt(width * width + height * height) / 2);
  // An odd side stays odd, or the middle would move by half a pixel.
  const [across, down] = [side + (width % 2), side + (height % 2)];
  return sampled(across, down, (fromLeft, fromTop) => {
    const [x, y] = [fromLeft - across / 2, fromTop - down / 2];
    const column = Math.floor(width / 2 + x * cos + y * sin);
    return sprite.at(column, Math.floor(height / 2 + (y * cos - x * sin) * mirror));
  });
}

/** @param slotAt Is given the middle of each pixel. */
function sampled(width: number, height: number, slotAt: (x: number, y: number) => number): Sprite {
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[y * width + x] = slotAt(x + 0.5, y + 0.5);
  }
  return new Sprite(width, height, pixels);
}

function cached(
  caches: WeakMap<Sprite, Cache>,
  original: Sprite,
  key: number,
  make: () => Sprite,
): Sprite {
  let cache = caches.get(original);
  const known = cache?.sprites.get(key);
  if (known) return known;
  if (cache === undefined || cache.pixelCount > MAX_CACHED_PIXELS) {
    cache = { sprites: new Map(), pixelCount: 0 };
    caches.set(original, cache);
  }
  const sprite = make();
  cache.sprites.set(key, sprite);
  cache.pixelCount += sprite.pixels.length;
  return sprite;
}
