import { drawText, LCD_SIZE, type Lcd } from '../../../index.js';
import { HEADING_PX, onBack } from '../../../kit/ui/pages.js';
import { afterEnding } from '../../../kit/ui/result.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawRight } from '../../../kit/ui/widgets.js';
import type { Context } from '../context.js';
import { END_CUE, UNLOCK_CUE } from '../cues.js';
import type { Run } from '../model/run.js';
import { DIFFICULTY_TEXTS, ENDING_HEADINGS } from '../texts.js';
import { COLOUR } from '../view/colours.js';
import { formatWholeSeconds } from '../view/hud.js';
import { mapNews } from '../view/map-picture.js';
import { resultPage } from './result-page.js';

const DIVIDER_X = 73;
/** Where the labels begin and the values end. */
const COLUMNS = [
  [2, DIVIDER_X - 2],
  [DIVIDER_X + 3, LCD_SIZE - 2],
] as const;

/** How things stood when the run began. */
interface Before {
  readonly best: number;
  readonly openMaps: number;
}

export function endScreen(
  context: Context,
  run: Run,
  before: Before,
  drawEnding: (lcd: Lcd) => void,
  playAgain: () => Screen,
): Screen {
  const { progress, cues } = context;
  const { score, tally, ticks, rules } = run;
  const news = mapNews(progress, before.openMaps, run.route.map);
  const again = { label: 'Play again', open: playAgain };
  // biome-ignore format: as they lie
  const stats = [
    [score > before.best ? 'New best!' : 'Score', score], ['Best', progress.best(progress.destination)],
    ['Level', DIFFICULTY_TEXTS[rules.difficulty].value], ['Time', formatWholeSeconds(ticks)],
    ['Mobs hit', tally.mobsHit], ['Items', tally.items],
    [tally.damage < 100 ? 'Hearts lost' : 'Damage', tally.damage], ['Skills', tally.skills],
  ] as const;
  cues.play(news.isNew ? UNLOCK_CUE : END_CUE);

  const page = resultPage(context, {
    name: 'result',
    heading: ENDING_HEADINGS[run.ending ?? 'quit'],
    character: run.character.id,
    news,
    choices: news.isNew
      ? [{ label: 'New map!', open: () => context.mapSelection(news.map.id) }, again]
      : [again, { label: 'Menu', open: context.mainMenu }],
    drawFigures(lcd) {
      lcd.fillRect(DIVIDER_X, HEADING_PX, 1, 42, COLOUR.black);
      for (const [at, [label, value]] of stats.entries()) {
        const [left, right] = COLUMNS[at % 2] ?? COLUMNS[0];
        const [y, colour] = [17 + (at >> 1) * 10, at === 0 ? COLOUR.gold : COLOUR.white];
        drawText(lcd, label, left, y, colour);
        drawRight(lcd, String(value), right, y, colour);
      }
    },
  });
  return afterEnding(page, drawEnding, () => onBack(context, context.mainMenu));
}
