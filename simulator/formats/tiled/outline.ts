// Where an object is, whatever its shape, its anchor and its rotation.

import { cosDegrees, sinDegrees } from '../../../firmware/kit/angles.js';
import type { Box } from '../../../firmware/kit/box.js';
import type { MapObject } from '../../../firmware/kit/tiles/public-types.js';
import type { Vector } from '../../../firmware/kit/vector.js';
import type { Size } from '../limits.js';
import type { Part } from './part.js';

export interface Outline {
  readonly shape: MapObject['shape'];
  readonly box: Box;
  /** What is left to turn, about the box's middle. */
  readonly rotation: number;
  readonly points?: readonly Vector[];
  /** Whether the box is all of it, and no more. */
  readonly isBox: boolean;
}

/** How a tile object's picture lies about its position. */
export interface TilePlacing extends Size {
  /** The position's place in the picture, in fractions of its size. */
  readonly anchor: Vector;
  readonly offset: Vector;
}

export const SHAPE_FIELDS = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;

export function outlineOf(object: Part, tile?: TilePlacing): Outline {
  const shape = tile
    ? 'tile'
    : (SHAPE_FIELDS.find((name) => object.has(name) && object.get(name) !== false) ?? 'rectangle');
  const [x, y] = [object.number('x', 0), object.number('y', 0)];
  const rotation = object.number('rotation', 0);
  const [cos, sin] = [cosDegrees(rotation), sinDegrees(rotation)];
  // Tiled turns an object about its position.
  const turned = (across: number, down: number): Vector => ({
    x: x + across * cos - down * sin,
    y: y + across * sin + down * cos,
  });

  if (shape === 'polygon' || shape === 'polyline') {
    const points = object
      .parts(shape)
      .map((each) => turned(each.number('x', 0), each.number('y', 0)));
    const box = boxAround(points.length > 0 ? points : [{ x, y }]);
    return { shape, box, rotation: 0, points, isBox: tracesBox(points, box) };
  }

  // Old versions saved no size for a tile object.
  const width = Math.max(object.number('width', 0), 0) || (tile?.width ?? 0);
  const height = Math.max(object.number('height', 0), 0) || (tile?.height ?? 0);
  const left = tile ? (tile.offset.x * width) / tile.width - tile.anchor.x * width : 0;
  const top = tile ? (tile.offset.y * height) / tile.height - tile.anchor.y * height : 0;
  const middle = turned(left + width / 2, top + height / 2);
  const box =
    rotation === 0
      ? { x: x + left, y: y + top, width, height }
      : { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
  return { shape, box, rotation, isBox: shape === 'rectangle' && rotation % 90 === 0 };
}

/** The upright box around an outline, once it has been turned. */
export function boundsOf({ box, rotation }: Outline): Box {
  if (rotation === 0) return box;
  const [cos, sin] = [Math.abs(cosDegrees(rotation)), Math.abs(sinDegrees(rotation))];
  const width = box.width * cos + box.height * sin;
  const height = box.width * sin + box.height * cos;
  return {
    x: box.x + (box.width - width) / 2,
    y: box.y + (box.height - height) / 2,
    width,
    height,
  };
}

function boxAround(points: readonly Vector[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** By the shoelace formula: only the box itself has all of the box's area. */
function tracesBox(points: readonly Vector[], { width, height }: Box): boolean {
  const twiceArea = points.reduce((sum, { x, y }, at) => {
    const next = points[(at + 1) % points.length] as Vector;
    return sum + x * next.y - next.x * y;
  }, 0);
  return Math.abs(twiceArea) / 2 >= 0.99 * width * height;
}
