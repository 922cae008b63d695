import type { Hal } from '../../hal/hal.js';

/** The pointer, and whether it is in use or only resting. Call `update()` at the start of every tick. */
export class Pointing {
  /** The LCD pixel, if it is over one. */
  place: { readonly x: number; readonly y: number } | undefined;
  held = false;
  pressed = false;
  /** It came, moved or was pressed on this tick. */
  isActive = false;

  constructor(private readonly hal: Pick<Hal, 'pointer'>) {}

  update(): void {
    const { pointer } = this.hal;
    const hasMoved = pointer?.x !== this.place?.x || pointer?.y !== this.place?.y;
    if (hasMoved) this.place = pointer ? { x: pointer.x, y: pointer.y } : undefined;
    this.held = pointer?.held ?? false;
    this.pressed = pointer?.pressed ?? false;
    this.isActive = pointer !== null && (hasMoved || this.pressed);
  }
}
