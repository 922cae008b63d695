// A bot that plays Ironman from its inspected state alone, for tests, benchmarks and pictures.

import type { StickPosition } from '../../simulator/core/controls.js';

export interface IronmanState {
  readonly screen: string;
  readonly score: number;
  readonly player: { readonly x: number };
  readonly obstacles: readonly { readonly x: number; readonly y: number }[];
}

const MAX_X = 32;
const SPRITE_SIZE = 16;

/** Makes for the nearest place that is wholly clear of the lowest obstacle. */
export function steer({ player, obstacles: [lowest] }: IronmanState): StickPosition {
  if (lowest === undefined || Math.abs(player.x - lowest.x) >= SPRITE_SIZE) return 'center';
  const hasRoomLeft = lowest.x >= SPRITE_SIZE;
  const hasRoomRight = lowest.x + SPRITE_SIZE <= MAX_X;
  return hasRoomLeft && (!hasRoomRight || player.x < lowest.x) ? 'left' : 'right';
}
