import { type Cue, GREEN, RED, tune } from '../../kit/sound/cues.js';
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
export const VICTORY_CUE: Cue = [
  [392, 2],
  [523, 2],
  [659, 2],
  [784, 5],
  [659, 2],
  [784, 9],
].map(([hz, ticks = 1]) => ({ hz, ticks, led: GREEN }));

export const GAME_OVER_CUE: Cue = [
  [262, 4],
  [247, 4],
  [233, 4],
  [175, 10],
].map(([hz, ticks = 1]) => ({ hz, ticks, led: RED }));

export const LOCKED_CUE: Cue = [{ hz: 110, ticks: 3, led: RED }];
