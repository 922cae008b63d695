import { Sprite, TRANSPARENT } from '../../hal/sprite.js';
import { cosDegrees, sinDegrees } from './angles.js';

const HEADING_COUNT = 32;
const HEADINGS = Array.from({ length: HEADING_COUNT }, (_, index) => ({
  x: cosDegrees((index * 360) / HEADING_COUNT),
  y: sinDegrees((index * 360) / HEADING_COUNT),
}));

/**
 * Rotates a sprite that points right about its centre, to the nearest of 32 headings. A heading to
 * the left also mirrors it, so that it is never upside down.
 */
export class RotatedSprite {
  private readonly rotations: (Sprite | undefined)[] = [];

  constructor(private readonly sprite: Sprite) {}

  /** The sprite pointing along (x, y), with `y` down. It is square, with the same centre. */
  toward(x: number, y: number): Sprite {
    let index = 0;
    let best = -Infinity;
    for (let each = 0; each < HEADING_COUNT; each++) {
      const heading = HEADINGS[each] as (typeof HEADINGS)[number];
      const alignment = heading.x * x + heading.y * y;
      if (alignment > best) {
        index = each;
        best = alignment;
      }
    }
    const sprite =
      this.rotations[index] ?? this.rotate(HEADINGS[index] as (typeof HEADINGS)[number]);
    this.rotations[index] = sprite;
    return sprite;
  }

  private rotate({ x: cos, y: sin }: (typeof HEADINGS)[number]): Sprite {
    const { sprite } = this;
    const half = Math.ceil(
      Math.sqrt(sprite.width * sprite.width + sprite.height * sprite.height) / 2,
    );
    const side = 2 * half;
    const pixels = Uint8Array.from({ length: side * side }, (_, at) => {
      const [x, y] = [(at % side) + 0.5 - half, Math.floor(at / side) + 0.5 - half];
      const column = Math.floor(sprite.width / 2 + x * cos + y * sin);
      const row = Math.floor(sprite.height / 2 + (y * cos - x * sin) * (cos < 0 ? -1 : 1));
      const isInside = column >= 0 && column < sprite.width && row >= 0 && row < sprite.height;
      return isInside ? sprite.at(column, row) : TRANSPARENT;
    });
    return new Sprite(side, side, pixels);
  }
}
