import { drawText, LCD_SIZE } from '../../../index.js';
import { Backdrop } from '../../../kit/backdrop.js';
import { clamp } from '../../../kit/numbers.js';
import { drawable, shorten, wrap } from '../../../kit/text-layout.js';
import { SELECT_CUE } from '../../../kit/ui/choices.js';
import { UP_DOWN } from '../../../kit/ui/icons.js';
import { onPageBack } from '../../../kit/ui/pages.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { COLOUR, PAGES } from '../art.js';
import { Attempt } from '../attempt.js';
import type { Context } from '../context.js';
import type { Level } from '../level.js';
import { MapView } from '../map-view.js';

const THUMBNAIL = { left: 4, top: 18, width: 44, height: 44 };
const FACTS_LEFT = 53;
const FACTS_PX = LCD_SIZE - FACTS_LEFT - 2;
const TEXT_PX = LCD_SIZE - 8;
const TEXT_TOP = 66;
const SHOWN_LINES = 5;

/** Introduces a level. */
export function cardScreen(context: Context, level: Level): Screen {
  const { levels, bests, stick, buttons, pointer, cues } = context;
  context.attempt = new Attempt(level, context.attempt);
  const name = drawable(level.name);
  const byline = level.author && `by ${drawable(level.author)}`;
  const heading = shorten(name, TEXT_PX);
  const shortByline = shorten(byline, FACTS_PX);
  // What was cut short above is given in full below.
  const lines = [
    heading === name ? '' : name,
    drawable(level.description),
    shortByline === byline ? '' : byline,
  ].flatMap((text) => wrap(text, TEXT_PX));
  const lastScroll = Math.max(lines.length - SHOWN_LINES, 0);
  let scroll = 0;

  const backdrop = new Backdrop<number>((lcd, firstLine) => {
    PAGES.drawPage(lcd, heading, 'Press: play    S1: back');
    const thumbnail = new MapView(level, THUMBNAIL);
    thumbnail.paint(lcd, []);
    thumbnail.drawBall(lcd, level.ball);
    const facts = [
      [`Level ${levels.indexOf(level) + 1} of ${levels.length}`, COLOUR.steel],
      [shortByline, COLOUR.steel],
      [`Limit ${level.timeLimitMs / 1000} s`, COLOUR.gold],
      [`Best ${bests.of(level) ?? '-'}`, COLOUR.green],
    ] as const;
    for (const [row, [text, colour]] of facts.filter(([text]) => text !== '').entries()) {
      drawText(lcd, shorten(text, FACTS_PX), FACTS_LEFT, 20 + row * 11, colour);
    }
    drawText(
      lcd,
      lines.slice(firstLine, firstLine + SHOWN_LINES).join('\n'),
      4,
      TEXT_TOP,
      COLOUR.white,
    );
    if (lastScroll > 0) lcd.drawSilhouette(UP_DOWN, LCD_SIZE - 10, TEXT_TOP - 11, COLOUR.gold);
  });

  return {
    name: 'card',
    update() {
      scroll = clamp(scroll + stick.flickY * (SHOWN_LINES - 1), 0, lastScroll);
      const back = onPageBack(context, context.levelSelection);
      if (back || !(buttons.stick.pressed || pointer.pressed)) return back;
      cues.play(SELECT_CUE);
      return context.play(level);
    },
    draw: (lcd) => backdrop.draw(lcd, scroll),
  };
}
