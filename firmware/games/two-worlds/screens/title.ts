import { drawText } from '../../../index.js';
import { formatTime } from '../../../kit/format-time.js';
import { ButtonMenu } from '../../../kit/ui/button-menu.js';
import { CHOICES_HINT } from '../../../kit/ui/choices.js';
import { type Page, pagesScreen } from '../../../kit/ui/pages-screen.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawPairs } from '../../../kit/ui/widgets.js';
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

const INSTRUCTION_PAGES: readonly Page[] = [
  { heading: 'HOW TO PLAY', draw: (lcd) => drawText(lcd, STORY, 3, 24, COLOUR.white) },
  {
    heading: 'CONTROLS',
    draw: (lcd) =>
      drawPairs(lcd, CONTROLS, {
        top: 23,
        pitch: 13,
        margin: 3,
        colours: [COLOUR.gold, COLOUR.white],
      }),
  },
];

export function titleScreen(context: Context): Screen {
  const rows = new ButtonMenu(context, 74, [
    { label: 'Play', open: () => gameScreen(context) },
    { label: 'Cast', open: () => castScreen(context) },
    {
      label: 'How to play',
      open: () =>
        pagesScreen(context, {
          pages: INSTRUCTION_PAGES,
          back: context.title,
          ignoresStick: context.rules === 1,
        }),
    },
  ]);
  return rows.asScreen('title', (lcd) => {
    lcd.drawSprite(TITLE, 0, 0);
    rows.draw(lcd);
    PAGES.drawHint(
      lcd,
      context.bestTicks === undefined ? CHOICES_HINT : `Best time ${formatTime(context.bestTicks)}`,
    );
  });
}
