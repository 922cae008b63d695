// The game screen's picture.

import { drawText, LCD_SIZE, type Lcd, textWidth } from '../../index.js';
import { Backdrop } from '../../kit/backdrop.js';
import { clamp } from '../../kit/numbers.js';
import { drawable, shorten } from '../../kit/text-layout.js';
import { DEGREE, LEFT_RIGHT, UP_DOWN } from '../../kit/ui/icons.js';
import { drawCentered, drawRight, HINT_Y, MIDDLE_X } from '../../kit/ui/widgets.js';
import { headingOf, plus, type Vector } from '../../kit/vector.js';
import { COLOUR, PAGES } from './art.js';
import { type Attempt, BAR_PX, type Flash } from './attempt.js';
import { Flight } from './flight.js';

// A third of a second: enough to show a curve or a first bounce, and too little to solve a level.
const PREVIEW_DOTS = 10;
const STEPS_PER_DOT = 2;
const TRAIL_POINTS = 8;
const SPARK_TICKS = 4;
const POINTS_TICKS = 14;
const HINT_TICKS = 30;
const LOW_TIME_FRACTION = 0.25;
const SPARK_HEADINGS = [0, 45, 90, 135, 180, 225, 270, 315].map(headingOf);

export class AttemptView {
  private readonly backdrop: Backdrop<number>;

  constructor(private readonly attempt: Attempt) {
    const { map, round } = attempt;
    // The list of hit targets only grows, so its length identifies the backdrop's content.
    this.backdrop = new Backdrop((lcd) => map.paint(lcd, round.hitTargets));
  }

  /** `ticksSinceEnd` keeps the last hits moving once the round is over. */
  draw(lcd: Lcd, ticksSinceEnd = 0): void {
    const { map, round, isAiming, flashes } = this.attempt;
    const ticks = this.attempt.ticks + ticksSinceEnd;
    const isOver = round.phase === 'won' || round.phase === 'lost';
    this.backdrop.draw(lcd, round.hitTargets.length);
    map.drawHalos(lcd, ticks);
    this.drawPath(lcd, isOver ? round.path : round.path.slice(-TRAIL_POINTS));
    if (isAiming) this.drawAim(lcd);
    map.drawBall(lcd, round.flight.position);
    for (const flash of flashes) this.drawFlash(lcd, flash, ticks - flash.tick);
    this.drawClock(lcd);
    if (isOver) PAGES.drawHint(lcd, '');
    else this.drawControls(lcd);
  }

  private drawPath(lcd: Lcd, path: readonly Vector[]): void {
    let from: Vector | undefined;
    for (const [index, position] of path.entries()) {
      const to = this.attempt.map.toLcd(position);
      const colour = path.length - index <= TRAIL_POINTS / 2 ? COLOUR.steel : COLOUR.slate;
      if (from) lcd.drawLine(from.x, from.y, to.x, to.y, colour);
      from = to;
    }
  }

  private drawAim(lcd: Lcd): void {
    const { map, round, level, aim, pointer, shot } = this.attempt;
    const ball = map.toLcd(round.flight.position);
    const preview = new Flight(level, round.flight);
    for (let step = 1; step <= PREVIEW_DOTS * STEPS_PER_DOT; step++) {
      preview.step(step === 1 ? shot : undefined);
      if (step % STEPS_PER_DOT !== 0) continue;
      const { x, y } = map.toLcd(preview.position);
      lcd.drawPixel(x, y, COLOUR.white);
    }
    if (pointer) {
      lcd.fillRect(pointer.x - 4, pointer.y - 1, 9, 3, COLOUR.ink);
      lcd.fillRect(pointer.x - 1, pointer.y - 4, 3, 9, COLOUR.ink);
      for (const degrees of [0, 90, 180, 270])
        drawRay(lcd, pointer, headingOf(degrees), 1, 3, COLOUR.gold);
      return;
    }
    const ballPx =
      map.toLcd(plus(round.flight.position, { x: level.ball.radius, y: 0 })).x - ball.x;
    const tip = plus(ball, headingOf(aim.degrees), ballPx + 5 + aim.power / 8);
    lcd.drawLine(ball.x, ball.y, tip.x, tip.y, COLOUR.gold);
    for (const barb of [145, 215])
      drawRay(lcd, tip, headingOf(aim.degrees + barb), 0, 3, COLOUR.gold);
  }

