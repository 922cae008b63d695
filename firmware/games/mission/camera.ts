import { Camera, LCD_SIZE } from '../../index.js';
import { approach, clamp } from '../../kit/numbers.js';
import type { Vector } from '../../kit/vector.js';
import type { Fighter } from './fighter.js';
import { SPRITE_PX, UNITS_PER_PX } from './level.js';
import type { Terrain } from './terrain.js';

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
/** The camera may look above the map, further than any jump goes. */
const SKY_PX = 1024;

const toPx = (units: number): number => Math.round(units / UNITS_PER_PX);
const toLookPx = (look: number): number =>
  Math.round(look * (look > 0 ? LOOK_DOWN_PX : LOOK_UP_PX));

/** Which way the camera is to look. */
export interface Gaze {
  /** It shows more on this side, from -1 to 1. */
  readonly lead: number;
  /** From -1, to see more above, to 1 for below. */
  readonly look: number;
  /** If so it turns only as fast as the player walks, and is still while they stand. */
  readonly isSteady?: boolean;
  /** A way to turn even so, along one axis. */
  readonly peek?: Vector | undefined;
}

/** Steers the camera to lead the player, and converts between the world's units and the LCD. */
export class PlayerCamera {
  readonly inPixels: Camera;
  private leadPx = LEAD_PX;
  private lookPx = 0;
  private lastXPx = 0;
  /** Where the player last stood. */
  private groundPx: number;

  constructor({ width, height }: Terrain, player: Fighter) {
    this.inPixels = new Camera({ within: { y: -SKY_PX, width, height: SKY_PX + height } });
    this.groundPx = toPx(player.body.y);
    this.inPixels.y = this.groundPx - STANDING_PX;
    this.follow(player, { lead: 1, look: 0 });
  }

  follow({ body }: Fighter, gaze: Gaze): void {
    const [xPx, yPx] = [toPx(body.x), toPx(body.y)];
    if (body.isGrounded) this.groundPx = yPx;
    if (gaze.isSteady) {
      this.turnSteadily(gaze, Math.abs(xPx - this.lastXPx), body.isGrounded);
    } else {
      this.leadPx = approach(this.leadPx, gaze.lead * LEAD_PX, PAN_PX);
      this.lookPx = toLookPx(gaze.look);
    }
    this.lastXPx = xPx;
    const wantedPx =
      yPx > this.groundPx ? yPx - FALLING_PX : this.groundPx - STANDING_PX + this.lookPx;
    const speedPx = TILT_PX + (yPx > this.groundPx ? Math.max(toPx(body.vy / 20), 0) : 0);
    const topPx = clamp(
      approach(this.inPixels.y, wantedPx, speedPx),
      yPx - LOWEST_PX,
      yPx - HIGHEST_PX,
    );
    this.inPixels.moveTo(xPx - MIDDLE_PX + this.leadPx, topPx);
  }

  private turnSteadily({ lead, look, peek }: Gaze, walkedPx: number, isGrounded: boolean): void {
    // A tilt that is under way, as after a climb, waits for the next walk.
    if (isGrounded && walkedPx === 0) this.lookPx = this.inPixels.y - this.groundPx + STANDING_PX;
    this.leadPx = peek?.x
      ? approach(this.leadPx, peek.x * LEAD_PX, PAN_PX)
      : approach(this.leadPx, lead * LEAD_PX, walkedPx);
    this.lookPx = peek?.y
      ? this.lookPx + peek.y * clamp(peek.y * (toLookPx(peek.y) - this.lookPx), 0, TILT_PX)
      : approach(this.lookPx, toLookPx(look), walkedPx);
  }

  toLcd({ x, y }: Vector): Vector {
    return { x: toPx(x) - this.inPixels.x, y: toPx(y) - this.inPixels.y };
  }

  toWorld(point: Vector): Vector {
    const { x, y } = this.inPixels.toWorld(point);
    return { x: x * UNITS_PER_PX, y: y * UNITS_PER_PX };
  }

  /** Whether a place is on the LCD, and at least `marginPx` from its edges. */
  shows(position: Vector, marginPx = 0): boolean {
    const { x, y } = this.toLcd(position);
    return Math.min(x, y) >= marginPx && Math.max(x, y) <= LCD_SIZE - marginPx;
  }
}
