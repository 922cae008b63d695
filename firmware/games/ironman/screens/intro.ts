import { TICK_MS } from '../../../index.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { MIDDLE_X } from '../../../kit/ui/widgets.js';
import { HERO, TITLE } from '../art.js';
import type { Context } from '../context.js';
import { TITLE_CUE } from '../cues.js';

const INTRO_TICKS = 3000 / TICK_MS;
const HOVER_Y = 36;
const RISE_TICKS = 20;
const RISE_PX = 30;

export function introScreen(context: Context): Screen {
  context.cues.play(TITLE_CUE);
  return {
    name: 'intro',
    update: (ticks) => (ticks >= INTRO_TICKS ? context.mainMenu() : undefined),
    draw(lcd, ticks) {
      const hero = HERO.frameAt(ticks);
      const riseLeft = Math.max(1 - ticks / RISE_TICKS, 0);
      lcd.drawSprite(TITLE, 0, 0);
      lcd.drawSprite(hero, MIDDLE_X - hero.width / 2, HOVER_Y + RISE_PX * riseLeft * riseLeft);
    },
  };
}
