import type { Frame } from '../../../hal/frame.js';
import type { LedColours } from '../../../hal/hal.js';
import type { InputSample } from '../../../hal/input-sample.js';
import type { Json } from '../../../hal/json.js';
import type { RunSetup } from '../../../hal/machine.js';

export type Request =
  | { readonly kind: 'start'; readonly gameUrl: string; readonly setup: RunSetup }
  | { readonly kind: 'tick'; readonly sample: InputSample };

/** The console's outputs after one request. */
export interface Outputs {
  readonly ticks: number;
  readonly frame: Frame;
  readonly led: LedColours;
  readonly toneHz: number;
  /** Only if the game has just written it. */
  readonly storage?: Json;
}

export type Reply = { readonly outputs: Outputs } | { readonly fault: string };
