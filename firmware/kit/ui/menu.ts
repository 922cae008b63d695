import type { Hal } from '../../../hal/hal.js';
import type { Box } from '../box.js';
import type { Stick } from '../stick.js';
import type { Vector } from '../vector.js';

interface Layout {
  readonly firstRow: Readonly<Box>;
  /** Where the pointer was on the last tick: `null` if off the LCD, and nothing before the first. */
  lastPointer?: Vector | null;
}

/** Outside the class, so that an object with only its public members is still a `Menu`. */
const LAYOUTS = /* @__PURE__ */ new WeakMap<object, Layout>();

/** The rules of a vertical menu; how it looks is up to the game. */
export class Menu<Item> {
  /** The row that the arrow is on, from 0. */
  cursor = 0;

  /** @param firstRow Where the top row is on the LCD, for the pointer. The others follow below it. */
  constructor(
    readonly items: readonly Item[],
    firstRow?: Readonly<Box>,
  ) {
    if (items.length === 0) throw new RangeError('a menu needs at least one item');
    if (firstRow) LAYOUTS.set(this, { firstRow });
  }

  /**
   * Moves one row each time the stick is deflected, wrapping at both ends.
   * Returns the cursor's item on the tick that the stick is pressed in.
   *
   * @param pointer Pass `hal.pointer`, and the cursor follows it, and a click or a tap chooses. A
   * pointer that lies still leaves the cursor to the stick.
   */
  update(stick: Stick, buttons: Hal['buttons'], pointer?: Hal['pointer']): Item | undefined {
    const row = pointer === undefined ? -1 : pointedRow(LAYOUTS.get(this), pointer);
    if (row >= 0 && row < this.items.length) {
      this.cursor = row;
      if (pointer?.pressed) return this.items[row];
    }
    this.cursor = (this.cursor + stick.flickY + this.items.length) % this.items.length;
    return buttons.stick.pressed ? this.items[this.cursor] : undefined;
  }
}

/** Negative beside or above the rows. It may be past the last. */
export function rowAt(firstRow: Readonly<Box>, { x, y }: Vector): number {
  const isOver = x >= firstRow.x && x < firstRow.x + firstRow.width;
  return isOver ? Math.floor((y - firstRow.y) / firstRow.height) : -1;
}

/** -1 unless the pointer has moved or been pressed. */
function pointedRow(layout: Layout | undefined, pointer: Hal['pointer']): number {
  if (layout === undefined) {
    const cure = 'give its top row, as in new Menu(items, { x, y, width, height })';
    throw new TypeError(`a menu must know where it is to take a pointer; ${cure}`);
  }
  const last = layout.lastPointer;
  layout.lastPointer = pointer && { x: pointer.x, y: pointer.y };
  if (pointer === null) return -1;
  const hasMoved = last !== undefined && (last?.x !== pointer.x || last.y !== pointer.y);
  return hasMoved || pointer.pressed ? rowAt(layout.firstRow, pointer) : -1;
}
