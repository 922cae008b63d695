// node --expose-gc scripts/task.js scripts/bench/simulator/one-game GAME: prints its figures as JSON.

import { loadRecording } from '../recordings.js';
import { type Growth, measureGrowth } from './growth.js';
import { measureTickCost, type TickCost } from './tick-cost.js';

export interface GameFigures {
  readonly tickCost: TickCost;
  readonly growth: Growth;
}

const recording = await loadRecording(process.argv[3] ?? '');
const figures: GameFigures = {
  tickCost: measureTickCost(recording),
  growth: measureGrowth(recording),
};
console.log(JSON.stringify(figures));
