import type { Hal } from '../../hal/hal.js';
import type { Stick } from './stick.js';

/** The rules of a vertical menu; how it looks is up to the game. */
export class Menu<Item> {
  /** The row that the arrow is on, from 0. */
  cursor = 0;

  constructor(readonly items: readonly Item[]) {
    if (items.length === 0) throw new RangeError('a menu needs at least one item');
  }

  /**
   * Moves one row each time the stick is deflected, wrapping at both ends.
   * Returns the cursor's item on the tick that the stick is pressed in.
   */
  update(stick: Stick, buttons: Hal['buttons']): Item | undefined {
    this.cursor = (this.cursor + stick.flickY + this.items.length) % this.items.length;
    return buttons.stick.pressed ? this.items[this.cursor] : undefined;
  }
}
