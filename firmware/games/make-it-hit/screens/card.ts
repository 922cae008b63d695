import { counted } from '../../../../hal/input-error.js';
import { drawText, LCD_SIZE } from '../../../index.js';
import { Backdrop } from '../../../kit/backdrop.js';
import { clamp } from '../../../kit/numbers.js';
import { drawable, shorten, wrap } from '../../../kit/text-layout.js';
import { SELECT_CUE } from '../../../kit/ui/choices.js';
import { hintButtons } from '../../../kit/ui/hint-buttons.js';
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
const TEXT_TOP = 67;
const SHOWN_LINES = 5;
const MAX_FACTS = 5;
const HINT = 'Press: play    S1: back';
/** Of the arrows that say that the text scrolls. */
const SCROLL_ARROWS = { x: LCD_SIZE - 10, y: TEXT_TOP - 11 };

type Fact = readonly [text: string, colour: number];

/** Introduces a level. */
export function cardScreen(context: Context, level: Level): Screen {
  const { themes, stick, buttons, pointer, cues } = context;
  context.attempt = new Attempt(level, context.attempt);
  const name = drawable(level.name);
  const byline = level.author && `by ${drawable(level.author)}`;
  const heading = shorten(name, TEXT_PX);
  const facts = factsOf(context, level, byline);
  // What was cut short or left out above is given in full below.
  const lines = [
    heading === name ? '' : name,
    drawable(level.description),
    facts.some(([text]) => text === byline) ? '' : byline,
  ].flatMap((text) => wrap(text, TEXT_PX));
  const lastScroll = Math.max(lines.length - SHOWN_LINES, 0);
  let scroll = 0;

  const backdrop = new Backdrop<number>((lcd, firstLine) => {
    PAGES.drawPage(lcd, heading, HINT);
    const thumbnail = new MapView(level, THUMBNAIL);
    thumbnail.paint(lcd, themes.of(level));
    thumbnail.drawBall(lcd, level.ball);
    const [top, pitch] = facts.length > 4 ? [17, 10] : [20, 11];
    for (const [row, [text, colour]] of facts.entries()) {
      drawText(lcd, text, FACTS_LEFT, top + row * pitch, colour);
    }
    drawText(
      lcd,
      lines.slice(firstLine, firstLine + SHOWN_LINES).join('\n'),
      4,
      TEXT_TOP,
      COLOUR.white,
    );
    if (lastScroll > 0) lcd.drawSilhouette(UP_DOWN, SCROLL_ARROWS.x, SCROLL_ARROWS.y, COLOUR.gold);
  });

  return {
    name: 'card',
    buttonAt: hintButtons(HINT),
    update() {
      scroll = clamp(scroll + stick.flickY * (SHOWN_LINES - 1), 0, lastScroll);
      if (lastScroll > 0 && clicksScrollArrows(context)) {
        scroll = scroll === lastScroll ? 0 : Math.min(scroll + SHOWN_LINES - 1, lastScroll);
        return undefined;
      }
      const back = onPageBack(context, context.levelSelection);
      if (back || !(buttons.stick.pressed || pointer.pressed)) return back;
      cues.play(SELECT_CUE);
      return context.play(level);
    },
    draw(lcd) {
      lcd.setPalette(themes.of(level).palette);
      backdrop.draw(lcd, scroll);
    },
  };
}

/** As many as there is room for, each cut to fit. The byline goes first, and then the number. */
function factsOf({ levels, bests }: Context, level: Level, byline: string): Fact[] {
  const [own, old] = [bests.ownOf(level), bests.oldOf(level)];
  const hasBoth = own !== undefined && old !== undefined;
  const { shots, bumps } = level.par ?? {};
  const facts: Fact[] = [
    [`Level ${levels.indexOf(level) + 1} of ${levels.length}`, COLOUR.steel],
    [byline, COLOUR.steel],
    [`Limit ${level.timeLimitMs / 1000} s`, COLOUR.gold],
    [shots === undefined ? '' : `Par ${counted(shots, 'shot')}`, COLOUR.gold],
    [bumps ? `Par ${counted(bumps, 'bump')}` : '', COLOUR.gold],
    [`Best ${own ?? old ?? '-'}`, COLOUR.green],
    [hasBoth ? `Old best ${old}` : '', COLOUR.steel],
  ];
  const given = facts.filter(([text]) => text !== '');
  return given
    .filter(([text]) => given.length <= MAX_FACTS || text !== byline)
    .slice(-MAX_FACTS)
    .map(([text, colour]) => [shorten(text, FACTS_PX), colour]);
}

/** By rules 1 a click on them starts the level, as it does anywhere else. */
function clicksScrollArrows({ pointer: { pressed, position }, rules }: Context): boolean {
  if (rules === 1 || !pressed || !position) return false;
  return position.x >= SCROLL_ARROWS.x - 4 && Math.abs(position.y - (SCROLL_ARROWS.y + 3)) <= 7;
}
