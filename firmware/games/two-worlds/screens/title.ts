import { LCD_SIZE, textWidth } from '../../../index.js';
import { formatTime } from '../../../kit/format-time.js';
import { shorten } from '../../../kit/text-layout.js';
import { ButtonMenu } from '../../../kit/ui/button-menu.js';
import { CHOICES_HINT } from '../../../kit/ui/choices.js';
import type { Screen } from '../../../kit/ui/screens.js';
import type { Bests } from '../bests.js';
import type { Context } from '../context.js';
import { PAGES, TITLE } from '../view/art.js';
import { ALTERED, drawNotice } from '../view/cast-notice.js';
import { castScreen } from './cast.js';
import { gameScreen } from './game.js';
import { instructionsScreen } from './instructions.js';
import { restoreButton } from './restore.js';

const NOTICE_TOP = 59;

function hintOf({ ticks: { short, long } }: Bests): string {
  if (long === undefined)
    return short === undefined ? CHOICES_HINT : `Best time ${formatTime(short)}`;
  if (short === undefined) return `Best long quest ${formatTime(long)}`;
  const both = `${formatTime(short)}  Long ${formatTime(long)}`;
  return textWidth(`Best ${both}`) <= LCD_SIZE ? `Best ${both}` : both;
}

export function titleScreen(context: Context): Screen {
  const longQuest = { label: 'Long quest', open: () => gameScreen(context, 'long') };
  const restore = restoreButton(context, context.title);
  const rows = new ButtonMenu(context, 74, [
    {
      label: 'Play',
      open: () => gameScreen(context, 'short'),
      beside: context.rules === 1 ? undefined : longQuest,
    },
    { label: 'Cast', open: () => castScreen(context), beside: restore },
    { label: 'How to play', open: () => instructionsScreen(context) },
  ]);
  const hint = shorten(hintOf(context.bests), LCD_SIZE);
  const { isAltered } = context.cast;
  return rows.asScreen(
    'title',
    (lcd) => {
      lcd.drawSprite(TITLE, 0, 0);
      if (isAltered) drawNotice(lcd, [ALTERED], NOTICE_TOP);
      rows.draw(lcd);
      PAGES.drawHint(lcd, hint);
    },
    undefined,
    hint,
  );
}
