import type { Choice } from './choices.js';
import { pauseScreen as pause } from './menu-screen.js';
import type { PageControls } from './pages.js';
import type { Screen } from './screens.js';

export function pauseScreen(
  ui: PageControls,
  game: Screen,
  _band: number,
  more: readonly Choice[],
): Screen {
  return pause(ui, game, more);
}
