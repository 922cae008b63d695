import { readFileSync } from 'node:fs';
import test from 'ava';
import twoWorlds from '../../../../firmware/games/two-worlds/index.js';
import { longQuestMaps } from '../../../../firmware/games/two-worlds/model/long-quest/maps.js';
import { SHORT_QUEST } from '../../../../firmware/games/two-worlds/model/maps.js';
import { crc32Hex } from '../../../../hal/crc32.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { followHints } from '../../../bots/two-worlds.js';
import { flawIn } from '../../../bots/two-worlds-search.js';
import { boostercade } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { click, flick, questOf, run, scriptOf, startedLong } from '../../../support/two-worlds.js';

const countIn = (rows, letter) => rows.join('').split(letter).length - 1;

test('no quest has a place with no way back, or one where a gem is out of reach', (t) => {
  for (const maps of [SHORT_QUEST, ...[1, 2, 0xffffffff].map(longQuestMaps)])
    t.is(flawIn(maps), undefined);
});

test('the search finds each kind of flaw', (t) => {
  const flawWith = (land, ...cave) => flawIn({ land: [land], cave });
  const pit = (depth) => ['H.#', ...Array(depth).fill('#.#'), '###'];
  t.is(flawWith('PH*A', ...pit(3)), undefined);
  t.regex(flawWith('PH*A', ...pit(4)), /^there is no way back from 1, \d in the cave$/);
  t.is(flawWith('P~~*~~A', '#'), 'a gem at 3, 0 on the land is out of reach');
  t.is(flawWith('P*A.T', '#'), 'a gem at 3, 0 on the land is out of reach');
  t.is(flawWith('P*TAT', '#'), 'the altar is out of reach');
  t.is(flawWith('PH*A', 'H.#', '#.#'), 'column 1 has no floor');
  const steered = [
    '........#',
    '........#',
    '........#',
    'H.......#',
    '##..#####',
    '##..#####',
    '#########',
  ];
  t.is(flawWith('PH*A', ...steered), undefined);
  const gap = [
    '.....#',
    '.....#',
    '.....#',
    '.....#',
    'H...*#',
    '#...##',
    '#...##',
    '#...##',
    '#=..##',
    '#...##',
    '######',
  ];
  t.regex(flawWith('PH.A', ...gap), /^the guide knows no way/);
});

test('each has nine gems, four ladders, and opponents and hearts in both worlds', (t) => {
  for (let seed = 1; seed <= 40; seed++) {
    const { land, cave } = longQuestMaps(seed);
    t.deepEqual(
      [land, cave].flatMap((rows) => [...'*H'].map((each) => countIn(rows, each))),
      [4, 4, 5, 4],
    );
    t.true(
      countIn(land, 'h') >= 8 && countIn(land, 's') >= 8 && countIn(land, 'a') >= 4,
      `${seed}`,
    );
    t.true(
      [...'h~=^bf'].every((letter) => countIn(cave, letter) > 0),
      `${seed}`,
    );
  }
});

test('a seed gives the maps that it gave when they were released, as its recordings need', (t) => {
  const sumOf = (seed) => crc32Hex(Buffer.from(JSON.stringify(longQuestMaps(seed))));
  t.deepEqual([1, 2, 3].map(sumOf), ['35dae98d', '80d8bd70', 'ab93aaed']);
});

test('a sixth gem fits, so the hero is never left picking at it', (t) => {
  const steps = Array(7).fill(['Move', 'Store; Pick(H)']).flat();
  const { player } = run(
    questOf({ land: ['P*******.'], automata: { player: scriptOf(...steps) } }),
    60,
  );
  t.is(player.bag.length, 6);
});

test('a bot that does only what the bottom line says wins in some minutes, and sets the long best alone', (t) => {
  for (const seed of [2, 3]) {
    const sim = startedLong({ seed, storage: { bestTicks: 498 } });
    followHints(sim, 8000);
    const { timeMs } = sim.state;
    t.like(sim.state, { screen: 'victory', gems: 9, bestMs: 24_900, longBestMs: timeMs });
    t.deepEqual(sim.storage, { bestTicks: 498, longBestTicks: timeMs / 50 });
    t.true(timeMs > 120_000);
  }
});

test('a slower win, or one with another cast, leaves the best', (t) => {
  for (const storage of [{ longBestTicks: 100 }, { cast: { 'track.automaton': 'Still' } }]) {
    const sim = startedLong({ seed: 2, storage });
    followHints(sim, 8000);
    t.is(sim.state.screen, 'victory');
    t.deepEqual(sim.storage, storage);
  }
});

test('Restart is the same quest, and New quest is that of the next seed', (t) => {
  const gemsOf = ({ state }) => state.entities.filter(({ kind }) => kind === 'gem');
  const sim = new Simulator(twoWorlds, { seed: 7 });
  click(sim, 90, 80);
  const first = gemsOf(sim);
  const [same, next] = [['down'], ['down', 'down']].map((flicks) => {
    sim.press('s1');
    flick(sim, ...flicks);
    sim.press('stick');
    return gemsOf(sim);
  });
  t.deepEqual(same, first);
  t.notDeepEqual(next, first);
  t.deepEqual(next, gemsOf(startedLong({ seed: 8 })));
});

test('a save with a long best opens whole, and the title shows both', async (t) => {
  const save = readFileSync(packageFile('test/fixtures/saves/version-1-worlds/two-worlds.json'));
  const look = 'expect bestMs 24900\nexpect longBestMs 215700\nexpect @text contains "Long 3:35.7"';
  const cwd = folderWith({ 'two-worlds.json': save, 'look.play': look });
  const flags = ['--script', 'look.play', '--data-dir', '.'];
  t.like(await boostercade(['run', 'two-worlds', ...flags], cwd), { status: 0, stderr: '' });
});

test('a damaged long best is no best', (t) => {
  for (const longBestTicks of ['9', -1, 0, 1.5, 1e300, null, [], {}]) {
    const sim = new Simulator(twoWorlds, { storage: { longBestTicks } });
    t.is(sim.state.longBestMs, null);
    t.regex(sim.text, /Press the stick/);
  }
});
