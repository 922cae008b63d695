import type { ButtonName } from '../../../hal/hal.js';
import { textWidth } from '../text.js';
import type { Vector } from '../vector.js';
import { HINT_Y, MIDDLE_X } from './widgets.js';

/** Which button a click at this place on the LCD stands for, if any. */
export type ButtonAt = (position: Vector) => ButtonName | undefined;

const NAMED_BUTTONS: Readonly<Record<string, ButtonName>> = { S1: 's1', S2: 's2', Press: 'stick' };

/**
 * For a hint that is centred at the foot of the LCD, such as "Press: next    S1: back". Its parts
 * are two or more spaces apart, and each stands for the button that its first word names.
 */
export function hintButtons(hint: string | (() => string)): ButtonAt {
  return ({ x, y }) => {
    if (y < HINT_Y - 1) return undefined;
    const text = typeof hint === 'string' ? hint : hint();
    const left = MIDDLE_X - textWidth(text) / 2;
    let start = 0;
    for (const { index, 0: gap } of text.matchAll(/ {2,}/g)) {
      if (x < left + textWidth(text.slice(0, index)) + textWidth(gap) / 2) break;
      start = index + gap.length;
    }
    return NAMED_BUTTONS[/^(S1|S2|Press)\b/.exec(text.slice(start))?.[0] ?? ''];
  };
}
