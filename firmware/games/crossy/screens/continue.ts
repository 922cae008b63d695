import type { Context } from '../context.js';

/** Whether the player asks to go on from something that is only read. */
export function wantsToGoOn({ buttons, pointing }: Context): boolean {
  return buttons.stick.pressed || buttons.s2.pressed || pointing.pressed;
}
