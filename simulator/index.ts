// The package's `boostercade/simulator` entry. Every name here is kept for good.

export type { StickPosition } from '../simulator/controls.js';
export { Simulator, type SimulatorOptions } from '../simulator/simulator.js';
export { loadLevel } from './games/levels.js';
export { loadGame } from './games/load-game.js';
