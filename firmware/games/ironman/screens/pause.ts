import type { Lcd } from '../../../index.js';
import { CHOICES_HINT, SELECT_CUE } from '../../../kit/ui/choices.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawCentered, MIDDLE_X } from '../../../kit/ui/widgets.js';
import { COLOUR } from '../art.js';
import { Rows } from '../choices.js';
import type { Context } from '../context.js';
import type { Round } from '../round.js';
import { drawBackdrop, drawHeading, drawScore } from '../widgets.js';

export function pauseScreen(context: Context, round: Round, game: Screen): Screen {
  const choices = new Rows(context, 60, [
    { label: 'Continue', open: () => game },
    { label: 'Menu', open: () => context.mainMenu() },
  ]);
  function update(): Screen | undefined {
    if (!context.buttons.s1.pressed) return choices.next();
    context.cues.play(SELECT_CUE);
    return game;
  }
  function draw(lcd: Lcd): void {
    drawBackdrop(lcd, CHOICES_HINT);
    drawHeading(lcd, 'PAUSED');
    drawCentered(lcd, 'Score so far', MIDDLE_X, 25, COLOUR.silver);
    drawScore(lcd, round.score, MIDDLE_X, 37);
    choices.draw(lcd);
  }
  return choices.asScreen('pause', draw, update);
}
