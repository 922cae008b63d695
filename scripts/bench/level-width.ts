// Times Mission Accomplished on a level, and on ten and a hundred of it side by side.

import { type Level, TILE } from '../../firmware/games/mission/level.js';
import { packageFile } from '../../simulator/io/package-files.js';
import { loadBuiltLibrary } from '../built-library.js';
import { amount } from './quick.js';
import { median, printRow, verdict, whole } from './table.js';

const COPIES = [1, 10, 100];
const TICKS = 200;
const RUNS_PER_ROUND = amount(20, 1);
const WARM_UP_ROUNDS = amount(3, 0);
const ROUNDS = amount(15, 1);
const MAX_RATIO = 1.2;

const { loadGame, loadLevel, Simulator } = await loadBuiltLibrary();
const game = await loadGame('mission');
const pack = await loadLevel(game, packageFile('assets/mission/levels'));
const first = (pack as { levels: Level[] }).levels[0] as Level;

function widened(level: Level, copies: number): Level {
  const widthUnits = (level.rows[0]?.length ?? 0) * TILE;
  const enemies = Array.from({ length: copies }, (_, copy) =>
    level.enemies.map((enemy) => ({ ...enemy, x: enemy.x + copy * widthUnits })),
  );
  return { ...level, rows: level.rows.map((row) => row.repeat(copies)), enemies: enemies.flat() };
}

let checksum = 0;

/** Runs and jumps rightward, firing. Starting the level, and its first picture, are not timed. */
function nsPerTick(level: Level, isDrawn: boolean): number {
  let totalMs = 0;
  for (let seed = 1; seed <= RUNS_PER_ROUND; seed++) {
    const sim = new Simulator(game, { seed, level: { levels: [level], startsAtOnce: true } });
    sim.stick('right');
    sim.hold('stick');
    checksum += sim.pixels[0] as number;
    const startMs = performance.now();
    for (let tick = 0; tick < TICKS; tick++) {
      sim[tick % 45 === 30 ? 'hold' : 'release']('s2');
      sim.step();
      if (isDrawn) checksum += sim.pixels[tick] as number;
    }
    totalMs += performance.now() - startMs;
  }
  return (totalMs * 1e6) / (TICKS * RUNS_PER_ROUND);
}

const levels = COPIES.map((copies) => widened(first, copies));
const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () =>
  [false, true].map((isDrawn) => levels.map((level) => nsPerTick(level, isDrawn))),
).slice(WARM_UP_ROUNDS);

console.log(`\nA tick of Mission Accomplished, by the level's width (checksum ${checksum})\n`);
printRow('', 'ns', '× narrowest', 'ns, drawn', '× narrowest');
const ratios = levels.map(({ rows, enemies }, at) => {
  const cells = [0, 1].map((kind) => {
    const times = rounds.map((round) => round[kind] as number[]);
    const ns = median(times.map((each) => each[at] as number));
    return { ns, ratio: median(times.map((each) => (each[at] as number) / (each[0] as number))) };
  });
  const label = `${whole(rows[0]?.length ?? 0)} tiles, ${enemies.length} enemies`;
  printRow(label, ...cells.flatMap(({ ns, ratio }) => [whole(ns), ratio.toFixed(2)]));
  return Math.max(...cells.map(({ ratio }) => ratio));
});
console.log(
  `\nTen times as wide, at most ${MAX_RATIO} × the cost: ${verdict((ratios[1] ?? 0) <= MAX_RATIO)}`,
);
