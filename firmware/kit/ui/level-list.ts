import { drawable } from '../text-layout.js';
import type { Choice } from './choices.js';
import { listScreen } from './list-screen.js';
import type { PageControls } from './pages.js';
import type { Screen } from './screens.js';

/** The screen that chooses a level, starting on the one at `cursor`. */
export function levelList(
  ui: PageControls,
  levels: readonly Choice[],
  cursor: number,
  back: () => Screen,
): Screen {
  const choices = levels.map((level) => ({ ...level, label: drawable(level.label) }));
  const look = { name: 'levels', heading: 'LEVELS', isNumbered: true };
  return listScreen(ui, { ...look, choices, cursor, back });
}
