import { CHOICES_HINT } from '../../../kit/ui/choices.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { MIDDLE_X } from '../../../kit/ui/widgets.js';
import { LOGO } from '../art.js';
import { Rows } from '../choices.js';
import type { Context } from '../context.js';
import { drawBackdrop } from '../widgets.js';
import { startRound } from './game.js';
import { instructionsScreen, scoresScreen } from './pages.js';

export function menuScreen(context: Context): Screen {
  const choices = new Rows(context, 42, [
    { label: 'Play game', open: () => startRound(context) },
    { label: 'How to play', open: () => instructionsScreen(context) },
    { label: 'Score History', open: () => scoresScreen(context) },
  ]);
  return choices.asScreen('menu', (lcd) => {
    drawBackdrop(lcd, CHOICES_HINT);
    lcd.drawSprite(LOGO, MIDDLE_X - LOGO.width / 2, 12);
    choices.draw(lcd);
  });
}
