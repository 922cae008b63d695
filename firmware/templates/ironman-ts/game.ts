// Ironman. BRIEF.md has the rules. This much shows the title, and the rest is yours to write.

import { defineGame, drawText, LCD_SIZE } from 'boostercade';
import obstacle from './sprites/obstacle-1.png';
import palette from './sprites/palette.hex';
import player from './sprites/player-1.png';

// A colour is a line of palette.hex, counting from 0.
const COLOUR = { black: 0, navy: 1, slate: 2, grey: 4, white: 5, red: 7, gold: 10 };

type Screen = 'intro' | 'menu' | 'instructions' | 'scores' | 'game' | 'pause' | 'game-over';

export default defineGame('my-game', (_hal) => {
  // Keep all that changes in here, and take randomness from the HAL's seed.
  const state: { screen: Screen; ticksOnScreen: number } = { screen: 'intro', ticksOnScreen: 0 };

  return {
    // One tick of the rules.
    update() {
      state.ticksOnScreen++;
      // To do: go to the menu after 3 s. The HAL has the joystick and the buttons.
    },

    // The whole picture. It only looks at the state, and changes nothing.
    draw(lcd) {
      lcd.setPalette(palette);
      lcd.clear(COLOUR.navy);
      if (state.screen === 'intro') {
        drawText(lcd, 'IRONMAN', LCD_SIZE / 2, 40, COLOUR.gold, { align: 'center' });
        lcd.drawSprite(player, 44, 60);
        lcd.drawSprite(obstacle, 68, 60);
      }
      // To do: the other six screens.
    },

    // For the workbench's State panel. The marker never looks at it.
    inspect: () => state,
  };
});
