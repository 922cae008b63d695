import { LCD_SIZE, type Lcd } from '../../../index.js';
import { shorten } from '../../../kit/text-layout.js';
import { LEFT, RIGHT } from '../../../kit/ui/icons.js';
import { drawCentered, drawRoundedRect, HINT_Y, MIDDLE_X } from '../../../kit/ui/widgets.js';
import type { Vector } from '../../../kit/vector.js';
import { DEFAULT_HERO } from '../cast.js';
import type { Selector, SelectorClick, UnboundKey } from '../controls/selector.js';
import { COLOUR, PAGES } from './art.js';

const [TOP, HEIGHT] = [83, 32];
/** At each side, the width that counts as its arrow. */
const ARROW_PX = 28;

/** What each of the hero's own keys does. */
export const ACTION_MEANINGS: Readonly<Record<string, string>> = {
  Throw: 'what you hold',
  Get: 'from bag to hand',
  Store: 'from hand to bag',
  Pop: 'use a heart or gem',
  Protect: 'for one second',
};

export function selectorHint({ keys, choice = 0, isHeldOpen }: Selector): string {
  return `${isHeldOpen ? 'Let go' : 'Press'}: ${keys[choice] ? 'do it' : 'close'}   S1: cancel`;
}

export function selectorPartAt({ x, y }: Vector): SelectorClick | undefined {
  if (y < TOP) return undefined;
  if (y >= HINT_Y - 1) return 'confirm';
  return x < ARROW_PX ? 'back' : x >= LCD_SIZE - ARROW_PX ? 'forward' : 'confirm';
}

/** Nothing is known of another automaton's key but its letter, and the first action that it leads to. */
function wordsFor({ key, action, automaton }: UnboundKey): [name: string, meaning: string] {
  const meaning = automaton === DEFAULT_HERO ? ACTION_MEANINGS[action] : undefined;
  return [action || 'Signal', meaning ?? `sends "${key}" to ${automaton.name}`];
}

export function drawSelector(lcd: Lcd, selector: Selector): void {
  const chosen = selector.keys[selector.choice ?? 0];
  const [name, meaning] = chosen ? wordsFor(chosen) : ['More actions', 'Bend to choose'];
  drawRoundedRect(lcd, 3, TOP, LCD_SIZE - 6, HEIGHT, COLOUR.gold);
  lcd.fillRect(4, TOP + 1, LCD_SIZE - 8, HEIGHT - 2, COLOUR.ink);
  drawRoundedRect(lcd, 7, TOP + 4, 16, 11, COLOUR.slate);
  drawRoundedRect(lcd, LCD_SIZE - 23, TOP + 4, 16, 11, COLOUR.slate);
  lcd.drawSilhouette(LEFT, 13, TOP + 6, COLOUR.white);
  lcd.drawSilhouette(RIGHT, LCD_SIZE - 17, TOP + 6, COLOUR.white);
  drawCentered(lcd, name, MIDDLE_X, TOP + 6, COLOUR.gold);
  drawCentered(lcd, shorten(meaning, LCD_SIZE - 12), MIDDLE_X, TOP + 19, COLOUR.grey);
  PAGES.drawHint(lcd, selectorHint(selector));
}
