import { TICK_MS, TICKS_PER_SECOND } from '../../hal/constants.js';
import type { Sprite } from '../../hal/sprite.js';
import { countUpTo } from './numbers.js';

const FALLBACK_ACTION = 'DEFAULT';

interface Timing {
  /** How long each frame shows. */
  readonly durationsMs: readonly number[];
  /** Whether `frameAt` starts again after the last frame, unless it is told. Default: true. */
  readonly loop?: boolean;
}

/**
 * Frames and their timing. It holds no clock: each entity counts its own ticks, so any number can
 * share one animation. Import a GIF or an `.anisprite` to get one.
 */
export class Animation {
  readonly frames: readonly Sprite[];
  /**
   * Frames a second: the average, if each has its own duration. At 0 it stays on its first frame;
   * above 20, some frames are passed over.
   */
  readonly fps: number;
  // Not private, so that an object with only the public members is still an `Animation`.
  /** @internal When each frame ends, if each has its own duration. */
  readonly endsMs: readonly number[] | undefined;
  /** @internal */
  loopsByDefault = true;

  /** `timing` is a rate in frames a second, or a duration for each frame. */
  constructor(frames: readonly Sprite[], timing: number | Timing) {
    if (frames.length === 0) throw new RangeError('an animation needs at least one frame');
    this.frames = [...frames];
    if (typeof timing === 'object' && timing !== null) {
      this.endsMs = endsOf(timing.durationsMs, frames.length);
      this.fps = (1000 * frames.length) / (this.endsMs.at(-1) as number);
      this.loopsByDefault = timing.loop ?? true;
    } else if (Number.isFinite(timing) && timing >= 0) {
      this.fps = timing;
    } else {
      throw new RangeError(`fps must be 0 or more, not ${timing}`);
    }
  }

  /** How many ticks it takes to play through once. */
  get durationTicks(): number {
    if (this.endsMs) return Math.ceil((this.endsMs.at(-1) as number) / TICK_MS);
    return Math.ceil((this.frames.length * TICKS_PER_SECOND) / this.fps);
  }

  /** The frame to show this many ticks after it began. With `loop: false` it stays on the last. */
  frameAt(ticks: number, { loop = this.loopsByDefault }: { readonly loop?: boolean } = {}): Sprite {
    const { frames, endsMs } = this;
    let index: number;
    if (endsMs) {
      const ms = ticks * TICK_MS;
      const ended = countUpTo(endsMs, loop ? ms % (endsMs.at(-1) as number) : ms);
      index = Math.min(ended, frames.length - 1);
    } else {
      const elapsed = Math.max(Math.floor((ticks * this.fps) / TICKS_PER_SECOND), 0);
      index = loop ? elapsed % frames.length : Math.min(elapsed, frames.length - 1);
    }
    return frames[index] ?? (frames[0] as Sprite);
  }

  /** The same frames at another rate, each as long as the next. */
  withFps(fps: number): Animation {
    const animation = new Animation(this.frames, fps);
    animation.loopsByDefault = this.loopsByDefault;
    return animation;
  }
}

function endsOf(durationsMs: readonly number[], frameCount: number): number[] {
  if (durationsMs?.length !== frameCount) {
    throw new RangeError(`give { durationsMs } with a number for each of the ${frameCount} frames`);
  }
  let endMs = 0;
  return durationsMs.map((ms) => {
    if (!(Number.isFinite(ms) && ms > 0)) {
      throw new RangeError(`a frame's duration must be over 0 ms, not ${ms}`);
    }
    endMs += ms;
    return endMs;
  });
}

/** An animation for each of a character's actions. Import an `.aseprite` or `.ani` to get one. */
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
