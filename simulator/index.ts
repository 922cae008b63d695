// The package's `boostercade/simulator` entry. Every name here is kept for good.

export type { StickPosition } from './core/controls.js';
export { Simulator, type SimulatorOptions } from './core/simulator.js';
export type { Check } from './guest/node/rubric-checks.js';
export { loadGame, loadLevel } from './library.js';
