import { LCD_SIZE } from '../../hal/constants.js';
import type { Lcd } from '../../hal/lcd.js';
import type { Box } from './box.js';
import { approach, clamp } from './numbers.js';
import type { Vector } from './vector.js';
import { translated } from './view.js';

/** Where a shake throws the picture on each tick, as a share of its strength. No two in a row are near. */
// biome-ignore format: a pair a tick
const SHAKE_PATH = [[1, 0.5], [-1, -1], [0.5, 1], [-0.5, -1], [-1, 1], [1, -0.5], [-1, 0]] as const;

type Axis = 'x' | 'y';

/** A point, or a box, whose middle then counts. */
type Target = Vector & Partial<Readonly<Box>>;

interface CameraOptions {
  /** What it keeps in the middle. It is read on every tick, so pass the thing itself. */
  readonly follow?: Target;
  /** The world, which it never looks beyond: a `TileMap`, or any box. `x` and `y` default to 0. */
  readonly within?: Partial<Readonly<Box>> & Pick<Box, 'width' | 'height'>;
  /** How far the target may stray from the middle before the camera moves, in pixels. */
  readonly slackX?: number;
  readonly slackY?: number;
  /** The most that it moves in a tick, in pixels along each axis. */
  readonly speed?: number;
  /** The part of the LCD that shows the world, if not all of it. Its view is not clipped to this. */
  readonly viewport?: Readonly<Box>;
}

/** Which part of a world is on the LCD. It moves by whole pixels, so nothing shimmers. */
export class Camera {
  /** The world's point at the viewport's top left, leaving out any shake. */
  x = 0;
  y = 0;
  /** What it follows. Change it to pan to something else; with none it stays still. */
  target: Target | undefined;
  private readonly viewport: Readonly<Box>;
  /** The part of a pixel that the last tick could not move. */
  private spareSpeed = 0;
  private shakePx = 0;
  private shakeTicks = 0;
  private shakeTicksLeft = 0;

  /** It starts on its target. */
  constructor(private readonly options: CameraOptions = {}) {
    const { within } = options;
    if ('x' in options)
      throw new TypeError('a camera takes options, as in new Camera({ follow: hero })');
    if (within && !(within.width >= 0 && within.height >= 0)) {
      throw new TypeError('within needs a width and a height; pass a new TileMap(level), or a box');
    }
    this.viewport = options.viewport ?? { x: 0, y: 0, width: LCD_SIZE, height: LCD_SIZE };
    this.target = options.follow;
    const { x, y } = this.target ? this.centredOn(this.target) : this;
    this.moveTo(x, y);
  }

  /** Follows the target, and runs any shake. Call it on every tick, after the target has moved. */
  update(): void {
    if (this.shakeTicksLeft > 0) this.shakeTicksLeft--;
    if (this.target === undefined) return;
    const { slackX = 0, slackY = 0, speed = Infinity } = this.options;
    const { x, y } = this.centredOn(this.target);
    const stepPx = Math.floor(speed + this.spareSpeed);
    this.spareSpeed = (speed + this.spareSpeed) % 1 || 0;
    this.moveTo(
      approach(this.x, clamp(this.x, x - slackX, x + slackX), stepPx),
      approach(this.y, clamp(this.y, y - slackY, y + slackY), stepPx),
    );
  }

  /** Jumps as near to there as the world's edges allow. A world smaller than the viewport is centred. */
  moveTo(x: number, y: number): void {
    if (!Number.isFinite(x + y)) {
      throw new RangeError(`a camera cannot go to (${x}, ${y}); give what it follows an x and a y`);
    }
    this.x = this.keptWithin('x', x);
    this.y = this.keptWithin('y', y);
  }

  /** Shakes the picture by up to `px`, dying away over `ticks`. A stronger shake is left to run. */
  shake(px: number, ticks = 8): void {
    if (!(ticks >= 1 && px >= this.strengthPx)) return;
    this.shakePx = px;
    this.shakeTicks = Math.floor(ticks);
    // One more, which this tick's update takes.
    this.shakeTicksLeft = this.shakeTicks + 1;
  }

  /**
   * An `Lcd` to draw the world on, in the world's coordinates.
   *
   * @param parallax How fast it scrolls: 0.5 for far hills, and 0 for what never moves.
   */
  view(lcd: Lcd, parallax = 1): Lcd {
    const { viewport } = this;
    const [towardX, towardY] = SHAKE_PATH[this.shakeTicksLeft % SHAKE_PATH.length] ?? [0, 0];
    return translated(
      lcd,
      viewport.x - Math.floor(this.shaken('x', towardX) * parallax),
      viewport.y - Math.floor(this.shaken('y', towardY) * parallax),
    );
  }

  /** The world's point that shows at a point of the LCD, such as the pointer. */
  toWorld({ x, y }: Vector): Vector {
    return { x: x - this.viewport.x + this.x, y: y - this.viewport.y + this.y };
  }

  private get strengthPx(): number {
    if (this.shakeTicksLeft === 0) return 0;
    return this.shakePx * Math.min(this.shakeTicksLeft / this.shakeTicks, 1);
  }

  /** At an edge of the world it shakes inward, so that nothing beyond shows. */
  private shaken(axis: Axis, toward: number): number {
    const byPx = Math.sign(toward) * Math.ceil(Math.abs(toward) * this.strengthPx);
    const thrown = this[axis] + byPx;
    if (byPx === 0 || this.keptWithin(axis, thrown) === thrown) return thrown;
    const inward = this.keptWithin(axis, this[axis] - byPx);
    // A world that fits the LCD has no room either way, and would never shake.
    return inward === this[axis] ? thrown : inward;
  }

  private keptWithin(axis: Axis, at: number): number {
    const { within } = this.options;
    if (within === undefined) return Math.floor(at);
    const side = axis === 'x' ? 'width' : 'height';
    const [start, sparePx] = [within[axis] ?? 0, within[side] - this.viewport[side]];
    return Math.floor(sparePx < 0 ? start + sparePx / 2 : clamp(at, start, start + sparePx));
  }

  /** The target is rounded as the LCD rounds it, so that it stands still while the world scrolls. */
  private centredOn({ x, y, width = 0, height = 0 }: Target): Vector {
    return {
      x: Math.floor(x) + Math.floor((width - this.viewport.width) / 2),
      y: Math.floor(y) + Math.floor((height - this.viewport.height) / 2),
    };
  }
}
