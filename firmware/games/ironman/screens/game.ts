import { BACK_CUE } from '../../../kit/ui/choices.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { FLYER } from '../art.js';
import type { Context } from '../context.js';
import { POINT_CUE } from '../cues.js';
import { PAUSE_HINT, ROAD_LEFT, roadView } from '../road-view.js';
import { PLAYER_Y, Round } from '../round.js';
import { gameOverScreen } from './game-over.js';
import { pauseScreen } from './pause.js';

export function startRound(context: Context): Screen {
  const round = new Round(context.random, context.highScores.best);
  context.round = round;
  const drawRoad = roadView(round);
  const screen: Screen = {
    name: 'game',
    buttonAt: ({ x, y }) => (x >= PAUSE_HINT.x && y >= PAUSE_HINT.y ? 's1' : undefined),
    update() {
      if (context.buttons.s1.pressed) {
        context.cues.play(BACK_CUE);
        return pauseScreen(context, round, screen);
      }
      const event = round.advance(context.stick.x);
      if (event === 'point') context.cues.play(POINT_CUE);
      return event === 'crash' ? gameOverScreen(context, round) : undefined;
    },
    draw(lcd) {
      drawRoad(lcd);
      // By the round's clock, not the screen's, so that the picture too resumes where it paused.
      const flyer = FLYER.frameAt(round.ticks);
      lcd.drawSprite(flyer, ROAD_LEFT + round.playerX, PLAYER_Y);
    },
  };
  return screen;
}
