// The foot of the game screen: what it says, and what a click on that does.

import { drawText, LCD_SIZE, type Lcd, textWidth } from '../../index.js';
import { type ButtonAt, hintButtons } from '../../kit/ui/hint-buttons.js';
import { DEGREE, LEFT_RIGHT, UP_DOWN } from '../../kit/ui/icons.js';
import { drawRight, HINT_Y } from '../../kit/ui/widgets.js';
import { powerOf } from './aim.js';
import { COLOUR, PAGES } from './art.js';
import type { Attempt } from './attempt.js';

/** The stick's aim is to the left of this, and its hint to the right. */
const STICK_HINT_LEFT = 74;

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
    lcd.drawSilhouette(LEFT_RIGHT, 2, HINT_Y, COLOUR.steel);
    drawText(lcd, aim.degrees, 14, HINT_Y, COLOUR.gold);
    lcd.drawSilhouette(DEGREE, 15 + textWidth(aim.degrees), HINT_Y, COLOUR.gold);
    lcd.drawSilhouette(UP_DOWN, 38, HINT_Y, COLOUR.steel);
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
