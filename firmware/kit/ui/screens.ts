import type { Lcd } from '../../../hal/lcd.js';
import { describeValue } from '../../../hal/wrong-value.js';
import type { ButtonAt } from './hint-buttons.js';

/** One screen of a game. `ticks` counts from 0, the tick on which it was entered. */
export interface Screen {
  /** For `inspect()` to give as `screen`. */
  readonly name: string;
  /** The menu row, on screens that have a menu. */
  readonly cursor?: number;
  /** @internal A click on the name of a button, as in a hint, is given to `update` as that button. */
  readonly buttonAt?: ButtonAt;
  /** Returns the screen to change to, if any. */
  update(ticks: number): Screen | undefined;
  draw(lcd: Lcd, ticks: number): void;
}

/** The screen that each pause is over. */
const PAUSED = /* @__PURE__ */ new WeakMap<Screen, Screen>();
const TICKS_AT_PAUSE = /* @__PURE__ */ new WeakMap<Screen, number>();

/** Runs one screen at a time. The tick that changes screens never reaches the new one's `update`. */
export class Screens {
  private ticks = 0;

  /** @param current The screen that is showing. */
  constructor(public current: Screen) {
    if (typeof current === 'function') checkScreen(current);
  }

  update(): void {
    const next = this.current.update(++this.ticks);
    if (next === undefined) return;
    const { current } = this;
    if (PAUSED.get(checkScreen(next)) === current) TICKS_AT_PAUSE.set(current, this.ticks - 1);
    this.current = next;
    this.ticks = PAUSED.get(current) === next ? ticksAtPause(next) : 0;
  }

  draw(lcd: Lcd): void {
    this.current.draw(lcd, this.ticks);
  }
}

/** Marks a screen as the pause of another, whose time then stands still until it is returned to. */
export function pauseOver(game: Screen, pause: Screen): Screen {
  PAUSED.set(pause, game);
  return pause;
}

export function ticksAtPause(game: Screen): number {
  return TICKS_AT_PAUSE.get(game) ?? 0;
}

/** A function that makes a screen is easily passed in its place. */
export function checkScreen(screen: Screen): Screen {
  if (typeof screen?.draw === 'function' || typeof screen?.update === 'function') return screen;
  const cure =
    typeof screen === 'function' ? 'call it, to get the screen' : 'to stay, return nothing';
  throw new TypeError(
    `a screen has update() and draw(), and this is ${describeValue(screen)}; ${cure}`,
  );
}

/** A screen is as easily passed in place of the function that makes it. */
export function checkOpener(open: unknown, name: string): void {
  if (typeof open === 'function') return;
  const cure = `write ${name}: () => screen`;
  throw new TypeError(`${name} must be a function, not ${describeValue(open)}; ${cure}`);
}
