import { BLUE, type Cue, GREEN, RED, tune, YELLOW } from '../../kit/sound/cues.js';
import type { EventName } from './model/run.js';

export const REFUSED_CUE = tune([147], 2);

/** The most important first. */
export const EVENT_CUES: readonly (readonly [EventName, Cue])[] = [
  ['hurt', tune([196, 139, 98], 2, RED)],
  ['stage', tune([523, 659, 784, 1047, 784, 1047], 2, GREEN)],
  ['skill', tune([392, 523, 659, 880, 1175], 1, BLUE)],
  ['blocked', tune([1397, 698], 1, BLUE)],
  ['hazard', tune([233, 220, 208, 196], 3, RED)],
  ['warning', tune([622, 466, 622, 466], 3, YELLOW)],
  ['ready', tune([784, 988, 1175], 2, BLUE)],
  ['item', tune([988, 1319], 1, GREEN)],
  ['refused', REFUSED_CUE],
];

export const STEP_CUE = tune([330], 1);
export const BELL_CUE = tune([1245], 1, YELLOW);
export const SPEECH_CUE = tune([440, 554, 494], 1);
export const UNLOCK_CUE = tune([523, 659, 784, 659, 784, 1047, 1047], 3, GREEN);
export const LEAD_CUE = tune([659, 784, 1047, 1319], 2, GREEN);
export const END_CUE = tune([349, 294, 247, 175, 175], 3, RED);
