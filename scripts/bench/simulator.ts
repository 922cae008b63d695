// Times the built package: each game's ticks, how their cost grows, and the command's start-up.

import { execFileSync } from 'node:child_process';
import { packageFile } from '../../simulator/io/package-files.js';
import { GAMES } from '../../test/bots/plays.js';
import { IS_QUICK } from './quick.js';
import { printGrowth } from './simulator/growth.js';
import type { GameFigures } from './simulator/one-game.js';
import { measureStartUp, printStartUp } from './simulator/start-up.js';
import { printTickCosts } from './simulator/tick-cost.js';

/** In a process of its own, as in use: the engine tunes shared code to the games that it has seen. */
function measureGame(name: string): GameFigures {
  const task = [
    packageFile('scripts/task.js'),
    'scripts/bench/simulator/one-game',
    name,
    ...(IS_QUICK ? ['--quick'] : []),
  ];
  return JSON.parse(execFileSync(process.execPath, ['--expose-gc', ...task], { encoding: 'utf8' }));
}

const figures = GAMES.map((name) => ({ name, ...measureGame(name) }));
printTickCosts(new Map(figures.map(({ name, tickCost }) => [name, tickCost])));
printGrowth(new Map(figures.map(({ name, growth }) => [name, growth])));
printStartUp(measureStartUp());
