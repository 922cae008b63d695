import { TICKS_PER_SECOND } from '../../hal/constants.js';
import type { Sprite } from '../../hal/sprite.js';

const FALLBACK_ACTION = 'DEFAULT';

/**
 * Frames and their rate. It holds no clock: each entity counts its own ticks, so any number can
 * share one animation. Import an `.anisprite` to get one.
 */
export class Animation {
  readonly frames: readonly Sprite[];
  /** Frames a second. At 0 it stays on its first frame; above 20, some frames are passed over. */
  readonly fps: number;

  constructor(frames: readonly Sprite[], fps: number) {
    if (frames.length === 0) throw new RangeError('an animation needs at least one frame');
    if (!Number.isFinite(fps) || fps < 0) throw new RangeError(`fps must be 0 or more, not ${fps}`);
    this.frames = [...frames];
    this.fps = fps;
  }

  /** How many ticks it takes to play through once. */
  get durationTicks(): number {
    return Math.ceil((this.frames.length * TICKS_PER_SECOND) / this.fps);
  }

  /** The frame to show this many ticks after it began. With `loop: false` it stays on the last. */
  frameAt(ticks: number, { loop = true }: { readonly loop?: boolean } = {}): Sprite {
    const { frames } = this;
    const elapsed = Math.max(Math.floor((ticks * this.fps) / TICKS_PER_SECOND), 0);
    const index = loop ? elapsed % frames.length : Math.min(elapsed, frames.length - 1);
    return frames[index] ?? (frames[0] as Sprite);
  }

  /** The same frames at another rate. */
  withFps(fps: number): Animation {
    return new Animation(this.frames, fps);
  }
}

/** An animation for each of a character's actions. Import an `.ani` to get one. */
export class AnimationSet {
  private readonly byAction: ReadonlyMap<string, Animation>;
  private readonly fallback: Animation;

  /** One of them must be `DEFAULT`. Letter case does not matter, here or in `get` and `has`. */
  constructor(animations: Readonly<Record<string, Animation>>) {
    this.byAction = new Map(
      Object.entries(animations).map(([action, animation]) => [action.toUpperCase(), animation]),
    );
    const fallback = this.byAction.get(FALLBACK_ACTION);
    if (fallback === undefined) throw new RangeError('an animation set needs a DEFAULT action');
    this.fallback = fallback;
  }

  /** Their names, in capitals. */
  get actions(): string[] {
    return [...this.byAction.keys()];
  }

  has(action: string): boolean {
    return this.byAction.has(action.toUpperCase());
  }

  /** The action's animation, or else `DEFAULT`'s. */
  get(action: string = FALLBACK_ACTION): Animation {
    if (action === FALLBACK_ACTION) return this.fallback;
    return this.byAction.get(action.toUpperCase()) ?? this.fallback;
  }
}
