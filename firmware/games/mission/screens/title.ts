import { formatTime } from '../../../kit/format-time.js';
import { ButtonMenu } from '../../../kit/ui/button-menu.js';
import { CHOICES_HINT } from '../../../kit/ui/choices.js';
import { levelList } from '../../../kit/ui/level-list.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { PAGES, TITLE } from '../art.js';
import type { Context } from '../context.js';
import { LOCKED_CUE } from '../cues.js';
import type { Level } from '../level.js';
import { endingScreen, hasEnding } from './ending.js';
import { instructionsScreen } from './instructions.js';

export function titleScreen(context: Context): Screen {
  const { levels, bestTimes } = context;
  const firstUnwon = levels.find((level) => bestTimes.of(level) === undefined);
  const next = firstUnwon ?? (levels[0] as Level);
  const ending = { label: 'Ending', open: () => endingScreen(context) };
  const rows = new ButtonMenu(context, 74, [
    { label: next === levels[0] ? 'Play' : 'Continue', open: () => context.play(next) },
    {
      label: 'Levels',
      open: () => levelsScreen(context, levels.indexOf(next)),
      beside: hasEnding(context) ? ending : undefined,
    },
    { label: 'How to play', open: () => instructionsScreen(context) },
  ]);
  return rows.asScreen('title', (lcd) => {
    lcd.drawSprite(TITLE, 0, 0);
    rows.draw(lcd);
    PAGES.drawHint(lcd, CHOICES_HINT);
  });
}

function levelsScreen(context: Context, cursor: number): Screen {
  const entries = context.levels.map((level, index) => {
    const [best, isOpen] = [context.bestTimes.of(level), context.isOpen(level)];
    return {
      label: level.name,
      value: isOpen ? (best === undefined ? '' : formatTime(best)) : 'locked',
      open(): Screen {
        if (isOpen) return context.play(level);
        context.cues.play(LOCKED_CUE);
        return levelsScreen(context, index);
      },
    };
  });
  return levelList(context, entries, cursor, context.title);
}
