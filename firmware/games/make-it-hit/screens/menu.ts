import { LCD_SIZE, type Lcd } from '../../../index.js';
import { ButtonMenu } from '../../../kit/ui/button-menu.js';
import { CHOICES_HINT } from '../../../kit/ui/choices.js';
import type { Screen } from '../../../kit/ui/screens.js';
import type { Vector } from '../../../kit/vector.js';
import { COLOUR, LOGO, PAGES } from '../art.js';
import type { Context } from '../context.js';
import type { Level } from '../level.js';
import { paintSolid } from '../map-view.js';
import { RoundedBox } from '../rounded-box.js';
import { ballShader } from '../shaders.js';
import { cardScreen } from './card.js';
import { instructionsScreen } from './instructions.js';
import { themeButton } from './themes.js';

const LOGO_LEFT = 12;
const LOGO_TOP = 9;
const FLOOR_Y = 66;
const SKY = { left: 0, top: 0, width: LCD_SIZE, height: FLOOR_Y };

// The ball comes in from the left, bounces off the floor and lands in the logo's bullseye.
const START = { x: -4, y: 50 };
const BOUNCE = { x: 78, y: FLOOR_Y - 3 };
const BULLSEYE = { x: LOGO_LEFT + 86.5, y: LOGO_TOP + 22.5 };
const BOUNCE_TICK = 16;
const HIT_TICK = 23;
const LOOP_TICKS = 70;

export function menuScreen(context: Context): Screen {
  const { levels, bests } = context;
  const firstUnwon = (): Level =>
    levels.find((level) => bests.of(level) === undefined) ?? (levels[0] as Level);
  const rows = new ButtonMenu(context, 73, [
    { label: 'Play', open: () => cardScreen(context, firstUnwon()) },
    { label: 'Levels', open: context.levelSelection, beside: themeButton(context, () => menu) },
    { label: 'How to play', open: () => instructionsScreen(context) },
  ]);
  const menu: Screen = rows.asScreen('menu', (lcd, ticks) => {
    lcd.clear(COLOUR.field);
    lcd.fillRect(0, FLOOR_Y, LCD_SIZE, 1, COLOUR.steel);
    lcd.fillRect(0, FLOOR_Y + 1, LCD_SIZE, 1, COLOUR.slate);
    lcd.drawSprite(LOGO, LOGO_LEFT, LOGO_TOP);
    drawThrow(lcd, Math.min(ticks % LOOP_TICKS, HIT_TICK));
    rows.draw(lcd);
    PAGES.drawHint(lcd, CHOICES_HINT);
  });
  return menu;
}

function drawThrow(lcd: Lcd, ticks: number): void {
  for (let earlier = 0; earlier < ticks; earlier++) {
    const { x, y } = ballAt(earlier);
    lcd.drawPixel(x, y, COLOUR.white);
  }
  const { x, y } = ballAt(ticks);
  const ball = new RoundedBox({ x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 }, 0, 0, 2.4);
  paintSolid(lcd, ball, ballShader(1), SKY);
}

function ballAt(ticks: number): Vector {
  const [from, to, fraction] =
    ticks < BOUNCE_TICK
      ? [START, BOUNCE, ticks / BOUNCE_TICK]
      : [BOUNCE, BULLSEYE, (ticks - BOUNCE_TICK) / (HIT_TICK - BOUNCE_TICK)];
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}
