import type { Capabilities } from './protocol/messages.js';

/** The boards that the package has firmware for. */
export const BOARD_MODELS = ['msp432', 'uno'] as const;

export type BoardModel = (typeof BOARD_MODELS)[number];

/**
 * The capabilities that each firmware reports, for estimating link traffic with no board attached.
 */
export const MODEL_CAPABILITIES: Readonly<Record<BoardModel, Capabilities>> = {
  msp432: { canMove: true, canRepeat: true, canRecolour: true, canStencil: true },
  uno: { canMove: false, canRepeat: false, canRecolour: false, canStencil: true },
};

/** The baud rates that every model supports. */
export const COMMON_BAUDS = [9600, 19_200, 38_400, 57_600, 115_200, 250_000, 500_000, 1_000_000];

/** Looks a model up by name, in any letter case. A Nano uses the Uno's firmware. */
export function modelNamed(name: string): BoardModel | undefined {
  const word = name.toLowerCase();
  return word === 'nano' ? 'uno' : BOARD_MODELS.find((model) => model === word);
}
