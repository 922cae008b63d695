import { drawText, LCD_SIZE, type Lcd, type Sprite } from '../../../index.js';
import { hintButtons } from '../../../kit/ui/hint-buttons.js';
import { onPageBack } from '../../../kit/ui/pages.js';
import { type Page, pagesScreen } from '../../../kit/ui/pages-screen.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawCentered, drawPairs, MIDDLE_X } from '../../../kit/ui/widgets.js';
import type { Context } from '../context.js';
import { BACK_HINT } from '../texts.js';
import { characterArt, ITEMS, LOGO, mapArt, WARNING } from '../view/art.js';
import { COLOUR, PAGES, playPalette } from '../view/colours.js';
import { drawFinishLine, ghostArt } from '../view/ghost.js';
import { drawHearts } from '../view/hud.js';
import { drawMenuScenery } from '../view/menu-scenery.js';

const CONTROLS = [
  ['Walk', 'Bend the stick'],
  ['Skill', 'S2, on a full bar'],
  ['Talk', 'Press the stick'],
  ['Pause', 'S1'],
] as const;

const INSTRUCTION_PAGES: readonly Page[] = [
  {
    heading: 'HOW TO PLAY',
    draw: (lcd) => {
      const aim = 'Cross as many lanes as\nyou can. Each one scores,\nand fills your power bar.';
      drawText(lcd, aim, 4, 22, COLOUR.white);
      drawPairs(lcd, CONTROLS, {
        top: 63,
        pitch: 13,
        margin: 4,
        colours: [COLOUR.white, COLOUR.gold],
      });
    },
  },
  {
    heading: 'MOBS',
    draw: (lcd, ticks) => {
      drawText(lcd, 'A mob takes hearts.', 4, 20, COLOUR.white);
      drawMenuScenery(lcd, 'forest', [['road', 0, []]], 32, 0);
      for (const tier of [1, 2, 3] as const) {
        const x = tier * 40 - 16;
        lcd.drawSprite(mapArt('forest').mobs[tier].right.frameAt(ticks), x - 8, 36);
        drawHearts(lcd, tier, tier, x - tier * 4, 59);
      }
      drawText(lcd, 'Mind your head, too.', 4, 73, COLOUR.gold);
      drawLegend(lcd, WARNING.right, 'A train is coming.\nKeep off the rails!', 92);
    },
  },
  {
    heading: 'WATER',
    draw: (lcd, ticks) => {
      drawMenuScenery(lcd, 'forest', [['water', 1, [0, 80, 170]]], 22, ticks);
      const rule = 'Water stops you like a\nwall. Wait for a log,\nand step on.';
      drawText(lcd, rule, 4, 54, COLOUR.white);
      drawText(lcd, 'Step off again before it\ncarries you out of sight.', 4, 91, COLOUR.gold);
    },
  },
  {
    heading: 'ITEMS',
    draw: (lcd, ticks) => {
      drawLegend(lcd, ITEMS.speed.frameAt(ticks), 'Walk faster for\nthe rest of the run', 24);
      drawLegend(lcd, ITEMS.health.frameAt(ticks), 'Get back a heart\nthat you lost', 56);
      drawLegend(lcd, ITEMS.power.frameAt(ticks), 'Fill the power bar\nat once', 88);
    },
  },
  {
    heading: 'HAZARDS',
    draw: (lcd) => {
      const hazard = 'Each map has a hazard.\nThe bottom line warns\nyou, and says what to do.';
      drawText(lcd, hazard, 4, 24, COLOUR.white);
      const scrolling = 'On Hard, the view moves\non without you.\nDo not get left behind!';
      drawText(lcd, scrolling, 4, 72, COLOUR.gold);
    },
  },
  {
    heading: 'NEW FACES',
    draw: (lcd) => {
      drawText(lcd, 'Every lane brings the\nnext map closer.', 4, 22, COLOUR.gold);
      const meeting =
        'Get far on a new map,\nand a stranger appears.\nWalk up and talk, and\nyou can play as them.';
      drawText(lcd, meeting, 4, 50, COLOUR.white);
      drawText(lcd, 'Not in Random mode.', 4, 98, COLOUR.gold);
    },
  },
];

const MATCH_PAGE: Page = {
  heading: '2 PLAYERS',
  draw: (lcd, ticks) => {
    drawMenuScenery(lcd, 'forest', [['safe', 0, []]], 18, 0);
    drawFinishLine(lcd, 18);
    lcd.drawSprite(ghostArt('pip').going, 42, 22);
    lcd.drawSprite(characterArt('pip').walk.up.frameAt(ticks), 70, 22);
    const turns =
      'Take turns on the same\nlanes. The second races\nthe ghost of the first.\nCross its line to win!';
    drawText(lcd, turns, 4, 47, COLOUR.white);
    drawText(lcd, 'Brings new maps closer.\nNo bests, no strangers.', 4, 94, COLOUR.gold);
  },
};

function drawLegend(lcd: Lcd, picture: Sprite, meaning: string, y: number): void {
  lcd.drawSprite(picture, 5, y + 1);
  drawText(lcd, meaning, 27, y, COLOUR.white);
}

export function instructionsScreen(context: Context): Screen {
  const pages = [...INSTRUCTION_PAGES, ...(context.edition.hasMatches ? [MATCH_PAGE] : [])].map(
    ({ heading, draw }): Page => ({
      heading,
      draw(lcd, ticks) {
        lcd.setPalette(playPalette('pip', 'forest'));
        draw?.(lcd, ticks);
      },
    }),
  );
  return pagesScreen(context, { pages, back: context.mainMenu });
}

export function creditsScreen(context: Context): Screen {
  const { buttons, pointer } = context;
  return {
    name: 'credits',
    buttonAt: hintButtons(BACK_HINT),
    update: () =>
      onPageBack(context, context.mainMenu) ??
      (buttons.stick.pressed || pointer.pressed ? context.mainMenu() : undefined),
    draw(lcd) {
      lcd.setPalette(playPalette('pip', 'forest'));
      PAGES.drawPage(lcd, 'CREDITS', BACK_HINT);
      lcd.drawSprite(LOGO, (LCD_SIZE - LOGO.width) / 2, 18);
      drawCentered(lcd, 'Code, art and sound', MIDDLE_X, 57, COLOUR.white);
      drawCentered(lcd, 'Boostercade', MIDDLE_X, 67, COLOUR.gold);
      drawCentered(lcd, 'After the rules of', MIDDLE_X, 84, COLOUR.white);
      drawCentered(lcd, 'CrossyRoady\ngithub.com/thng292', MIDDLE_X, 94, COLOUR.gold);
    },
  };
}
