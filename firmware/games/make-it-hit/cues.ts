import { BLUE, type Cue, GREEN, RED, YELLOW } from '../../kit/sound/cues.js';

export const SHOT_CUE: Cue = [
  { hz: 220, ticks: 1 },
  { hz: 440, ticks: 1 },
];

export const STOP_TIME_CUE: Cue = [{ hz: 1047, ticks: 1, led: BLUE }];

/** Each bump is the next note of a pentatonic scale. */
export const BUMP_CUES: readonly Cue[] = [262, 294, 330, 392, 440, 523, 587, 659].map((hz) => [
  { hz, ticks: 1 },
]);

export const BUMPER_CUE: Cue = [
  { hz: 698, ticks: 1 },
  { hz: 1397, ticks: 1 },
];

export const THUD_CUE: Cue = [{ hz: 98, ticks: 1 }];

export const BONUS_CUE: Cue = [
  { hz: 988, ticks: 1, led: YELLOW },
  { hz: 1319, ticks: 2, led: YELLOW },
];

export const PENALTY_CUE: Cue = [
  { hz: 147, ticks: 1, led: RED },
  { hz: 110, ticks: 3, led: RED },
];

export const WIN_CUE: Cue = [
  { hz: 523, ticks: 1, led: GREEN },
  { hz: 659, ticks: 1, led: GREEN },
  { hz: 784, ticks: 1, led: GREEN },
  { hz: 1047, ticks: 3, led: GREEN },
  { hz: 880, ticks: 1, led: GREEN },
  { hz: 1047, ticks: 5, led: GREEN },
];

/** For a win that scores nothing. */
export const BARE_WIN_CUE: Cue = [{ hz: 523, ticks: 2, led: GREEN }];

export const TIME_UP_CUE: Cue = [
  { hz: 311, ticks: 3, led: RED },
  { ticks: 1 },
  { hz: 233, ticks: 7, led: RED },
];

export const VICTORY_CUE: Cue = [392, 523, 659, 523, 659, 784, 659, 784, 1047].map((hz, at) => ({
  hz,
  ticks: at % 3 === 2 ? 5 : 2,
  led: at % 2 === 0 ? GREEN : YELLOW,
}));
