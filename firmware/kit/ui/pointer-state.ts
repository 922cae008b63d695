import type { Hal } from '../../../hal/hal.js';

/**
 * Tracks the pointer, and whether it is in use or idle. Call `update()` at the start of every tick.
 */
export class PointerState {
  /** In LCD pixels; undefined while the pointer is off the LCD. */
  position: { readonly x: number; readonly y: number } | undefined;
  held = false;
  pressed = false;
  /** True on a tick when the pointer entered the LCD, moved or was pressed. */
  isActive = false;

  constructor(private readonly hal: Pick<Hal, 'pointer'>) {}

  update(): void {
    const { pointer } = this.hal;
    const hasMoved = pointer?.x !== this.position?.x || pointer?.y !== this.position?.y;
    if (hasMoved) this.position = pointer ? { x: pointer.x, y: pointer.y } : undefined;
    this.held = pointer?.held ?? false;
    this.pressed = pointer?.pressed ?? false;
    this.isActive = pointer !== null && (hasMoved || this.pressed);
  }
}
