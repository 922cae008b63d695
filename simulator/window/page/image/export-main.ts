import { startExportedGame } from '../exported-game.js';
import { ImageView } from './image-view.js';

void startExportedGame(ImageView);
