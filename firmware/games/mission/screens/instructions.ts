import { drawText, type Lcd } from '../../../index.js';
import { type Page, pagesScreen } from '../../../kit/ui/pages-screen.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawPairs, drawRoundedRect } from '../../../kit/ui/widgets.js';
import { COLOUR, PAGE_COLOUR, PAGES, PROPS } from '../art.js';
import type { Context } from '../context.js';
import { drawMarker } from '../markers.js';
import { drawHealth, drawWarning } from '../world-view.js';

const CONTROLS = [
  ['Walk', 'Left, right'],
  ['Jump', 'S2'],
  ['Aim', 'Up, down, or mouse'],
  ['Fire', 'Press stick, or click'],
  ['Pause', 'S1'],
] as const;

const INSTRUCTION_PAGES: readonly Page[] = [
  { heading: 'HOW TO PLAY', draw: drawControls },
  { heading: 'THE ENEMY', draw: drawSigns },
  { heading: 'AIMING', draw: drawAiming },
];

export function instructionsScreen(context: Context): Screen {
  // By rules 1 a single press leaves.
  const pages = context.rules === 1 ? INSTRUCTION_PAGES.slice(0, 1) : INSTRUCTION_PAGES;
  return pagesScreen(context, { pages, back: context.title });
}

function drawControls(lcd: Lcd): void {
  const goal =
    'Defeat every enemy.\nFive hits end your try,\nand so does a pit.\nYou can steer in the air.';
  drawText(lcd, goal, 3, 19, COLOUR.white);
  const { dimText, accent } = PAGES.theme;
  drawPairs(lcd, CONTROLS, { top: 65, pitch: 10, margin: 3, colours: [dimText, accent] });
}

/** A view of the game, with an arrow at its edge and the enemy that it points to beyond. */
function drawSigns(lcd: Lcd, ticks: number): void {
  drawRoundedRect(lcd, 3, 18, 96, 44, COLOUR.white);
  lcd.fillRect(4, 19, 94, 38, PAGE_COLOUR.purple);
  lcd.fillRect(4, 57, 94, 4, PAGE_COLOUR.orange);
  lcd.drawSprite(PROPS.hero[0], 12, 41);
  drawHealth(lcd, { x: 12, y: 41 }, 80);
  lcd.drawSprite(PROPS.trooper, 58, 41);
  drawHealth(lcd, { x: 58, y: 41 }, 40);
  drawWarning(lcd, 66, 25, ticks >> 1);
  drawMarker(lcd, { tip: { x: 96, y: 49 }, direction: { x: 1, y: 0 } });
  lcd.drawSprite(PROPS.trooper, 106, 41);
  lcd.fillRect(99, 57, 29, 4, PAGE_COLOUR.grey);

  drawMarker(lcd, { tip: { x: 9, y: 71 }, direction: { x: 1, y: 0 } });
  drawText(lcd, 'A red arrow points to\nan enemy out of view.', 16, 68, COLOUR.white);
  drawWarning(lcd, 8, 93, 2);
  drawText(lcd, 'This one is about to\nfire. Jump the shot!', 16, 94, COLOUR.white);
}

function drawAiming(lcd: Lcd): void {
  const { accent } = PAGES.theme;
  drawText(lcd, 'With the stick', 3, 19, accent);
  drawText(
    lcd,
    'Up and down swing the aim.\nHold fire to keep firing,\nand to keep your facing.',
    3,
    30,
    COLOUR.white,
  );
  drawText(lcd, 'With the mouse', 3, 69, accent);
  drawText(
    lcd,
    'Every shot goes where\nyou point. To look back,\npoint at a red arrow.',
    3,
    80,
    COLOUR.white,
  );
}
