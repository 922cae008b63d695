import type { Button, Hal } from '../../hal/hal.js';

/**
 * The three buttons, debounced. A real contact bounces as it opens, and the HAL reports that as one
 * more press. Use it in place of `hal.buttons`, and call `update()` at the start of every tick.
 */
export class Buttons {
  s1: Button = UP;
  s2: Button = UP;
  stick: Button = UP;

  constructor(private readonly raw: Hal['buttons']) {}

  update(): void {
    this.s1 = debounce(this.s1, this.raw.s1);
    this.s2 = debounce(this.s2, this.raw.s2);
    this.stick = debounce(this.stick, this.raw.stick);
  }
}

const UP: Button = { held: false, pressed: false };

/**
 * Drops a press when the button was held last tick and is up now. That would take a release, a
 * press and a release within one tick, which only contact bounce does.
 */
function debounce(last: Button, { held, pressed }: Button): Button {
  if (!held && (last.held || !pressed)) return UP;
  return { held, pressed };
}
