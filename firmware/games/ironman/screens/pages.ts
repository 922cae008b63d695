import { drawText, type Lcd, type Sprite } from '../../../index.js';
import { BACK_CUE } from '../../../kit/ui/choices.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawCentered, drawRoundedRect } from '../../../kit/ui/widgets.js';
import { COLOUR, FLYER_FRAMES, MEDALS, OBSTACLES } from '../art.js';
import type { Context } from '../context.js';
import { drawBackdrop, drawHeading, drawScore, HINT_Y } from '../widgets.js';

const ROW_HEIGHT = 23;

const RULES = [
  { icon: FLYER_FRAMES[0], text: 'Bend the stick to\nfly left and right.' },
  { icon: OBSTACLES[0], text: 'Dodge! One touch\nends the game.' },
  { icon: MEDALS[0], text: 'Each dodge scores\none point.' },
] as const;
const PLACES = ['1st', '2nd', '3rd'];

export function instructionsScreen(context: Context): Screen {
  return page(context, 'instructions', 'HOW TO PLAY', (lcd) => {
    for (const [row, { icon, text }] of RULES.entries()) {
      const y = 18 + row * ROW_HEIGHT;
      drawIcon(lcd, icon as Sprite, 17, y);
      drawText(lcd, text, 32, y + 3, COLOUR.white);
    }
    drawCentered(lcd, 'S1', 17, 90, COLOUR.gold);
    drawText(lcd, 'Pauses the game.', 32, 90, COLOUR.white);
  });
}

export function scoresScreen(context: Context): Screen {
  return page(context, 'scores', 'SCORE HISTORY', (lcd) => {
    for (const [row, medal] of MEDALS.entries()) {
      const y = 22 + row * (ROW_HEIGHT + 3);
      const score = context.highScores.list[row];
      drawRoundedRect(lcd, 10, y, 108, ROW_HEIGHT, COLOUR.dusk);
      const isWon = score !== undefined && score > 0;
      drawIcon(lcd, medal, 22, y, isWon ? undefined : COLOUR.night);
      drawText(lcd, PLACES[row] as string, 34, y + 8, COLOUR.silver);
      if (score === undefined) drawCentered(lcd, '- - -', 86, y + 8, COLOUR.steel);
      else drawScore(lcd, score, 86, y + 5);
    }
  });
}

/** A screen that is only read, and left with S1 or a click on its hint. */
function page(
  context: Context,
  name: string,
  heading: string,
  drawBody: (lcd: Lcd) => void,
): Screen {
  return {
    name,
    update() {
      const { position, pressed } = context.pointer;
      const isHintClicked = pressed && position && position.y >= HINT_Y - 3;
      if (!context.buttons.s1.pressed && !isHintClicked) return undefined;
      context.cues.play(BACK_CUE);
      return context.mainMenu();
    },
    draw(lcd) {
      drawBackdrop(lcd, 'S1: back to the menu');
      drawHeading(lcd, heading);
      drawBody(lcd);
    },
  };
}

/** With a colour, it is a silhouette. */
function drawIcon(lcd: Lcd, icon: Sprite, middleX: number, rowY: number, colour?: number): void {
  const [x, y] = [middleX - icon.width / 2, rowY + (ROW_HEIGHT - icon.height) / 2];
  if (colour === undefined) lcd.drawSprite(icon, x, y);
  else lcd.drawSilhouette(icon, x, y, colour);
}
