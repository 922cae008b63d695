import { BLUE, type Cue, GREEN, RED, tune } from '../../kit/sound/cues.js';
import type { EventName } from './model/host.js';

/** The most important first. */
export const EVENT_CUES: readonly (readonly [EventName, Cue])[] = [
  ['offer', tune([523, 659, 784, 1047], 2, GREEN)],
  ['hurt', tune([185, 131], 2, RED)],
  ['climb', tune([330, 392, 330, 262], 1, BLUE)],
  ['eat', tune([659, 880, 1175], 1, GREEN)],
  ['pick', tune([988, 1319], 1)],
  ['burst', tune([98, 73], 2)],
  ['gone', tune([440, 330, 220], 1)],
  ['hit', tune([247], 1)],
  ['throw', tune([698], 1)],
  ['jump', tune([392, 523], 1)],
  ['swing', tune([165], 1)],
];

export const WIN_CUE = tune([523, 659, 784, 659, 784, 1047, 1047], 3, GREEN);
export const LOSS_CUE = tune([294, 262, 220, 147, 147], 4, RED);
