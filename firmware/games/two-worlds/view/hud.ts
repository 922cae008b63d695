// The bars above and below the world.

import { type AnimationSet, drawText, LCD_SIZE, type Lcd } from '../../../index.js';
import {
  drawCentered,
  drawRight,
  drawRoundedRect,
  HINT_Y,
  MIDDLE_X,
} from '../../../kit/ui/widgets.js';
import type { Vector } from '../../../kit/vector.js';
import type { Hint } from '../guide/wording.js';
import { BAG_SIZE } from '../model/actions.js';
import type { Kind } from '../model/kinds.js';
import type { Quest } from '../model/quest.js';
import { COLOUR } from './art.js';
import { CELL_PX } from './quest-view.js';

export const VIEW_TOP = 14;
export const VIEW_BOTTOM = HINT_Y - 1;
const SLOT_PX = CELL_PX + 1;
const HAND_LEFT = LCD_SIZE - (BAG_SIZE + 1) * SLOT_PX - 2;
const COUNTER = { left: 33, width: 27 };

export const isOnHandOrBag = ({ x, y }: Vector): boolean => x >= HAND_LEFT && y < VIEW_TOP;

export function drawTopBar(
  lcd: Lcd,
  quest: Quest,
  animationSets: ReadonlyMap<Kind, AnimationSet>,
): void {
  const { player } = quest;
  lcd.fillRect(0, 0, LCD_SIZE, VIEW_TOP, COLOUR.ink);
  for (let at = 0; at < player.kind.health; at++) {
    drawRoundedRect(lcd, 1 + at * 5, 3, 4, 8, at < player.health ? COLOUR.red : COLOUR.slate);
  }
  drawCounter(lcd, quest);
  for (let at = 0; at <= BAG_SIZE; at++) {
    const kind = at === 0 ? player.hand : player.bag[at - 1];
    const left = HAND_LEFT + at * SLOT_PX + (at === 0 ? 0 : 2);
    drawRoundedRect(lcd, left, 1, CELL_PX, CELL_PX, at === 0 ? COLOUR.slate : COLOUR.cave);
    const sprite = kind && animationSets.get(kind)?.get().frameAt(0);
    if (sprite)
      lcd.drawSprite(
        sprite,
        left + (CELL_PX - sprite.width) / 2,
        1 + (CELL_PX - sprite.height) / 2,
      );
  }
}

/** The gems found, over a mark for each: green once it is offered, and gold while it is carried. */
function drawCounter(lcd: Lcd, { gemsFound, gemsOffered, gemsWanted }: Quest): void {
  const pitch = Math.floor(COUNTER.width / gemsWanted);
  drawCentered(
    lcd,
    `${gemsFound}/${gemsWanted}`,
    COUNTER.left + (COUNTER.width >> 1),
    1,
    COLOUR.gold,
  );
  for (let at = 0; at < gemsWanted; at++) {
    const colour = at < gemsOffered ? COLOUR.grass : at < gemsFound ? COLOUR.gold : COLOUR.slate;
    lcd.fillRect(COUNTER.left + at * pitch, 10, pitch - 1, 3, colour);
  }
}

export function drawBottomBar(lcd: Lcd, { goal, text }: Hint): void {
  lcd.fillRect(0, VIEW_BOTTOM, LCD_SIZE, LCD_SIZE, COLOUR.ink);
  if (goal === undefined) {
    drawCentered(lcd, text, MIDDLE_X, HINT_Y, COLOUR.gold);
    return;
  }
  drawText(lcd, goal, 2, HINT_Y, COLOUR.lime);
  drawRight(lcd, text, LCD_SIZE - 2, HINT_Y, COLOUR.grey);
}
