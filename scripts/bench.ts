// npm run bench: each part is timed against a baseline from the same run.

import { cpus } from 'node:os';

console.log(`Node ${process.version} on ${cpus()[0]?.model.trim() ?? process.arch}\n`);
await import('./bench/simulator.js');
await import('./bench/level-width.js');
await import('./bench/automata.js');
await import('./bench/reload.js');
await import('./bench/link.js');
await import('./bench/photo.js');
