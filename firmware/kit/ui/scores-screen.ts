import { LCD_SIZE } from '../../../hal/constants.js';
import type { Lcd } from '../../../hal/lcd.js';
import type { HighScores } from '../high-scores.js';
import { drawText, textWidth } from '../text.js';
import { drawable, shorten } from '../text-layout.js';
import { SELECT_CUE } from './choices.js';
import { initialsScreen } from './initials-screen.js';
import { HEADING_PX, onBack, type PageControls } from './pages.js';
import { checkOpener, type Screen } from './screens.js';
import { drawRight, drawRoundedRect, HINT_Y } from './widgets.js';

const [MAX_ROWS, MAX_PITCH] = [10, 18];
const [LEFT, NAME_LEFT] = [10, 34];

/**
 * The table of high scores, which any press leaves for `back`.
 *
 * @param score A round's score. If it earns a place it is stored at once, and the player is asked
 * for initials, and then sees it marked in the table. A score of 0 earns none.
 */
export function scoresScreen(
  ui: PageControls,
  scores: HighScores,
  back: () => Screen,
  score?: number,
): Screen {
  checkOpener(back, 'back');
  const place = score ? scores.placeFor(score) : undefined;
  if (score === undefined || place === undefined) return tableScreen(ui, scores, back, -1);
  scores.add(score);
  return initialsScreen(ui, {
    heading: `${place === 0 ? 'NEW BEST' : 'HIGH SCORE'}: ${score}`,
    offer: scores.lastName,
    done(name) {
      scores.rename(place, name);
      return tableScreen(ui, scores, back, place);
    },
  });
}

function tableScreen(
  ui: PageControls,
  scores: HighScores,
  back: () => Screen,
  marked: number,
): Screen {
  const { buttons, pointer, cues, pages } = ui;
  const { theme } = pages;
  const rows = Math.min(scores.size ?? MAX_ROWS, MAX_ROWS);
  const room = HINT_Y - 1 - HEADING_PX;
  const pitch = Math.min(Math.floor(room / rows), MAX_PITCH);
  const top = HEADING_PX + ((room - rows * pitch) >> 1) + 1;
  // A long table shows the part that has the new score.
  const first = Math.max(marked + 1 - rows, 0);

  function drawRow(lcd: Lcd, place: number, y: number): void {
    const entry = scores.entries[place];
    const isMarked = place === marked;
    const height = pitch - (pitch > 12 ? 3 : 1);
    const textY = y + ((height - 7) >> 1);
    const inkOr = (colour: number): number => (isMarked ? theme.ink : colour);
    const face = isMarked ? theme.chosenButton : theme.button;
    drawRoundedRect(lcd, LEFT, y, LCD_SIZE - 2 * LEFT, height, face);
    drawRight(lcd, `${place + 1}.`, NAME_LEFT - 5, textY, inkOr(theme.dimText));
    if (entry === undefined) {
      drawText(lcd, '- - -', NAME_LEFT, textY, theme.dimText);
      return;
    }
    const right = LCD_SIZE - LEFT - 5;
    const name = shorten(drawable(entry.name), right - NAME_LEFT - textWidth(entry.score) - 4);
    drawText(lcd, name, NAME_LEFT, textY, inkOr(theme.text));
    drawRight(lcd, String(entry.score), right, textY, inkOr(theme.accent));
  }

  return {
    name: 'scores',
    update() {
      if (!buttons.stick.pressed && !pointer.pressed) return onBack(ui, back);
      cues.play(SELECT_CUE);
      return back();
    },
    draw(lcd) {
      pages.drawPage(lcd, 'HIGH SCORES', 'Press the stick to go on');
      for (let row = 0; row < rows; row++) drawRow(lcd, first + row, top + row * pitch);
    },
  };
}
