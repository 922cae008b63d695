import { serveGame } from './game-server.js';

/** `export` puts the game's module in front of this file, under this name. */
declare const gameModule: { readonly default: unknown };

serveGame({ load: async () => gameModule.default });
