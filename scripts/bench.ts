// npm run bench [-- PART… [--quick]]: each part is timed against a baseline from the same run.

import { cpus } from 'node:os';

/** Each runs as it is imported. */
const PARTS = new Map<string, () => Promise<unknown>>([
  ['simulator', () => import('./bench/simulator.js')],
  ['drawing', () => import('./bench/drawing.js')],
  ['level-width', () => import('./bench/level-width.js')],
  ['tiles', () => import('./bench/tiles.js')],
  ['automata', () => import('./bench/automata.js')],
  ['many-games', () => import('./bench/many-games.js')],
  ['screen', () => import('./bench/screen.js')],
  ['grading', () => import('./bench/grading.js')],
  ['reload', () => import('./bench/reload.js')],
  ['firmware', () => import('./bench/firmware.js')],
  ['arduino', () => import('./bench/arduino.js')],
  ['rewind', () => import('./bench/rewind.js')],
  ['link', () => import('./bench/link.js')],
  ['latency', () => import('./bench/latency.js')],
  ['photo', () => import('./bench/photo.js')],
]);

// After node, task.js and the task's name.
const asked = process.argv.slice(3).filter((word) => word !== '--quick');
const unknown = asked.find((name) => !PARTS.has(name));
if (unknown !== undefined) {
  const names = [...PARTS.keys()].join(', ');
  console.error(`"${unknown}" is not a part of the benchmark; use any of: ${names}`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus()[0]?.model.trim() ?? process.arch}\n`);
for (const [name, run] of PARTS) {
  if (asked.length === 0 || asked.includes(name)) await run();
}
