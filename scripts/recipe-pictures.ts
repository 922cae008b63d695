// Remakes the pictures of docs/recipes.md, by playing its code and the platformer.

import { join } from 'node:path';
import { frameColours } from '../hal/frame.js';
import { logOf } from '../test/bots/plays.js';
import { PLATFORMER, playRecipes } from '../test/bots/recipes.js';
import { loadBuiltLibrary } from './built-library.js';
import { writeStrip } from './screen-strip.js';

/** Ticks of the platformer's own script. */
const TICKS = [5, 160, 272, 480, 497];

const library = await loadBuiltLibrary();
for (const [name, screen] of await playRecipes(library)) writeStrip(`recipes/${name}`, [screen], 2);

const screens: Uint16Array[] = [];
logOf(join(PLATFORMER, 'tests/win.play'), await library.loadGame(PLATFORMER), (machine) => {
  if (TICKS.includes(machine.ticks)) screens.push(frameColours(machine.frame()));
});
writeStrip('platformer', screens, 1);
