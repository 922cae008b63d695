import type { GameModule } from '../../game-module.js';
import { serveGame } from './game-server.js';

/** `export` puts the game's module in front of this file, under this name. */
declare const gameModule: GameModule;

serveGame({ load: async () => gameModule });
