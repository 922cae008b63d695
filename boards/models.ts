import type { Capabilities } from './protocol/messages.js';

/** The boards that the package has firmware for. */
export const BOARD_MODELS = ['msp432', 'uno'] as const;

export type BoardModel = (typeof BOARD_MODELS)[number];

/** What each one's firmware says of itself, for working out a link with no board attached. */
export const MODEL_CAPABILITIES: Readonly<Record<BoardModel, Capabilities>> = {
  msp432: { canMove: true, canRepeat: true, canRecolour: true, canStencil: true },
  uno: { canMove: false, canRepeat: false, canRecolour: false, canStencil: true },
};

/** The rates that they all have. */
export const COMMON_BAUDS = [9600, 19_200, 38_400, 57_600, 115_200, 250_000, 500_000, 1_000_000];

/** In any letter case. A Nano takes the Uno's firmware. */
export function modelNamed(name: string): BoardModel | undefined {
  const word = name.toLowerCase();
  return word === 'nano' ? 'uno' : BOARD_MODELS.find((model) => model === word);
}
