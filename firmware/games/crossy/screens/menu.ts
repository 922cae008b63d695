import { LCD_SIZE } from '../../../index.js';
import { ButtonMenu } from '../../../kit/ui/button-menu.js';
import { CHOICES_HINT } from '../../../kit/ui/choices.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawRoundedRect } from '../../../kit/ui/widgets.js';
import type { Context } from '../context.js';
import { characterArt, LOGO } from '../view/art.js';
import { COLOUR, PAGES, playPalette } from '../view/colours.js';
import { drawMenuScenery, type SceneryLane } from '../view/menu-scenery.js';
import { creditsScreen, instructionsScreen } from './instructions.js';
import { settingsScreen } from './settings.js';
import { soloScreen } from './solo.js';
import { twoPlayersScreen } from './two-players.js';

const SCENERY: readonly SceneryLane[] = [
  ['water', 0, []],
  ['safe', 0, []],
  ['road', -1, [20, 100, 124, 220]],
  ['safe', 0, [-4]],
  ['safe', 0, [116]],
  ['safe', 0, []],
];

export function menuScreen(context: Context): Screen {
  const { character, destination } = context.progress;
  const map = destination === 'random' ? 'forest' : destination;
  const twoPlayers = { label: '2 players', open: () => twoPlayersScreen(context) };
  const rows = new ButtonMenu(context, 61, [
    {
      label: 'Play',
      open: () => soloScreen(context),
      beside: context.edition.hasMatches ? twoPlayers : undefined,
    },
    { label: 'How to play', open: () => instructionsScreen(context) },
    { label: 'Settings', open: () => settingsScreen(context) },
    { label: 'Credits', open: () => creditsScreen(context) },
  ]);
  return rows.asScreen('menu', (lcd, ticks) => {
    lcd.setPalette(playPalette(character.id, map));
    drawMenuScenery(lcd, map, SCENERY, -13, ticks);
    lcd.drawSprite(LOGO, (LCD_SIZE - LOGO.width) / 2, 0);
    drawRoundedRect(lcd, (LCD_SIZE - rows.width) / 2 - 2, 59, rows.width + 4, 60, COLOUR.black);
    // It marches in a gap of the traffic, and comes in at the right as it goes out at the left.
    const x = LCD_SIZE - ((ticks + 72) % LCD_SIZE);
    const figure = characterArt(character.id).walk.left.frameAt(ticks);
    for (const left of [x, x - LCD_SIZE]) lcd.drawSprite(figure, left, 36);
    rows.draw(lcd);
    PAGES.drawHint(lcd, CHOICES_HINT);
  });
}
