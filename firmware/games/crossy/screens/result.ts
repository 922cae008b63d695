import { LCD_SIZE, type Lcd } from '../../../index.js';
import { ButtonMenu } from '../../../kit/ui/button-menu.js';
import { resultScreen } from '../../../kit/ui/result.js';
import type { Screen } from '../../../kit/ui/screens.js';
import type { Context } from '../context.js';
import { END_CUE, UNLOCK_CUE } from '../cues.js';
import { MAPS } from '../model/roster.js';
import type { Run } from '../model/run.js';
import { DIFFICULTY_TEXTS, ENDING_HEADINGS, PLACE_NAMES } from '../texts.js';
import { COLOUR, PAGES } from '../view/colours.js';
import { drawNotice, formatWholeSeconds, HUD_PX, NOTICE_PX } from '../view/hud.js';

/** How things stood when the run began. */
interface Before {
  readonly best: number;
  readonly openMaps: number;
}

export function endScreen(
  context: Context,
  run: Run,
  before: Before,
  drawRun: (lcd: Lcd) => void,
  playAgain: () => Screen,
): Screen {
  const { progress, cues } = context;
  const { score, tally, ticks, rules } = run;
  const heading = ENDING_HEADINGS[run.ending ?? 'quit'];
  const newMap = progress.maps.slice(before.openMaps).at(-1);
  const again = { label: 'Play again', open: playAgain };
  const rows = new ButtonMenu(
    context,
    88,
    newMap
      ? [{ label: 'New map!', open: () => context.mapSelection(MAPS.indexOf(newMap)) }, again]
      : [again, { label: 'Menu', open: context.mainMenu }],
  );
  const stats = [
    [score > before.best ? 'New best!' : 'Score', score],
    ['Time', formatWholeSeconds(ticks)],
    ['Difficulty', DIFFICULTY_TEXTS[rules.difficulty].value],
    ['Mobs hit', tally.mobsHit],
    ['Hearts lost', tally.damage],
    ['Items', tally.items],
    ['Skills', tally.skills],
  ] as const;
  cues.play(newMap ? UNLOCK_CUE : END_CUE);

  return resultScreen(context, {
    name: 'result',
    rows,
    back: context.mainMenu,
    drawEnding(lcd) {
      drawRun(lcd);
      drawNotice(lcd, run, { text: heading, isUrgent: true });
    },
    drawResult(lcd) {
      lcd.fillRect(0, 0, LCD_SIZE, HUD_PX, COLOUR.black);
      lcd.fillRect(0, LCD_SIZE - NOTICE_PX, LCD_SIZE, NOTICE_PX, COLOUR.black);
      PAGES.drawDialog(lcd, heading, COLOUR.shadow, 2, 114);
      for (const [row, [label, value]] of stats.entries()) {
        PAGES.drawValueRow(
          lcd,
          label,
          value,
          18 + row * 10,
          row === 0 ? COLOUR.gold : COLOUR.white,
        );
      }
      const best = `Best ${progress.best(progress.destination)}`;
      PAGES.drawHint(lcd, newMap ? `${PLACE_NAMES[newMap.id]} is open!` : best);
    },
  });
}
