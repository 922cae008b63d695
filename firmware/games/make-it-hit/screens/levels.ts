import { levelList } from '../../../kit/ui/level-list.js';
import type { Screen } from '../../../kit/ui/screens.js';
import type { Context } from '../context.js';
import { cardScreen } from './card.js';

export function levelsScreen(context: Context): Screen {
  const { levels, bests, attempt, mainMenu } = context;
  const entries = levels.map((level) => ({
    label: level.name,
    value: String(bests.of(level) ?? ''),
    open: () => cardScreen(context, level),
  }));
  return levelList(context, entries, levels.indexOf(attempt.level), mainMenu);
}
