// Catch the falling stars. Run "npm start", change something below, and save.

import {
  Buttons,
  type Cue,
  CuePlayer,
  defineGame,
  drawText,
  HighScores,
  LCD_SIZE,
  type Lcd,
  Random,
  Stick,
  spritesTouch,
} from 'boostercade';
// Pictures become sprites as the game is built, in the 16 colours of palette.hex.
import palette from './art/palette.hex';
import robot from './art/robot.png';
import star from './art/star.png';

// A colour is a line of palette.hex, counting from 0.
const COLOUR = { sky: 0, panel: 1, grey: 3, white: 4, gold: 5, grass: 10, soil: 11 };

// Distances are in pixels, from the top left. Speeds are in pixels a tick, and a tick is 50 ms.
const GROUND_Y = 120;
const ROBOT_Y = GROUND_Y - robot.height;
const ROBOT_SPEED = 4;
const STAR_SPEED = 2;
const LIVES = 3;

// A cue is a tune for the buzzer, with colours for the LED.
const CATCH: Cue = [
  { ticks: 1, hz: 880, led: { green: true } },
  { ticks: 2, hz: 1320, led: { green: true } },
];
const MISS: Cue = [{ ticks: 5, hz: 140, led: { red: true } }];

export default defineGame('my-game', (hal) => {
  // Keep all that changes in here, and take randomness from hal.seed. Then any run can be replayed.
  const stick = new Stick(hal.joystick);
  const buttons = new Buttons(hal.buttons);
  const random = new Random(hal.seed);
  const cues = new CuePlayer(hal);
  const scores = new HighScores(hal.storage, 1);
  const player = { x: (LCD_SIZE - robot.width) / 2 };
  let screen: 'title' | 'game' | 'pause' | 'game-over' = 'title';
  let falling = newStar();
  let score = 0;
  let lives = LIVES;

  function newStar(): { x: number; y: number } {
    return { x: random.int(0, LCD_SIZE - star.width), y: 0 };
  }

  function startRound(): void {
    screen = 'game';
    score = 0;
    lives = LIVES;
  }

  function play(): void {
    // stick.x is -1, 0 or 1.
    player.x += stick.x * ROBOT_SPEED;
    player.x = Math.min(Math.max(player.x, 0), LCD_SIZE - robot.width);
    falling.y += STAR_SPEED + Math.floor(score / 5);

    if (spritesTouch(robot, player.x, ROBOT_Y, star, falling.x, falling.y)) {
      score++;
      cues.play(CATCH);
      falling = newStar();
    } else if (falling.y >= GROUND_Y) {
      lives--;
      cues.play(MISS);
      falling = newStar();
    }

    if (lives === 0) {
      scores.add(score);
      screen = 'game-over';
    }
  }

  return {
    // The rules. The console's timer calls this 20 times a second.
    update() {
      stick.update();
      buttons.update();
      if (screen === 'game') {
        if (buttons.s1.pressed) screen = 'pause';
        else play();
      } else if (screen === 'pause') {
        if (buttons.s1.pressed) screen = 'game';
      } else if (buttons.stick.pressed) {
        startRound();
      }
      cues.update();
    },

    // The whole picture, back to front. It may be skipped, so it must change nothing.
    draw(lcd) {
      lcd.setPalette(palette);
      lcd.clear(COLOUR.sky);
      lcd.drawSprite(star, falling.x, falling.y);
      lcd.fillRect(0, GROUND_Y, LCD_SIZE, 8, COLOUR.soil);
      lcd.fillRect(0, GROUND_Y, LCD_SIZE, 2, COLOUR.grass);
      lcd.drawSprite(robot, player.x, ROBOT_Y);
      lcd.fillRect(0, 0, LCD_SIZE, 13, COLOUR.panel);
      drawText(lcd, `Score ${score}`, 3, 3, COLOUR.white);
      drawText(lcd, `Lives ${lives}`, LCD_SIZE - 3, 3, COLOUR.white, { align: 'right' });

      const invitation = `Best: ${scores.best}\nPress the stick`;
      if (screen === 'title') drawSign(lcd, 'STAR CATCH', invitation);
      if (screen === 'pause') drawSign(lcd, 'PAUSED', 'Press S1\nto go on');
      if (screen === 'game-over') drawSign(lcd, 'GAME OVER', invitation);
    },

    // What tests and the workbench can see.
    inspect: () => ({ screen, score, lives, best: scores.best, player, star: falling }),
  };
});

function drawSign(lcd: Lcd, heading: string, text: string): void {
  lcd.fillRect(16, 36, 96, 48, COLOUR.panel);
  drawText(lcd, heading, LCD_SIZE / 2, 43, COLOUR.gold, { align: 'center' });
  drawText(lcd, text, LCD_SIZE / 2, 59, COLOUR.grey, { align: 'center' });
}
