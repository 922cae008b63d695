// The red arrows at the LCD's edges, which point to enemies that are out of view.

import { LCD_SIZE, type Lcd } from '../../index.js';
import { clamp } from '../../kit/numbers.js';
import type { Vector } from '../../kit/vector.js';
import { COLOUR } from './art.js';
import type { Enemy } from './enemy.js';
import type { World } from './world.js';

export const HUD_PX = 11;
const MARKER_PX = 4;
/** On each side of the middle, between the count and the clock. */
const HUD_GAP_PX = 18;

export interface Marker {
  /** On the LCD. */
  readonly tip: Vector;
  /** Along one axis. */
  readonly direction: Vector;
  /** There is none if it stands for all that are far off that way. */
  readonly enemy?: Enemy;
}

/** One for each enemy that is near but out of view, and one each way for all the rest. */
export function markersOf({ camera, roster }: World): Marker[] {
  const markers: Marker[] = [];
  for (const enemy of roster.awake) {
    if (camera.shows(enemy.body.middle, -MARKER_PX)) continue;
    const position = camera.toLcd(enemy.body.middle);
    const x = position.x < 0 ? -1 : position.x > LCD_SIZE ? 1 : 0;
    markers.push({ ...markerAt(position, { x, y: x === 0 ? Math.sign(position.y) : 0 }), enemy });
  }
  for (const x of [-1, 1]) {
    if (roster.hasSleepers(x) && !markers.some(({ direction }) => direction.x === x))
      markers.push(markerAt({ x: x * LCD_SIZE, y: LCD_SIZE / 2 }, { x, y: 0 }));
  }
  return markers;
}

function markerAt(position: Vector, direction: Vector): Marker {
  const within = (px: number, least: number): number => clamp(px, least, LCD_SIZE - MARKER_PX - 2);
  const x =
    direction.x === 0 ? within(position.x, MARKER_PX + 1) : direction.x < 0 ? 1 : LCD_SIZE - 2;
  const topPx = Math.abs(x - LCD_SIZE / 2) > HUD_GAP_PX ? HUD_PX + 2 : 1;
  const y =
    direction.y === 0
      ? within(position.y, HUD_PX + MARKER_PX + 1)
      : direction.y < 0
        ? topPx
        : LCD_SIZE - 2;
  return { tip: { x, y }, direction };
}

export function drawMarker(lcd: Lcd, { tip, direction }: Marker): void {
  // An outline first, so that it shows on any colour.
  for (const [grow, colour] of [
    [1, COLOUR.white],
    [0, COLOUR.red],
  ] as const) {
    for (let back = -grow; back < MARKER_PX + grow; back++) {
      const half = Math.min(back + grow, MARKER_PX);
      const [halfX, halfY] = direction.x === 0 ? [half, 0] : [0, half];
      lcd.fillRect(
        tip.x - direction.x * back - halfX,
        tip.y - direction.y * back - halfY,
        2 * halfX + 1,
        2 * halfY + 1,
        colour,
      );
    }
  }
}
