import { LCD_SIZE } from '../../../../hal/constants.js';
import { pick, type Random } from '../../../kit/random.js';
import { type Lane, THING_PX } from './lane.js';

const LANES_PER_ITEM = 10;
// biome-ignore format: each entry is a tenth of the chance
const ITEM_KINDS = [
  'speed', 'speed', 'speed', 'speed', 'speed', 'health', 'health', 'health', 'health', 'power',
] as const;

/** When a lane is made, an item this many lanes below it has scrolled away. */
export const ITEM_LIFE_LANES = 8;

export interface Item {
  readonly kind: (typeof ITEM_KINDS)[number];
  readonly x: number;
  readonly lane: number;
}

/** The item of a new lane, if it is lucky enough to have one. */
export function rollItem(random: Random, { kind, replaces, index }: Lane): Item | undefined {
  if ((replaces ?? kind) === 'safe' || random.int(1, LANES_PER_ITEM) > 1) return undefined;
  const x = random.int(THING_PX, LCD_SIZE - 2 * THING_PX);
  return { kind: pick(random, ITEM_KINDS), x, lane: index };
}
