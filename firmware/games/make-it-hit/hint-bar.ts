// The foot of the game screen: what it says, and what a click on that does.

import { drawText, LCD_SIZE, type Lcd, textWidth } from '../../index.js';
import { type ButtonAt, hintButtons } from '../../kit/ui/hint-buttons.js';
import { DEGREE, LEFT_RIGHT, UP_DOWN } from '../../kit/ui/icons.js';
import { drawRight, HINT_Y } from '../../kit/ui/widgets.js';
import type { Vector } from '../../kit/vector.js';
import { adjusted, powerOf } from './aim.js';
import { COLOUR, PAGES } from './art.js';
import type { Attempt } from './attempt.js';

/** The stick's aim is to the left of this, and its hint to the right. */
const STICK_HINT_LEFT = 74;
/** Of the arrows beside the stick's aim. */
const [TURN_X, POWER_X] = [2, 38];

const pointerHint = ({ isAiming }: Attempt): string =>
  `Click: fire   S2: ${isAiming ? 'fly on' : 'stop'}`;

export function drawHintBar(lcd: Lcd, attempt: Attempt): void {
  const { round, level, aim, isAiming, pointer } = attempt;
  const isReady = round.phase === 'ready';
  if (pointer ? !isReady : !isAiming) {
    PAGES.drawHint(lcd, pointer ? pointerHint(attempt) : 'Bend or S2: stop and aim');
    return;
  }
  PAGES.drawHint(lcd, '');
  if (pointer) {
    drawText(lcd, `Power ${powerOf(attempt.shot, level)}%`, 2, HINT_Y, COLOUR.gold);
  } else {
    lcd.drawSilhouette(LEFT_RIGHT, TURN_X, HINT_Y, COLOUR.steel);
    drawText(lcd, aim.degrees, 14, HINT_Y, COLOUR.gold);
    lcd.drawSilhouette(DEGREE, 15 + textWidth(aim.degrees), HINT_Y, COLOUR.gold);
    lcd.drawSilhouette(UP_DOWN, POWER_X, HINT_Y, COLOUR.steel);
    drawText(lcd, `${aim.power}%`, 48, HINT_Y, COLOUR.gold);
  }
  const hint = pointer ? 'Click to shoot' : isReady ? 'Press: fire' : 'S2: fly on';
  drawRight(lcd, hint, LCD_SIZE - 2, HINT_Y, COLOUR.steel);
}

export function hintBarButtons(attempt: Attempt): ButtonAt {
  const pointerButtons = hintButtons(() => pointerHint(attempt));
  return (position) => {
    const isReady = attempt.round.phase === 'ready';
    if (attempt.pointer) return isReady ? undefined : pointerButtons(position);
    if (position.y < HINT_Y - 1 || (attempt.isAiming && position.x < STICK_HINT_LEFT)) {
      return undefined;
    }
    return isReady ? 'stick' : 's2';
  };
}

/** A click on one of the arrows beside the stick's aim is a tap of the stick that way. */
export function clickAimArrows(attempt: Attempt, { x, y }: Vector): void {
  if (attempt.pointer || !attempt.isAiming || y < HINT_Y - 1 || x >= STICK_HINT_LEFT) return;
  attempt.aim =
    x < POWER_X - 2
      ? adjusted(attempt.aim, x <= TURN_X + (LEFT_RIGHT.width >> 1) ? -1 : 1, 0)
      : adjusted(attempt.aim, 0, y <= HINT_Y + (UP_DOWN.height >> 1) ? 1 : -1);
}
