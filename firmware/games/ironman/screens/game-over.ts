import { LCD_SIZE, type Lcd, TICK_MS } from '../../../index.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawCentered, MIDDLE_X } from '../../../kit/ui/widgets.js';
import { BLAST_FRAMES, COLOUR, WRECK } from '../art.js';
import type { Context } from '../context.js';
import { CRASH_CUE } from '../cues.js';
import { PAUSE_HINT, ROAD_LEFT, roadView } from '../road-view.js';
import { PLAYER_Y, type Round } from '../round.js';
import { drawHeading, drawScore } from '../widgets.js';

const GAME_OVER_TICKS = 3000 / TICK_MS;
const TICKS_PER_BLAST_FRAME = 2;
const TICKS_PER_BLINK = 5;
const BANNER_HEIGHT = 80;

export function gameOverScreen(context: Context, round: Round): Screen {
  // Stored now, not when the screen ends, so that switching off after a crash loses nothing.
  context.highScores.add(round.score);
  context.cues.play(CRASH_CUE);
  const drawRoad = roadView(round);
  return {
    name: 'game-over',
    update: (ticks) => (ticks >= GAME_OVER_TICKS ? context.mainMenu() : undefined),
    draw(lcd, ticks) {
      drawRoad(lcd);
      drawCrash(lcd, ROAD_LEFT + round.playerX, ticks);
      drawBanner(lcd, round, ticks);
    },
  };
}

function drawCrash(lcd: Lcd, x: number, ticks: number): void {
  lcd.drawSprite(WRECK, x, PLAYER_Y);
  const blast = BLAST_FRAMES[Math.floor(ticks / TICKS_PER_BLAST_FRAME)];
  if (blast) lcd.drawSprite(blast, x + (WRECK.width - blast.width) / 2, PLAYER_Y - 12);
}

/** Covers the scoreboard, and leaves the crash in view below. */
function drawBanner(lcd: Lcd, { score, scoreToBeat }: Round, ticks: number): void {
  lcd.fillRect(0, 0, LCD_SIZE, BANNER_HEIGHT, COLOUR.night);
  lcd.fillRect(0, BANNER_HEIGHT - 2, LCD_SIZE, 1, COLOUR.gold);
  lcd.fillRect(0, BANNER_HEIGHT - 1, LCD_SIZE, 1, COLOUR.ink);
  // Hides the hint that S1 pauses, which no longer holds.
  lcd.fillRect(PAUSE_HINT.x, PAUSE_HINT.y, PAUSE_HINT.width, PAUSE_HINT.height, COLOUR.ink);
  drawHeading(lcd, 'GAME OVER');
  drawCentered(lcd, 'Final score', MIDDLE_X, 25, COLOUR.silver);
  drawScore(lcd, score, MIDDLE_X, 39);
  if (score > scoreToBeat) {
    const isLit = Math.floor(ticks / TICKS_PER_BLINK) % 2 === 0;
    drawCentered(lcd, 'NEW BEST!', MIDDLE_X, 62, isLit ? COLOUR.cyan : COLOUR.white);
  } else {
    drawCentered(lcd, `Best: ${scoreToBeat}`, MIDDLE_X, 62, COLOUR.silver);
  }
}
