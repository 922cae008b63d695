import { drawText, LCD_SIZE, textWidth } from '../../../index.js';
import { wrap } from '../../../kit/text-layout.js';
import { ARROW } from '../../../kit/ui/icons.js';
import { onBack } from '../../../kit/ui/pages.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawRoundedRect } from '../../../kit/ui/widgets.js';
import type { Context } from '../context.js';
import { SPEECH_CUE, UNLOCK_CUE } from '../cues.js';
import type { Run } from '../model/run.js';
import { CHARACTER_TEXTS } from '../texts.js';
import { COLOUR } from '../view/colours.js';
import { drawHud } from '../view/hud.js';
import { rowOf } from '../view/lanes.js';
import type { RunView } from '../view/run-view.js';
import { unlockedScreen } from './characters.js';
import { wantsToContinue } from './continue.js';

const LETTERS_PER_TICK = 2;
/** Two lines of this width fit the box. */
export const SPEECH_PX = LCD_SIZE - 12;
const BOX_PX = 37;
const HIGH_BOX_Y = 12;
const [LEAVE, LEAVE_X] = ['S1: leave', 52];

/** The stranger's dialogue, which unlocks it at the end. S1 breaks off without unlocking. */
export function dialogueScreen(context: Context, run: Run, view: RunView, game: Screen): Screen {
  const { cues, progress } = context;
  const { character } = run.route.map;
  const { name, lines } = CHARACTER_TEXTS[character.id];
  const pages = lines.map((line) => wrap(line, SPEECH_PX).join('\n'));
  const stranger = run.route.stranger(run.bottomY) ?? run.body;
  const isPairLow = rowOf(stranger.y, run.bottomY) > LCD_SIZE - BOX_PX;
  const top = isPairLow ? HIGH_BOX_Y : LCD_SIZE - BOX_PX - 1;
  let page = 0;
  let letters = 0;
  const speech = (): string => pages[page] ?? '';
  cues.play(SPEECH_CUE);

  return {
    name: 'dialogue',
    get cursor() {
      return page;
    },
    buttonAt: ({ x, y }) =>
      y >= top && y < top + 13 && x >= LEAVE_X - 2 && x < LEAVE_X + textWidth(LEAVE) + 2
        ? 's1'
        : undefined,
    update() {
      const isSaid = letters >= speech().length;
      letters += LETTERS_PER_TICK;
      if (!wantsToContinue(context)) {
        return onBack(context, () => game);
      }
      letters = isSaid ? 0 : speech().length;
      if (!isSaid) return undefined;
      if (++page < pages.length) {
        cues.play(SPEECH_CUE);
        return undefined;
      }
      run.route.meet();
      progress.unlock(character);
      cues.play(UNLOCK_CUE);
      return unlockedScreen(context, character, game);
    },
    draw(lcd) {
      view.drawMeeting(lcd, stranger);
      drawHud(lcd, run);
      drawRoundedRect(lcd, 1, top, LCD_SIZE - 2, BOX_PX, COLOUR.white);
      drawRoundedRect(lcd, 2, top + 1, LCD_SIZE - 4, BOX_PX - 2, COLOUR.black);
      drawText(lcd, name, 6, top + 3, COLOUR.gold);
      drawText(lcd, LEAVE, LEAVE_X, top + 3, COLOUR.gold);
      drawText(lcd, speech().slice(0, letters), 6, top + 14, COLOUR.white);
      if (letters >= speech().length)
        lcd.drawSilhouette(ARROW, LCD_SIZE - 14, top + 3, COLOUR.gold);
    },
  };
}
