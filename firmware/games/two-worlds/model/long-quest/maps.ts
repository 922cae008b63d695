// A long quest is drawn from a seed, out of pieces that can each be crossed both ways, joined so that
// all of them can be reached. A recording holds only the seed, so a change here needs new rules.

import { Random } from '../../../../kit/random.js';
import type { Maps } from '../maps.js';
import { caveFrom } from './cave.js';
import { landFrom } from './land.js';

export function longQuestMaps(seed: number): Maps {
  const random = new Random(seed);
  return { land: landFrom(random), cave: caveFrom(random) };
}
