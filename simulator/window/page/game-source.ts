import { frameColours } from '../../../hal/frame.js';
import type { Take } from '../../core/input-log.js';
import { Timeline, type TimelineOptions } from '../../core/timeline.js';
import type { Command, Status } from '../../core/timeline-messages.js';

/** What the console shows. */
export interface Sight {
  readonly status: Status;
  /** RGB565 for each pixel; nothing if the game has yet to draw. */
  readonly colours: Uint16Array | undefined;
  /** Why the board is out of touch, while it is. */
  readonly lost?: string | undefined;
}

/** Wherever the game is running: commands go in, and sights come out. It starts as it is made. */
export interface GameSource {
  /** False while it has too many commands unanswered. */
  readonly isReady: boolean;
  obey(command: Command): void;
  takeSoFar(): Promise<Take>;
  /** The game's files have been built again, or have failed to. */
  rebuilt(hasSucceeded: boolean): void;
  end(): void;
}

type PageOptions = Omit<TimelineOptions, 'nextSeed' | 'show'> & { readonly seed: number | null };

/** The simulator: the timeline is the page's own. With no seed, each run draws one. */
export function startInPage(options: PageOptions, show: (sight: Sight) => void): GameSource {
  const timeline = new Timeline({
    ...options,
    nextSeed: () => options.seed ?? (crypto.getRandomValues(new Uint32Array(1))[0] as number),
    show: ({ status, frame }) => show({ status, colours: frame && frameColours(frame) }),
  });
  return {
    get isReady() {
      return timeline.isReady;
    },
    obey: (command) => timeline.obey(command),
    takeSoFar: async () => timeline.takeSoFar,
    rebuilt(hasSucceeded) {
      if (hasSucceeded) timeline.reload();
      else timeline.isFrozen = true;
    },
    end: () => timeline.end(),
  };
}
