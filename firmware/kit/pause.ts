import { ButtonMenu } from './button-menu.js';
import { type Choice, SELECT_CUE } from './choices.js';
import { onBack, type PageControls } from './pages.js';
import type { Screen } from './screens.js';

/** The pause dialog, over the game's picture. Its rows are Continue and the two of `more`. */
export function pauseScreen(
  context: PageControls,
  game: Screen,
  bandColour: number,
  more: readonly [Choice, Choice],
  drawGame = game.draw,
): Screen {
  const rows = new ButtonMenu(context, 52, [{ label: 'Continue', open: () => game }, ...more]);
  context.cues.play(SELECT_CUE);
  return rows.asScreen(
    'pause',
    (lcd) => {
      drawGame(lcd, 0);
      context.pages.drawDialog(lcd, 'PAUSED', bandColour, 33, 65);
      rows.draw(lcd);
    },
    () => onBack(context, () => game) ?? rows.next(),
  );
}
