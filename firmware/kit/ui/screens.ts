import type { Lcd } from '../../../hal/lcd.js';

/** One screen of a game. `ticks` counts from 0, the tick on which it was entered. */
export interface Screen {
  /** For `inspect()` to give as `screen`. */
  readonly name: string;
  /** The menu row, on screens that have a menu. */
  readonly cursor?: number;
  /** Returns the screen to change to, if any. */
  update(ticks: number): Screen | undefined;
  draw(lcd: Lcd, ticks: number): void;
}

/** Runs one screen at a time. The tick that changes screens never reaches the new one's `update`. */
export class Screens {
  private ticks = 0;

  /** @param current The screen that is showing. */
  constructor(public current: Screen) {}

  update(): void {
    const next = this.current.update(++this.ticks);
    if (next === undefined) return;
    this.current = next;
    this.ticks = 0;
  }

  draw(lcd: Lcd): void {
    this.current.draw(lcd, this.ticks);
  }
}
