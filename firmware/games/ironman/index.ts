import { Buttons, CuePlayer, defineGame, HighScores, Random, Stick } from '../../index.js';
import { PointerState } from '../../kit/ui/pointer-state.js';
import { Screens } from '../../kit/ui/screens.js';
import { updateScreens } from '../../kit/ui/update-screens.js';
import { MEDALS, PALETTE } from './art.js';
import type { Context } from './context.js';
import { PLAYER_START_X, PLAYER_Y } from './round.js';
import { introScreen } from './screens/intro.js';
import { menuScreen } from './screens/menu.js';

export default defineGame('ironman', (hal) => {
  const context: Context = {
    buttons: new Buttons(hal.buttons),
    stick: new Stick(hal.joystick),
    pointer: new PointerState(hal),
    rules: hal.rules,
    // One sequence for the whole run, so that each round gets new positions.
    random: new Random(hal.seed),
    cues: new CuePlayer(hal),
    highScores: new HighScores(hal.storage, MEDALS.length),
    round: undefined,
    mainMenu() {
      context.round = undefined;
      return menuScreen(context);
    },
  };
  const screens = new Screens(introScreen(context));

  return {
    update: () => updateScreens(context, screens),

    draw(lcd) {
      lcd.setPalette(PALETTE);
      screens.draw(lcd);
    },

    inspect: () => ({
      screen: screens.current.name,
      cursor: screens.current.cursor ?? 0,
      score: context.round?.score ?? 0,
      scores: context.highScores.list,
      player: { x: context.round?.playerX ?? PLAYER_START_X, y: PLAYER_Y },
      obstacles: context.round?.obstacles.map(({ x, y }) => ({ x, y })) ?? [],
    }),
  };
});
