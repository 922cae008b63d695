// Times Two Worlds' model with crowds of opponents that all use Closest.

import { DIALECT_RULES } from '../../firmware/games/two-worlds/bindings.js';
import { Quest } from '../../firmware/games/two-worlds/model/quest.js';
import { Automaton } from '../../firmware/kit/gal/automaton.js';
import { TICK_MS } from '../../hal/constants.js';
import { readGal } from '../../simulator/formats/gal/gal-file.js';
import { parseGal } from '../../simulator/formats/gal/parse.js';
import { packageFile } from '../../simulator/io/package-files.js';
import { amount } from './quick.js';
import { median, printRow, verdict, whole } from './table.js';

const CROWDS = [1000, 10_000];
const CELLS_EACH = 10;
const TICKS = amount(200, 2);
const WARM_UP_ROUNDS = amount(2, 0);
const ROUNDS = amount(9, 1);
const MIN_TIMES_REAL_TIME = 100;
const MAX_RATIO = 15;

const RESTLESS = 'Restless(S) { * (S) | Closest(T, d) ? Turn(d) : (S) | True ? Turn : (S) }';

const trees = [
  ...readGal(packageFile('assets/two-worlds/cast.gal'), console.error),
  ...parseGal(RESTLESS, 'restless', console.error).automata,
];
const automata = new Map(trees.map((tree) => [tree.name, new Automaton(tree)]));

/** Opponents with this automaton, evenly spread, and a player who does nothing and cannot be hurt. */
function crowdOf(name: string, count: number): Quest {
  const width = 100;
  const land = Array.from({ length: (count * CELLS_EACH) / width }, (_, y) =>
    Array.from({ length: width }, (_, x) =>
      (x + 3 * y) % CELLS_EACH === 0 ? 's' : x === 1 && y === 0 ? 'P' : '.',
    ).join(''),
  );
  const roleOf: Quest['roleOf'] = (kind) => ({
    automaton: automata.get(kind.isHero ? 'Still' : name) as Automaton,
    dialect: DIALECT_RULES.Course,
  });
  const quest = new Quest({ land, cave: ['.'], seed: 1, roleOf, isKeyDown: () => false });
  quest.player.guardedUntil = Infinity;
  return quest;
}

function msPerTick(name: string, count: number): number {
  const quest = crowdOf(name, count);
  const startMs = performance.now();
  for (let tick = 0; tick < TICKS; tick++) quest.tick();
  const ms = (performance.now() - startMs) / TICKS;
  if (quest.world.active.length < count) throw new Error('some of the crowd stopped being active');
  return ms;
}

console.log('\nA tick of Two Worlds, by its number of opponents\n');
printRow('', 'µs', '× smallest', '× real time', 'target');
for (const name of ['Slime', 'Restless']) {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () =>
    CROWDS.map((count) => msPerTick(name, count)),
  ).slice(WARM_UP_ROUNDS);
  for (const [at, count] of CROWDS.entries()) {
    const ms = median(rounds.map((round) => round[at] as number));
    const ratio = median(rounds.map((round) => (round[at] as number) / (round[0] as number)));
    const isMet = at === 0 ? TICK_MS / ms >= MIN_TIMES_REAL_TIME : ratio <= MAX_RATIO;
    printRow(
      `${whole(count)} of ${name}`,
      whole(ms * 1000),
      ratio.toFixed(1),
      whole(TICK_MS / ms),
      verdict(isMet),
    );
  }
}
