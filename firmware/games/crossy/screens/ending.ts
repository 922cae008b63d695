import type { Lcd } from '../../../index.js';
import type { Screen } from '../../../kit/ui/screens.js';

/** The end of a run shows for this long, so that a late press in it chooses nothing. */
const ENDING_TICKS = 16;

/**
 * The same screen, but it begins with the picture of how the run ended.
 *
 * @param meanwhile Runs in place of its `update` until then.
 */
export function afterEnding(
  screen: Screen,
  drawEnding: (lcd: Lcd) => void,
  meanwhile?: Screen['update'],
): Screen {
  let isShown = false;
  return {
    name: screen.name,
    get cursor() {
      return screen.cursor ?? 0;
    },
    buttonAt: (position) => (isShown ? screen.buttonAt?.(position) : undefined),
    update(ticks) {
      isShown = ticks >= ENDING_TICKS;
      return ticks > ENDING_TICKS ? screen.update(ticks) : meanwhile?.(ticks);
    },
    draw: (lcd, ticks) => (isShown ? screen.draw(lcd, ticks) : drawEnding(lcd)),
  };
}
