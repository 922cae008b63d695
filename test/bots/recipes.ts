// Plays each recipe of the manual up to the moment of its picture.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Simulator } from '../../simulator/core/simulator.js';
import { packageFile } from '../../simulator/io/package-files.js';
import { folderWith } from '../support/files.js';
import { examplesIn } from '../support/manual.js';

export const PLATFORMER = packageFile('firmware/templates/platformer');

/** A recipe that is not listed needs no input. */
const MOVES: Readonly<Record<string, (sim: Simulator) => void>> = {
  walk(sim) {
    sim.stick('right');
    sim.step(30);
    sim.press('s2');
    sim.step(3);
  },
  maze(sim) {
    for (const way of ['right', 'down', 'right'] as const) {
      sim.stick(way);
      sim.step(way === 'down' ? 16 : 8);
    }
  },
  turn: (sim) => sim.step(15),
  sparks(sim) {
    sim.step(30);
    sim.press('s2');
    sim.step(7);
  },
  speech: (sim) => sim.step(60),
  settings(sim) {
    sim.stick('down');
    sim.press('stick');
  },
  scores(sim) {
    for (let presses = 0; presses < 42; presses++) sim.press('s2');
    sim.step(30);
    sim.pointer(86, 53, true);
    sim.step();
    sim.pointer(null);
    sim.stick('down');
    sim.press('stick');
  },
};

/** Each recipe's LCD, by its name. */
export async function playRecipes(
  library: Pick<typeof import('../../simulator/index.js'), 'loadGame' | 'Simulator'>,
): Promise<Map<string, Uint16Array>> {
  const recipes = examplesIn('docs/recipes.md');
  const folder = folderWith(recipes);
  cpSync(join(PLATFORMER, 'art'), join(folder, 'art'), { recursive: true });
  const pictures = new Map<string, Uint16Array>();
  for (const file of Object.keys(recipes)) {
    const name = file.replace('.ts', '');
    const sim = new library.Simulator(await library.loadGame(join(folder, file)));
    MOVES[name]?.(sim);
    pictures.set(name, sim.rgb565);
  }
  return pictures;
}
