import type { Switch } from './input-mixer.js';
import type { Lean } from './tilt-mixer.js';

/** The part of the browser's `Gamepad` that is used. */
export interface PadState {
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

export interface PadReading {
  /** From -1 to 1, right and up positive. */
  readonly stick: Lean;
  readonly tilt: Lean;
  readonly down: ReadonlySet<Switch>;
}

/** A worn stick's drift would otherwise fill a recording. */
const DEAD_ZONE = 0.15;
/** A stick that is let go stays put for this many polls. A pedal on its way through does not. */
const SETTLED_POLLS = 4;
const SETTLED_WITHIN = 0.02;
/** About 3 s. An axis that stays at an end for so long, the first time that it moves, lives there. */
const PARKED_POLLS = 375;
/** A hat switch on one axis reads over 1 at rest, which nothing else does. */
const HAT_AT_REST = 1.1;
/** By eighths of a turn, which a hat spreads from -1 to 1. */
// biome-ignore format: a row for each half turn
const HAT_DIRECTIONS: readonly (readonly Switch[])[] = [
  ['up'], ['up', 'right'], ['right'], ['down', 'right'],
  ['down'], ['down', 'left'], ['left'], ['up', 'left'],
];

/** By index in the standard gamepad layout, which most others follow as far as 9. */
const SWITCH_BY_BUTTON: ReadonlyMap<number, Switch> = new Map([
  [0, 'stick'], // bottom face button
  [1, 's2'], // right face button
  [2, 's2'], // left face button
  [3, 's1'], // top face button
  [4, 'lp1'], // left shoulder
  [5, 'lp2'], // right shoulder
  [8, 's1'], // back
  [9, 's1'], // start
  [10, 'stick'], // left stick pressed in
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
]);

/** What an axis has shown itself to be. A browser says only where it is. */
class Axis {
  isHat = false;
  /** It has only ever been at its centre or its ends, as a D-pad's axes are. */
  isDigital = true;
  raw = 0;
  /**
   * A stick comes back to rest at its centre, and a trigger, a pedal or a throttle does not. To start
   * there proves little, since Chromium gives 0 for any axis until it has once passed its centre.
   */
  private kind: 'stick' | 'untried' | 'parked';
  private hasMoved = false;
  private stillPolls = 0;
  private endPolls = 0;

  constructor(first: number, isStandard: boolean) {
    if (Math.abs(first) >= DEAD_ZONE) this.kind = 'parked';
    else this.kind = isStandard ? 'stick' : 'untried';
  }

  get value(): number {
    return this.kind !== 'parked' && !this.isHat && Math.abs(this.raw) >= DEAD_ZONE ? this.raw : 0;
  }

  update(raw: number): void {
    const size = Math.abs(raw);
    const isStill = size < DEAD_ZONE && Math.abs(raw - this.raw) < SETTLED_WITHIN;
    this.stillPolls = isStill ? this.stillPolls + 1 : 0;
    this.endPolls = size > 1 - DEAD_ZONE ? this.endPolls + 1 : 0;
    this.hasMoved ||= size >= DEAD_ZONE;
    if (this.hasMoved && this.stillPolls >= SETTLED_POLLS) this.kind = 'stick';
    if (this.kind === 'untried' && this.endPolls >= PARKED_POLLS) this.kind = 'parked';
    this.isHat ||= raw > HAT_AT_REST;
    this.isDigital &&= size < SETTLED_WITHIN || size > 1 - SETTLED_WITHIN;
    this.raw = raw;
  }
}

/** One gamepad, from when it is plugged in. It is given every poll, and learns what its axes are. */
export class PadReader {
  private readonly axes: Axis[] = [];

  read({ mapping, axes, buttons }: PadState): PadReading {
    const isStandard = mapping === 'standard';
    for (const [index, raw] of axes.entries()) {
      this.axes[index] ??= new Axis(raw, isStandard);
      this.axes[index].update(raw);
    }
    const down = new Set(isStandard ? [] : this.directionsOnAxes());
    for (const [index, target] of SWITCH_BY_BUTTON) if (buttons[index]?.pressed) down.add(target);
    // On other pads the next two axes are as likely to be triggers as a second stick.
    return { stick: this.pairAt(0), tilt: isStandard ? this.pairAt(2) : { x: 0, y: 0 }, down };
  }

  private pairAt(index: number): Lean {
    // Subtracting from zero gives no -0.
    return { x: this.axes[index]?.value ?? 0, y: 0 - (this.axes[index + 1]?.value ?? 0) };
  }

  /** Windows and macOS give an unknown pad's D-pad as a hat, and Linux as its last two axes. */
  private directionsOnAxes(): readonly Switch[] {
    const hat = this.axes.find(({ isHat }) => isHat);
    if (hat) return HAT_DIRECTIONS[Math.round((hat.raw + 1) * 3.5)] ?? [];
    const first = Math.max(this.axes.length - 2, 2);
    if (!this.axes.slice(first).every(({ isDigital }) => isDigital)) return [];
    const { x, y } = this.pairAt(first);
    const isPushed = { left: x < 0, right: x > 0, up: y > 0, down: y < 0 };
    return (['left', 'right', 'up', 'down'] as const).filter((direction) => isPushed[direction]);
  }
}
