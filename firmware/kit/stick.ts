import { STICK_CENTER } from '../../hal/constants.js';
import type { Joystick } from '../../hal/hal.js';

// The gap between the two is the hysteresis: noise smaller than it cannot make a second bend.
const BEND_COUNTS = 4000;
const RELEASE_COUNTS = 2000;

type Direction = -1 | 0 | 1;

/**
 * Turns the raw joystick into directions. They follow the LCD: -1 is left or up, 1 is right or
 * down, so they can be added to a position. Call `update()` at the start of every tick.
 */
export class Stick {
  /** Where the stick is bent, for as long as it is. */
  x: Direction = 0;
  y: Direction = 0;
  /** Like `x` and `y`, but only for the tick on which that axis leaves the centre. */
  flickX: Direction = 0;
  flickY: Direction = 0;

  constructor(private readonly joystick: Joystick) {}

  update(): void {
    const x = nextDirection(this.x, this.joystick.x - STICK_CENTER);
    const y = nextDirection(this.y, STICK_CENTER - this.joystick.y);
    // A stick that is let go can spring past the centre; that is not a new bend.
    this.flickX = this.x === 0 ? x : 0;
    this.flickY = this.y === 0 ? y : 0;
    this.x = x;
    this.y = y;
  }
}

function nextDirection(current: Direction, offsetCounts: number): Direction {
  if (offsetCounts >= BEND_COUNTS) return 1;
  if (offsetCounts <= -BEND_COUNTS) return -1;
  return offsetCounts * current > RELEASE_COUNTS ? current : 0;
}
