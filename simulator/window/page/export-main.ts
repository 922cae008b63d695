import { startExportedGame } from './exported-game.js';

void startExportedGame();
