// Runs in Node and in a browser alike.

import { crc32Hex } from '../../../hal/crc32.js';
import type { Game } from '../../../hal/game.js';
import { parseScript } from '../../../simulator/script/parse.js';
import { performScript } from '../../../simulator/script/perform.js';

export interface Replay {
  readonly ticks: number;
  /** The last frame's hash. */
  readonly frame: string;
  /** A hash of every tick's frame hash and state, for a difference that does not last. */
  readonly trail: string;
}

export function replay(game: Game, recording: string): Replay {
  let trail = '';
  const { ticks, frame } = performScript(parseScript(recording, game.name), game, {
    judgeFrame: () => undefined,
    observers: [
      {
        ticked(sim) {
          trail = crc32Hex(new TextEncoder().encode(trail + sim.frame + JSON.stringify(sim.state)));
        },
      },
    ],
  });
  return { ticks, frame, trail };
}
