import { STICK_CENTER } from '../../hal/constants.js';
import type { Joystick } from '../../hal/hal.js';

// The dead zone, in ADC counts from the centre. An axis is deflected from the first threshold until
// it is back within the second. The gap is hysteresis, so that noise cannot retrigger a deflection.
const DEFLECT_ADC_COUNTS = 4000;
const RELEASE_ADC_COUNTS = 2000;

type Direction = -1 | 0 | 1;

/**
 * Turns the joystick's ADC counts into directions, with a dead zone. They follow the LCD: -1 is
 * left or up, 1 is right or down, so they can be added to a position. Call `update()` at the start
 * of every tick.
 */
export class Stick {
  /** The direction in which the stick is deflected, for as long as it is; 0 in the dead zone. */
  x: Direction = 0;
  y: Direction = 0;
  /** Like `x` and `y`, but only for the tick on which that axis leaves the centre. */
  flickX: Direction = 0;
  flickY: Direction = 0;

  constructor(private readonly joystick: Joystick) {}

  update(): void {
    const x = nextDirection(this.x, this.joystick.x - STICK_CENTER);
    const y = nextDirection(this.y, STICK_CENTER - this.joystick.y);
    // A stick that is let go can spring past the centre; that is not a new deflection.
    this.flickX = this.x === 0 ? x : 0;
    this.flickY = this.y === 0 ? y : 0;
    this.x = x;
    this.y = y;
  }
}

function nextDirection(current: Direction, offsetAdcCounts: number): Direction {
  if (offsetAdcCounts >= DEFLECT_ADC_COUNTS) return 1;
  if (offsetAdcCounts <= -DEFLECT_ADC_COUNTS) return -1;
  return offsetAdcCounts * current > RELEASE_ADC_COUNTS ? current : 0;
}
