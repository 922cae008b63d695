import { type Cue, GREEN, RED, tune, YELLOW } from '../../kit/sound/cues.js';
import type { WorldEvent } from './world.js';

/** The most important first. */
export const EVENT_CUES: readonly (readonly [WorldEvent['kind'], Cue])[] = [
  [
    'hurt',
    [
      { hz: 196, ticks: 1, led: RED },
      { hz: 123, ticks: 3, led: RED },
    ],
  ],
  [
    'defeat',
    [
      { hz: 165, ticks: 1, led: GREEN },
      { hz: 82, ticks: 2, led: GREEN },
      { hz: 659, ticks: 1, led: GREEN },
      { hz: 988, ticks: 2, led: GREEN },
    ],
  ],
  ['enemy-fire', tune([311, 233], 1)],
  ['hit', tune([1319], 1)],
  ['jump', tune([330, 440, 554], 1)],
  ['fire', tune([784], 1)],
];

/** A bugle call. */
export const VICTORY_CUE = phrase(GREEN, 392, 2, 523, 2, 659, 2, 784, 5, 659, 2, 784, 9);

/** In step with the scene: a march as the hero runs, the mast's fall, and a last phrase for the sunrise. */
// biome-ignore format: a phrase a line
export const ENDING_CUE: Cue = [
  ...phrase(GREEN, 659, 4, 523, 2, 587, 2, 659, 4, 784, 4, 698, 4, 587, 2, 659, 2, 698, 4, 880, 4, 784, 4, 659, 2, 784, 2, 880, 4, 988, 4),
  ...phrase(RED, 98, 3, 65, 5, 110, 3, 73, 5, 98, 3, 65, 5, 82, 3, 55, 5),
  ...phrase(YELLOW, 523, 6, 659, 2, 784, 8, 880, 6, 698, 2, 1047, 8, 988, 4, 784, 4, 880, 4, 988, 4, 1047, 16),
];

/** The bugle call is cut to the 16 ticks before the scene. */
export const FINAL_VICTORY_CUE: Cue = [
  ...VICTORY_CUE.slice(0, -1),
  ...phrase(GREEN, 784, 3),
  ...ENDING_CUE,
];

/** `notes` has each one's pitch, and then its ticks. */
function phrase(led: typeof RED | typeof GREEN, ...notes: number[]): Cue {
  return notes.flatMap((hz, at) => (at % 2 === 0 ? [{ hz, ticks: notes[at + 1] ?? 1, led }] : []));
}

export const GAME_OVER_CUE = phrase(RED, 262, 4, 247, 4, 233, 4, 175, 10);

export const LOCKED_CUE: Cue = [{ hz: 110, ticks: 3, led: RED }];
