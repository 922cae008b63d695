import { Sprite, TRANSPARENT } from '../../hal/sprite.js';
import { cosDegrees, sinDegrees } from './angles.js';

const WAYS = 32;
const HEADINGS = Array.from({ length: WAYS }, (_, way) => ({
  x: cosDegrees((way * 360) / WAYS),
  y: sinDegrees((way * 360) / WAYS),
}));

/** A sprite that points right, turned about its middle to point any way. It is never upside down. */
export class TurnedSprite {
  private readonly turned: (Sprite | undefined)[] = [];

  constructor(private readonly sprite: Sprite) {}

  /** A square sprite with the same middle. `y` is down. */
  toward(x: number, y: number): Sprite {
    let way = 0;
    let best = -Infinity;
    for (let each = 0; each < WAYS; each++) {
      const heading = HEADINGS[each] as (typeof HEADINGS)[number];
      const alignment = heading.x * x + heading.y * y;
      if (alignment > best) {
        way = each;
        best = alignment;
      }
    }
    const sprite = this.turned[way] ?? this.turn(HEADINGS[way] as (typeof HEADINGS)[number]);
    this.turned[way] = sprite;
    return sprite;
  }

  private turn({ x: cos, y: sin }: (typeof HEADINGS)[number]): Sprite {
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
