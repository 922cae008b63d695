// What a host and its guest say to each other. All of it is plain data.

import { GameFault } from '../../hal/game-fault.js';
import { InputError, messageOf, type Place } from '../../hal/input-error.js';
import type { Fault } from '../core/timeline-messages.js';

/** A guest answers calls in the order that they are made. The first is always `load`. */
export interface GuestCall {
  readonly method: string;
  readonly args: readonly unknown[];
}

export type Reply = { readonly result: unknown } | { readonly failure: Failure };

export type Failure =
  | ({ readonly kind: 'game' } & Fault)
  | { readonly kind: 'input'; readonly problem: string; readonly place: Place | undefined }
  | { readonly kind: 'other'; readonly message: string };

/** Why a guest had to end: it hung, exited, ran out of memory, or threw from a timer or a promise. */
export interface Crash {
  /** Follows the word "failed", as in "between ticks". */
  readonly when: string;
  readonly ticks: number;
  readonly message: string;
  /** Empty if it is not known. */
  readonly stack: string;
}

export function toFault(error: unknown): Fault {
  return error instanceof GameFault
    ? { message: error.message, stack: error.gameStack, ticks: error.ticks }
    : { message: messageOf(error), stack: '', ticks: 0 };
}

export function toFailure(error: unknown): Failure {
  if (error instanceof GameFault) return { kind: 'game', ...toFault(error) };
  if (error instanceof InputError) {
    return { kind: 'input', problem: error.problem, place: error.place };
  }
  return { kind: 'other', message: messageOf(error) };
}

export function toError(failure: Failure): Error {
  if (failure.kind === 'input') return new InputError(failure.problem, failure.place);
  if (failure.kind === 'other') return new Error(failure.message);
  return new GameFault(failure.message, failure.ticks, { stack: failure.stack });
}
