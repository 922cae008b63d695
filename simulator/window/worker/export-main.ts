import type { GameModule } from '../../guest/game-module.js';
import { serveGame } from './serve-page.js';

/** `export` puts the game's module in front of this file, under this name. */
declare const gameModule: GameModule;

serveGame({ load: async () => gameModule });
