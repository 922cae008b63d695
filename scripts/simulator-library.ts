// The package's `boostercade/simulator` entry. Every name here is kept for good.

export { Simulator, type SimulatorOptions } from '../simulator/simulator.js';
export { loadGame } from './games/load-game.js';
