import { type Cue, GREEN, RED, YELLOW } from '../../kit/sound/cues.js';

export const TITLE_CUE: Cue = [
  { hz: 294, ticks: 3 },
  { hz: 440, ticks: 3 },
  { hz: 392, ticks: 2 },
  { hz: 440, ticks: 2 },
  { hz: 523, ticks: 2 },
  { hz: 587, ticks: 7, led: YELLOW },
];

export const POINT_CUE: Cue = [
  { hz: 880, ticks: 1, led: GREEN },
  { hz: 1175, ticks: 2, led: GREEN },
  { ticks: 2, led: GREEN },
];

export const CRASH_CUE: Cue = [
  { hz: 196, ticks: 1, led: RED },
  { hz: 98, ticks: 1, led: RED },
  { hz: 165, ticks: 1, led: RED },
  { hz: 73, ticks: 3, led: RED },
  { ticks: 4 },
  { hz: 349, ticks: 4, led: RED },
  { hz: 330, ticks: 4 },
  { hz: 294, ticks: 8, led: RED },
];
