import type { ButtonName } from '../../../../hal/hal.js';
import { LCD_SIZE, type Lcd, textWidth } from '../../../index.js';
import { drawCentered, drawRoundedRect, MIDDLE_X } from '../../../kit/ui/widgets.js';
import type { Vector } from '../../../kit/vector.js';
import type { Run } from '../model/run.js';
import type { Notice } from '../notices.js';
import { COLOUR } from './colours.js';
import { TABS_BOTTOM } from './hud.js';

const PITCH = 13;

/**
 * What the lines take of the foot of the LCD, where they cover only lanes that have been crossed.
 * If the character is there it is 0, and they go to the top.
 */
export function footPx({ body, bottomY }: Run, notices: readonly Notice[]): number {
  const px = notices.length * PITCH;
  return body.y - bottomY < px ? 0 : px;
}

function layOut(run: Run, notices: readonly Notice[]) {
  const isAtFoot = footPx(run, notices) > 0;
  return notices.map((notice, line) => ({
    ...notice,
    top: isAtFoot ? LCD_SIZE - (line + 1) * PITCH : TABS_BOTTOM + 1 + line * PITCH,
    halfPx: Math.ceil(textWidth(notice.text) / 2) + 3,
  }));
}

export function drawNotices(lcd: Lcd, run: Run, notices: readonly Notice[]): void {
  for (const { text, isUrgent, top, halfPx } of layOut(run, notices)) {
    drawRoundedRect(lcd, MIDDLE_X - halfPx, top, 2 * halfPx, PITCH - 1, COLOUR.black);
    drawCentered(lcd, text, MIDDLE_X, top + 2, isUrgent ? COLOUR.gold : COLOUR.white);
  }
}

export function noticeButtonAt(
  run: Run,
  notices: readonly Notice[],
  { x, y }: Vector,
): ButtonName | undefined {
  return layOut(run, notices).find(
    ({ top, halfPx }) => y >= top && y < top + PITCH && Math.abs(x - MIDDLE_X) <= halfPx,
  )?.button;
}
