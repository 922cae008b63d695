// The bars above and below the world, and the key selector.

import { type AnimationSet, drawText, LCD_SIZE, type Lcd } from '../../../index.js';
import { LEFT_RIGHT } from '../../../kit/ui/icons.js';
import { drawCentered, drawRight, drawRoundedRect, MIDDLE_X } from '../../../kit/ui/widgets.js';
import { dot, type Vector } from '../../../kit/vector.js';
import type { Controller } from '../controller.js';
import { BAG_SIZE } from '../model/actions.js';
import { ALTAR, GEM, type Kind, LADDER } from '../model/kinds.js';
import type { Quest } from '../model/quest.js';
import { COLOUR } from './art.js';
import { CELL_PX } from './quest-view.js';

export const VIEW_TOP = 14;
export const VIEW_BOTTOM = 118;
const HINT_Y = VIEW_BOTTOM + 1;
const SLOT_PX = CELL_PX + 1;

export function drawHud(
  lcd: Lcd,
  quest: Quest,
  animationSets: ReadonlyMap<Kind, AnimationSet>,
): void {
  const { player, gemsOffered, gemsWanted } = quest;
  lcd.fillRect(0, 0, LCD_SIZE, VIEW_TOP, COLOUR.ink);
  for (let at = 0; at < player.kind.health; at++) {
    drawRoundedRect(lcd, 2 + at * 6, 3, 5, 8, at < player.health ? COLOUR.red : COLOUR.slate);
  }
  drawCentered(lcd, `${gemsOffered}/${gemsWanted}`, 49, 3, COLOUR.gold);
  for (let at = 0; at <= BAG_SIZE; at++) {
    const kind = at === 0 ? player.hand : player.bag[at - 1];
    const left = LCD_SIZE - (BAG_SIZE + 1 - at) * SLOT_PX - (at === 0 ? 2 : 0);
    drawRoundedRect(lcd, left, 1, CELL_PX, CELL_PX, at === 0 ? COLOUR.slate : COLOUR.cave);
    const sprite = kind && animationSets.get(kind)?.get().frameAt(0);
    if (sprite)
      lcd.drawSprite(
        sprite,
        left + (CELL_PX - sprite.width) / 2,
        1 + (CELL_PX - sprite.height) / 2,
      );
  }
  lcd.fillRect(0, VIEW_BOTTOM, LCD_SIZE, LCD_SIZE, COLOUR.ink);
  drawGuide(lcd, quest);
}

/** Shows the next goal and its offset, since a world that wraps around has no landmarks. */
function drawGuide(lcd: Lcd, quest: Quest): void {
  const { world, player } = quest;
  const hasGem = player.hand === GEM || player.bag.includes(GEM);
  const altar = hasGem ? offsetToNearest(quest, ALTAR) : undefined;
  const gem = offsetToNearest(quest, GEM);
  const offset = gem ?? altar ?? offsetToNearest(quest, LADDER);
  if (offset === undefined) return;
  const isOnLadder = world.torus.has(player.x, player.y, LADDER.bit);
  const isAtAltar = altar !== undefined && dot(altar, altar) <= 2;
  const prompt = isOnLadder ? 'Press: climb' : isAtAltar ? 'Press: offer a gem' : '';
  if (prompt) {
    drawCentered(lcd, prompt, MIDDLE_X, HINT_Y, COLOUR.gold);
    return;
  }
  const upOrDown = offset.y < 0 ? `${-offset.y} up` : offset.y > 0 ? `${offset.y} down` : '';
  const across = offset.x < 0 ? `${-offset.x} left` : offset.x > 0 ? `${offset.x} right` : '';
  const steps = upOrDown && across ? `${upOrDown}, ${across}` : upOrDown || across;
  drawText(lcd, gem ? 'Gem' : altar ? 'Altar' : 'Ladder', 2, HINT_Y, COLOUR.lime);
  drawRight(lcd, steps, LCD_SIZE - 2, HINT_Y, COLOUR.grey);
}

function offsetToNearest({ world, player }: Quest, kind: Kind): Vector | undefined {
  let nearest: Vector | undefined;
  for (const each of kind === GEM ? world.active : world.initialEntitiesOf(kind)) {
    if (each.kind !== kind || !each.isPresent) continue;
    const offset = world.torus.between(player, each);
    if (nearest === undefined || dot(offset, offset) < dot(nearest, nearest)) nearest = offset;
  }
  return nearest;
}

export function drawSelector(lcd: Lcd, { unboundKeys, choice }: Controller): void {
  if (choice === undefined) return;
  const spare = unboundKeys[choice];
  drawRoundedRect(lcd, 9, 83, 110, 32, COLOUR.gold);
  lcd.fillRect(10, 84, 108, 30, COLOUR.ink);
  drawCentered(
    lcd,
    spare ? `${spare.action || 'Key'} (${spare.key})` : 'Bend to choose',
    MIDDLE_X + 5,
    89,
    COLOUR.gold,
  );
  lcd.drawSilhouette(LEFT_RIGHT, 14, 89, COLOUR.white);
  drawCentered(lcd, spare ? 'Let go to do it' : 'Let go to close', MIDDLE_X + 5, 102, COLOUR.grey);
}
