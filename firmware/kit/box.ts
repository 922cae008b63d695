/** A rectangle by its top left and its size, in pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Whether two boxes share any area. Boxes that only meet at an edge do not. */
export function boxesOverlap(a: Readonly<Box>, b: Readonly<Box>): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
