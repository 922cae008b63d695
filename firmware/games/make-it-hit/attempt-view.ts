// The game screen's picture.

import { drawText, LCD_SIZE, type Lcd, textWidth } from '../../index.js';
import { Backdrop } from '../../kit/backdrop.js';
import { clamp } from '../../kit/numbers.js';
import { drawable, shorten } from '../../kit/text-layout.js';
import { drawCentered, drawRight, MIDDLE_X } from '../../kit/ui/widgets.js';
import { headingOf, plus, type Vector } from '../../kit/vector.js';
import { COLOUR, PAGES } from './art.js';
import { type Attempt, BAR_PX, type Flash } from './attempt.js';
import { Flight } from './flight.js';
import { drawHintBar } from './hint-bar.js';
import type { ThemeChoice } from './theme-choice.js';

// A third of a second: enough to show a curve or a first bounce, and too little to solve a level.
const PREVIEW_DOTS = 10;
const STEPS_PER_DOT = 2;
const TRAIL_POINTS = 8;
const SPARK_TICKS = 4;
const POINTS_TICKS = 14;
const LOW_TIME_FRACTION = 0.25;
const SPARK_HEADINGS = [0, 45, 90, 135, 180, 225, 270, 315].map(headingOf);

export class AttemptView {
  private readonly backdrop: Backdrop<string>;

  constructor(
    private readonly attempt: Attempt,
    private readonly themes: ThemeChoice,
  ) {
    const { map, round, level } = attempt;
    this.backdrop = new Backdrop((lcd) => map.paint(lcd, themes.of(level), round.hitTargets));
  }

  /** `ticksSinceEnd` keeps the last hits moving once the round is over. */
  draw(lcd: Lcd, ticksSinceEnd = 0): void {
    const { map, round, level, isAiming, flashes } = this.attempt;
    const ticks = this.attempt.ticks + ticksSinceEnd;
    const isOver = round.phase === 'won' || round.phase === 'lost';
    const theme = this.themes.of(level);
    lcd.setPalette(theme.palette);
    // The list of hit targets only grows, so its length tells which they are.
    this.backdrop.draw(lcd, `${theme.label} ${round.hitTargets.length}`);
    map.drawHalos(lcd, ticks);
    this.drawPath(lcd, isOver ? round.path : round.path.slice(-TRAIL_POINTS));
    if (isAiming) this.drawPreview(lcd);
    if (!isOver) this.drawAim(lcd);
    map.drawBall(lcd, round.flight.position);
    for (const flash of flashes) this.drawFlash(lcd, flash, ticks - flash.tick);
    this.drawClock(lcd);
    if (isOver) PAGES.drawHint(lcd, '');
    else drawHintBar(lcd, this.attempt);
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

  private drawPreview(lcd: Lcd): void {
    const { map, round, level, shot } = this.attempt;
    const preview = new Flight(level, round.flight);
    for (let step = 1; step <= PREVIEW_DOTS * STEPS_PER_DOT; step++) {
      preview.step(step === 1 ? shot : undefined);
      if (step % STEPS_PER_DOT !== 0) continue;
      const { x, y } = map.toLcd(preview.position);
      lcd.drawPixel(x, y, COLOUR.white);
    }
  }

  /** It shows in flight too, since a shot may be fired then. */
  private drawAim(lcd: Lcd): void {
    const { map, round, level, aim, pointer, isAiming } = this.attempt;
    const ball = map.toLcd(round.flight.position);
    if (pointer) {
      lcd.fillRect(pointer.x - 4, pointer.y - 1, 9, 3, COLOUR.ink);
      lcd.fillRect(pointer.x - 1, pointer.y - 4, 3, 9, COLOUR.ink);
      for (const degrees of [0, 90, 180, 270])
        drawRay(lcd, pointer, headingOf(degrees), 1, 3, COLOUR.gold);
      return;
    }
    const ballPx =
      map.toLcd(plus(round.flight.position, { x: level.ball.radius, y: 0 })).x - ball.x;
    if (!isAiming) {
      drawRay(lcd, ball, headingOf(aim.degrees), ballPx + 2, ballPx + 4, COLOUR.gold);
      return;
    }
    const tip = plus(ball, headingOf(aim.degrees), ballPx + 5 + aim.power / 8);
    lcd.drawLine(ball.x, ball.y, tip.x, tip.y, COLOUR.gold);
    for (const barb of [145, 215])
      drawRay(lcd, tip, headingOf(aim.degrees + barb), 0, 3, COLOUR.gold);
  }

  private drawFlash(lcd: Lcd, { at, target, points, reflection = 1 }: Flash, age: number): void {
    if (age >= POINTS_TICKS) return;
    const position = this.attempt.map.toLcd(at);
    const isBig = target !== undefined || reflection > 1;
    const bumpColour = reflection > 1 ? COLOUR.white : COLOUR.steel;
    const colour = points < 0 ? COLOUR.red : target ? COLOUR.gold : bumpColour;
    if (reflection > 0 && age < (target ? 2 * SPARK_TICKS : SPARK_TICKS)) {
      const fromPx = isBig ? 4 + 2 * age : 3 + age;
      for (const heading of SPARK_HEADINGS)
        drawRay(lcd, position, heading, fromPx, fromPx + (isBig ? 2 : 0), colour);
    }
    if (points === 0) return;
    const text = `${points > 0 ? '+' : ''}${points}`;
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
