import { BOARD_MODELS, MODEL_CAPABILITIES, modelNamed } from '../../boards/models.js';
import { startMeter } from '../../boards/protocol/picture/meter.js';
import type { StartMeter } from '../core/live-run.js';

/** Lends the simulator's link panel the boards' own encoder. */
export const meterFor: StartMeter = (board) =>
  startMeter(MODEL_CAPABILITIES[modelNamed(board) ?? BOARD_MODELS[0]]);
