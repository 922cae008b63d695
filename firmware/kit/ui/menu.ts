import type { Hal } from '../../../hal/hal.js';
import type { Box } from '../box.js';
import type { Stick } from '../stick.js';

/** The rules of a vertical menu; how it looks is up to the game. */
export class Menu<Item> {
  /** The row that the arrow is on, from 0. */
  cursor = 0;
  /** Where the pointer was on the last tick: `null` if off the LCD, and nothing before the first. */
  private lastPointer: Pick<Box, 'x' | 'y'> | null | undefined;

  /** @param firstRow Where the top row is on the LCD, for the pointer. The others follow below it. */
  constructor(
    readonly items: readonly Item[],
    readonly firstRow?: Readonly<Box>,
  ) {
    if (items.length === 0) throw new RangeError('a menu needs at least one item');
  }

  /**
   * Moves one row each time the stick is deflected, wrapping at both ends.
   * Returns the cursor's item on the tick that the stick is pressed in.
   *
   * @param pointer Pass `hal.pointer`, and the cursor follows it, and a click or a tap chooses. A
   * pointer that lies still leaves the cursor to the stick.
   */
  update(stick: Stick, buttons: Hal['buttons'], pointer?: Hal['pointer']): Item | undefined {
    if (pointer !== undefined && this.follow(pointer)) return this.items[this.cursor];
    this.cursor = (this.cursor + stick.flickY + this.items.length) % this.items.length;
    return buttons.stick.pressed ? this.items[this.cursor] : undefined;
  }

  /** @internal -1 if there is none. */
  rowAt(x: number, y: number): number {
    const { firstRow: box } = this;
    if (box === undefined || x < box.x || x >= box.x + box.width) return -1;
    const row = Math.floor((y - box.y) / box.height);
    return row >= 0 && row < this.items.length ? row : -1;
  }

  /** Returns whether a row was clicked. */
  private follow(pointer: Hal['pointer']): boolean {
    if (this.firstRow === undefined) {
      const cure = 'give its top row, as in new Menu(items, { x, y, width, height })';
      throw new TypeError(`a menu must know where it is to take a pointer; ${cure}`);
    }
    const last = this.lastPointer;
    this.lastPointer = pointer && { x: pointer.x, y: pointer.y };
    if (pointer === null) return false;
    const hasMoved = last !== undefined && (last?.x !== pointer.x || last.y !== pointer.y);
    const row = hasMoved || pointer.pressed ? this.rowAt(pointer.x, pointer.y) : -1;
    if (row >= 0) this.cursor = row;
    return row >= 0 && pointer.pressed;
  }
}
