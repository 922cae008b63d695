import type { Fault, Outputs, RunRequest } from '../core/live-run.js';
import type { Job, JobResults } from '../window/worker/jobs.js';

/** The first message. Its answer is `'loaded'`, sent before any of the game's own code has run. */
export interface Load {
  readonly gameName: string;
  readonly gameUrl: string;
  readonly pulse: ArrayBufferLike;
}

export type Order = Load | { readonly run: RunRequest } | { readonly job: Job };

export type Answer =
  | 'loaded'
  | { readonly outputs: Outputs }
  | { readonly result: JobResults[Job['kind']] }
  | { readonly fault: Fault };
