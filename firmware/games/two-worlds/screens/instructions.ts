import { drawText, LCD_SIZE, type Lcd } from '../../../index.js';
import { type Page, pagesScreen } from '../../../kit/ui/pages-screen.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawPairs } from '../../../kit/ui/widgets.js';
import type { Context } from '../context.js';
import { KIND_BY_LETTER } from '../model/kinds.js';
import { ANIMATIONS } from '../view/animations.js';
import { COLOUR } from '../view/art.js';
import { CELL_PX } from '../view/quest-view.js';
import { ACTION_MEANINGS } from '../view/selector-view.js';

const [LEFT, TOP] = [3, 19];
const PAIRS = { margin: LEFT, colours: [COLOUR.gold, COLOUR.white] } as const;

const CONTROLS = [
  ['Bend', 'Walk'],
  ['S2', 'Hop on the land,\nleap in the cave'],
  ['', ''],
  ['Press', 'Hit, throw a stone,\nclimb, offer a gem'],
  ['', ''],
  ['Hold it in', 'More actions'],
  ['S1', 'Pause'],
] as const;

/** Rows of the kinds' letters, centred on a ground of one colour. */
function drawScene(lcd: Lcd, rows: readonly string[], ground: number): void {
  const widthPx = (rows[0]?.length ?? 0) * CELL_PX;
  const left = (LCD_SIZE - widthPx) / 2;
  lcd.fillRect(left, TOP, widthPx, rows.length * CELL_PX, ground);
  for (const [y, row] of rows.entries()) {
    for (const [x, letter] of [...row].entries()) {
      const name = KIND_BY_LETTER.get(letter)?.name as keyof typeof ANIMATIONS;
      const sprite = ANIMATIONS[name]?.get().frameAt(0);
      if (sprite)
        lcd.drawSprite(
          sprite,
          left + x * CELL_PX + (CELL_PX - sprite.width) / 2,
          TOP + (y + 1) * CELL_PX - sprite.height,
        );
    }
  }
}

function page(
  heading: string,
  lines: readonly string[],
  scene: readonly string[] = [],
  ground: number = COLOUR.grass,
): Page {
  const textTop = TOP + scene.length * CELL_PX + 4;
  return {
    heading,
    draw(lcd) {
      drawScene(lcd, scene, ground);
      drawText(lcd, lines.join('\n'), LEFT, textTop, COLOUR.white);
    },
  };
}

const PAGES: readonly Page[] = [
  page(
    'HOW TO PLAY',
    [
      'Three gems are lost: one',
      'on the land, two in the',
      'cave below. Bring them all',
      'to the altar.',
      '',
      'The bottom line tells the',
      'way, and what to press.',
      'A red ! warns of a blow.',
    ],
    ['T.P.*.A.H.'],
  ),
  {
    heading: 'CONTROLS',
    draw: (lcd) => drawPairs(lcd, CONTROLS, { ...PAIRS, top: 22, pitch: 13 }),
  },
  page(
    'THE LAND',
    [
      'You cannot swim here.',
      'Face a moat, and S2 hops',
      'over it. A hop clears one',
      'cell of water, never two.',
      'Ladders lead to the cave.',
    ],
    ['T..~~~~~..', '..P~.*.~.H', '...~~~~~..'],
  ),
  page(
    'THE CAVE',
    [
      'In water, bend any way to',
      'swim. S2 leaps three cells,',
      'out of water too. Leap up',
      'through a ledge, and bend',
      'down to drop off it.',
    ],
    ['.......==.', 'HP......^.', '###~~~####'],
    COLOUR.ink,
  ),
  page(
    'HAND AND BAG',
    [
      'Walk over things to take',
      'them: 1 in your hand and 4',
      'in your bag, top right. A',
      'heart heals, or is kept.',
      '',
      'The counter is gems found.',
      'A gold mark is one carried,',
      'a green mark one offered.',
    ],
    ['..P.o.h.*.'],
  ),
  {
    heading: 'MORE ACTIONS',
    draw(lcd) {
      const how = 'Hold the stick in, bend to\nchoose, and let go. Or\nclick the bag. S1 cancels.';
      drawText(lcd, how, LEFT, TOP + 2, COLOUR.white);
      drawPairs(lcd, Object.entries(ACTION_MEANINGS), { ...PAIRS, top: 57, pitch: 12 });
    },
  },
  page(
    'LONG QUEST',
    [
      'Nine gems, in wider worlds',
      'that are made anew each',
      'time you switch on, or ask',
      'for a New quest. Each can',
      'be won.',
      '',
      'Five gems fill hand and',
      'bag, so plan on two trips.',
    ],
    ['T*.a.*.m.H'],
  ),
  page(
    'THE CAST',
    [
      'Everything here, you too,',
      'is an automaton. Cast sets',
      'how a kind Acts and Looks,',
      'and its Words: the dialect',
      'that it is written in.',
      'Times do not count with',
      'other Acts or Words.',
      'Restore puts it all back.',
    ],
    ['.P.s.a.m.b'],
  ),
];

export function instructionsScreen(context: Context): Screen {
  // Recordings by rules 1 count on two pages, which only a press turns.
  const isFirst = context.rules === 1;
  const pages = isFirst ? PAGES.slice(0, 2) : PAGES;
  return pagesScreen(context, { pages, back: context.title, ignoresStick: isFirst });
}
