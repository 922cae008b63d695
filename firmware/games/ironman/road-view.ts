import { LCD_SIZE, type Lcd } from '../../index.js';
import { Backdrop } from '../../kit/backdrop.js';
import { ROAD, ROAD_MARKS } from './art.js';
import type { Round } from './round.js';
import { drawScore } from './widgets.js';

/** Where the road's left boundary is on the LCD. */
export const ROAD_LEFT = 8;
/** The corner of the scoreboard that says "S1: pause". */
export const PAUSE_HINT = { x: 72, y: 114, width: 56, height: 14 } as const;
const SCOREBOARD_MIDDLE_X = 96;
const SCORE_Y = 19;
const BEST_Y = 58;
const MARKS_PERIOD_PX = ROAD_MARKS.height - LCD_SIZE;

/** Gives the function that draws all of a round but the player: road, obstacles and scores. */
export function roadView(round: Round): (lcd: Lcd) => void {
  const backdrop = new Backdrop((lcd, score: number) => {
    lcd.drawSprite(ROAD, 0, 0);
    drawScore(lcd, score, SCOREBOARD_MIDDLE_X, SCORE_Y);
    drawScore(lcd, round.scoreToBeat, SCOREBOARD_MIDDLE_X, BEST_Y);
  });
  return (lcd) => {
    backdrop.draw(lcd, round.score);
    // Only the dashes and lamps scroll. Few changed pixels keep a frame cheap to send to a real LCD.
    lcd.drawSprite(ROAD_MARKS, 0, (round.ticks % MARKS_PERIOD_PX) - MARKS_PERIOD_PX);
    for (const { sprite, x, y } of round.obstacles) lcd.drawSprite(sprite, ROAD_LEFT + x, y);
  };
}
