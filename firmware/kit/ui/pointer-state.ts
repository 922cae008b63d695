import type { Hal, Pointer } from '../../../hal/hal.js';

/** The second click of a double click is sooner than this after the first, and this near it. */
const [DOUBLE_CLICK_TICKS, DOUBLE_CLICK_PX] = [10, 10];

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
  /** The press that is under way counts for nothing. */
  private isDropped = false;
  private firstClick: { readonly x: number; readonly y: number; ticksAgo: number } | undefined;

  constructor(private readonly hal: Pick<Hal, 'pointer'>) {}

  update(): void {
    const { pointer } = this.hal;
    const hasMoved = pointer?.x !== this.position?.x || pointer?.y !== this.position?.y;
    if (hasMoved) this.position = pointer ? { x: pointer.x, y: pointer.y } : undefined;
    if (this.firstClick && ++this.firstClick.ticksAgo >= DOUBLE_CLICK_TICKS) {
      this.firstClick = undefined;
    }
    if (pointer?.pressed) {
      this.isDropped = this.isNearFirstClick(pointer);
      this.firstClick = undefined;
    }
    this.held = !this.isDropped && (pointer?.held ?? false);
    this.pressed = !this.isDropped && (pointer?.pressed ?? false);
    this.isActive = pointer !== null && (hasMoved || this.pressed);
  }

  /** This tick's click has been used: no screen is to see it, or see it held. */
  dropPress(): void {
    this.isDropped = true;
    this.held = this.pressed = this.isActive = false;
  }

  /** If this tick's click is the first of a double click, no screen is to see the second. */
  dropDoubleClick(): void {
    this.firstClick = this.position && { ...this.position, ticksAgo: 0 };
  }

  private isNearFirstClick({ x, y }: Pointer): boolean {
    const { firstClick } = this;
    return (
      !!firstClick && Math.abs(x - firstClick.x) + Math.abs(y - firstClick.y) <= DOUBLE_CLICK_PX
    );
  }
}
