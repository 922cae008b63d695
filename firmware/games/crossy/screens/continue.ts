import type { Context } from '../context.js';

/** Whether the player pressed something to move on from a page of text. */
export function wantsToContinue({ buttons, pointer }: Context): boolean {
  return buttons.stick.pressed || buttons.s2.pressed || pointer.pressed;
}