  private drawFlash(lcd: Lcd, { at, target }: Flash, age: number): void {
    if (age >= POINTS_TICKS) return;
    const position = this.attempt.map.toLcd(at);
    const colour = !target ? COLOUR.steel : target.points < 0 ? COLOUR.red : COLOUR.gold;
    if (age < (target ? 2 * SPARK_TICKS : SPARK_TICKS)) {
      const fromPx = target ? 4 + 2 * age : 3 + age;
      for (const heading of SPARK_HEADINGS)
        drawRay(lcd, position, heading, fromPx, fromPx + (target ? 2 : 0), colour);
    }
    if (!target || target.points === 0) return;
    const text = `${target.points > 0 ? '+' : ''}${target.points}`;
    const marginPx = textWidth(text) / 2 + 1;
    const x = clamp(position.x, marginPx, LCD_SIZE - marginPx);
    const y = Math.max(position.y - 12 - age / 2, BAR_PX + 1);
    drawCentered(lcd, text, x + 1, y + 1, COLOUR.ink);
    drawCentered(lcd, text, x, y, colour);
  }

  /** The bar behind the score, the name and the time runs down with the clock. */
  private drawClock(lcd: Lcd): void {
    const { round, level, isAiming } = this.attempt;
    const fraction = round.timeLeftMs / level.timeLimitMs;
    const isStopped = isAiming && round.phase === 'flying';
    const barColour = isStopped
      ? COLOUR.darkCyan
      : fraction < LOW_TIME_FRACTION
        ? COLOUR.darkRed
        : COLOUR.grid;
    lcd.fillRect(0, 0, LCD_SIZE, BAR_PX, COLOUR.ink);
    lcd.fillRect(0, 0, Math.ceil(fraction * LCD_SIZE), BAR_PX - 1, barColour);
    const score = String(round.score);
    const time = (round.timeLeftMs / 1000).toFixed(2);
    drawText(lcd, score, 2, 1, COLOUR.gold);
    drawRight(lcd, time, LCD_SIZE - 2, 1, COLOUR.white);
    const roomPx = LCD_SIZE - 2 * Math.max(textWidth(score), textWidth(time)) - 12;
    if (isStopped) drawCentered(lcd, shorten('Time stopped', roomPx), MIDDLE_X, 1, COLOUR.white);
    else if (round.phase === 'ready') {
      drawCentered(lcd, shorten(drawable(level.name), roomPx), MIDDLE_X, 1, COLOUR.steel);
    }
  }

  private drawControls(lcd: Lcd): void {
    const { round, aim, isAiming, pointer, ticks } = this.attempt;
    const pointerHint =
      round.phase === 'ready'
        ? 'Click to shoot'
        : `Click: fire   S2: ${isAiming ? 'fly on' : 'stop'}`;
    if (pointer || !isAiming) {
      PAGES.drawHint(lcd, pointer ? pointerHint : 'Bend to stop and aim');
      return;
    }
    PAGES.drawHint(lcd, '');
    lcd.drawSilhouette(LEFT_RIGHT, 2, HINT_Y, COLOUR.steel);
    drawText(lcd, aim.degrees, 14, HINT_Y, COLOUR.gold);
    lcd.drawSilhouette(DEGREE, 15 + textWidth(aim.degrees), HINT_Y, COLOUR.gold);
    lcd.drawSilhouette(UP_DOWN, 38, HINT_Y, COLOUR.steel);
    drawText(lcd, `${aim.power}%`, 48, HINT_Y, COLOUR.gold);
    const offersS2 = round.phase === 'flying' && Math.floor(ticks / HINT_TICKS) % 2 === 1;
    drawRight(lcd, offersS2 ? 'S2: fly on' : 'Press: fire', LCD_SIZE - 2, HINT_Y, COLOUR.steel);
  }
}

function drawRay(
  lcd: Lcd,
  from: Vector,
  heading: Vector,
  startPx: number,
  endPx: number,
  colour: number,
): void {
  const [start, end] = [plus(from, heading, startPx), plus(from, heading, endPx)];
  lcd.drawLine(start.x, start.y, end.x, end.y, colour);
}
