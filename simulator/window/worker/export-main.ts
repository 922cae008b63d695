// The worker of an exported page.

import { LiveRun } from '../../core/live-run.js';
import type { GameModule } from '../../guest/game-module.js';
import { servePage } from './serve-page.js';

/** `export` puts the game's module in front of this file, under this name. */
declare const gameModule: GameModule;

servePage({
  importModule: async () => gameModule,
  createService: (cartridge) => new LiveRun(cartridge),
});
