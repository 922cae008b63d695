import { drawText, LCD_SIZE } from '../../../index.js';
import { SELECT_CUE } from '../../../kit/choices.js';
import { clockOf } from '../../../kit/clock.js';
import { CHOICES_HINT, onPageBack, Rows } from '../../../kit/pages.js';
import type { Screen } from '../../../kit/screens.js';
import { drawRight } from '../../../kit/widgets.js';
import type { Context } from '../context.js';
import { COLOUR, PAGES, TITLE } from '../view/art.js';
import { castScreen } from './cast.js';
import { gameScreen } from './game.js';

const STORY =
  'Three gems are lost: one\non the land, two in the\ncave below. Bring them all\nto the altar.\n\nWalk over things to take\nthem. The bottom line\nshows the way.';
const CONTROLS = [
  ['Bend', 'Walk, or swim'],
  ['S2', 'Hop, or leap'],
  ['Press', 'Hit, throw a stone,\nclimb, offer a gem'],
  ['', ''],
  ['Hold it in', 'More actions'],
  ['Down', 'Drop off a ledge'],
  ['S1', 'Pause'],
] as const;

export function titleScreen(context: Context): Screen {
  const rows = new Rows(context, 74, [
    { label: 'Play', open: () => gameScreen(context) },
    { label: 'Cast', open: () => castScreen(context) },
    { label: 'How to play', open: () => instructionsScreen(context) },
  ]);
  return rows.asScreen('title', (lcd) => {
    lcd.drawSprite(TITLE, 0, 0);
    rows.draw(lcd);
    PAGES.drawHint(
      lcd,
      context.bestTicks === undefined ? CHOICES_HINT : `Best time ${clockOf(context.bestTicks)}`,
    );
  });
}

function instructionsScreen(context: Context): Screen {
  const { buttons, pointing, cues } = context;
  let page = 0;
  return {
    name: 'instructions',
    get cursor() {
      return page;
    },
    update() {
      const back = onPageBack(context, context.title);
      if (back || !(buttons.stick.pressed || pointing.pressed)) return back;
      cues.play(SELECT_CUE);
      return ++page > 1 ? context.title() : undefined;
    },
    draw(lcd) {
      PAGES.drawPage(lcd, page === 0 ? 'HOW TO PLAY' : 'CONTROLS', 'Press: next    S1: back');
      if (page === 0) drawText(lcd, STORY, 3, 24, COLOUR.white);
      for (const [row, [control, action]] of (page === 0 ? [] : CONTROLS).entries()) {
        drawText(lcd, control, 3, 23 + row * 13, COLOUR.gold);
        drawRight(lcd, action, LCD_SIZE - 3, 23 + row * 13, COLOUR.white);
      }
    },
  };
}
