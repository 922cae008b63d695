import { LCD_SIZE } from '../../index.js';
import type { Vector } from '../../kit/vector.js';
import type { Fighter } from './fighter.js';
import { SPRITE_PX, UNITS_PER_PX } from './level.js';
import type { TileMap } from './tile-map.js';

/** Where the player's top left is on the LCD, with no lead. */
const MIDDLE_PX = (LCD_SIZE - SPRITE_PX) / 2;
const STANDING_PX = 80;
/** A jump from flat ground stays between these, and so does not move the camera. */
const HIGHEST_PX = 4;
const LOWEST_PX = 100;
const FALLING_PX = 64;
const LEAD_PX = 28;
const LOOK_DOWN_PX = 48;
const LOOK_UP_PX = 20;
const PAN_PX = 3;
const TILT_PX = 4;

const toPx = (units: number): number => Math.round(units / UNITS_PER_PX);

const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);
const approach = (from: number, to: number, by: number): number => from + clamp(to - from, -by, by);

/** Which part of the world is on the LCD. It moves by whole pixels, so nothing shimmers. */
export class Camera {
  leftPx = 0;
  topPx: number;
  private leadPx = LEAD_PX;
  /** Where the player last stood. */
  private groundPx: number;

  constructor(
    private readonly map: TileMap,
    player: Fighter,
  ) {
    this.groundPx = toPx(player.body.y);
    this.topPx = this.groundPx - STANDING_PX;
    this.follow(player, 1, 0);
  }

  /** It shows more on the side of `lead`, -1 or 1. `look` is -1 to see more above, up to 1 for below. */
  follow({ body }: Fighter, lead: number, look: number): void {
    const [xPx, yPx] = [toPx(body.x), toPx(body.y)];
    this.leadPx = approach(this.leadPx, lead * LEAD_PX, PAN_PX);
    const sparePx = toPx(this.map.widthUnits) - LCD_SIZE;
    this.leftPx = sparePx < 0 ? sparePx / 2 : clamp(xPx - MIDDLE_PX + this.leadPx, 0, sparePx);

    if (body.isGrounded) this.groundPx = yPx;
    const lookPx = Math.round(look * (look > 0 ? LOOK_DOWN_PX : LOOK_UP_PX));
    const wantedPx = yPx > this.groundPx ? yPx - FALLING_PX : this.groundPx - STANDING_PX + lookPx;
    const speedPx = TILT_PX + (yPx > this.groundPx ? Math.max(toPx(body.vy / 20), 0) : 0);
    const followedPx = clamp(
      approach(this.topPx, wantedPx, speedPx),
      yPx - LOWEST_PX,
      yPx - HIGHEST_PX,
    );
    this.topPx = Math.min(followedPx, toPx(this.map.heightUnits) - LCD_SIZE);
  }

  toLcd({ x, y }: Vector): Vector {
    return { x: toPx(x) - this.leftPx, y: toPx(y) - this.topPx };
  }

  toWorld({ x, y }: Vector): Vector {
    return { x: (x + this.leftPx) * UNITS_PER_PX, y: (y + this.topPx) * UNITS_PER_PX };
  }

  /** Whether a place is on the LCD, and at least `marginPx` from its edges. */
  shows(position: Vector, marginPx = 0): boolean {
    const { x, y } = this.toLcd(position);
    return Math.min(x, y) >= marginPx && Math.max(x, y) <= LCD_SIZE - marginPx;
  }
}
