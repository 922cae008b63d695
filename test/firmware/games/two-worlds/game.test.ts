import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import fc from 'fast-check';
import twoWorlds from '../../../../firmware/games/two-worlds/index.js';
import { KINDS } from '../../../../firmware/games/two-worlds/model/kinds.js';
import { ANIMATIONS } from '../../../../firmware/games/two-worlds/view/animations.js';
import { QuestView } from '../../../../firmware/games/two-worlds/view/quest-view.js';
import { Automaton } from '../../../../firmware/kit/gal/automaton.js';
import { Framebuffer } from '../../../../hal/framebuffer.js';
import { halCartridge } from '../../../../hal/hal-machine.js';
import { verifyDeterminism } from '../../../../simulator/core/determinism.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { readGal } from '../../../../simulator/formats/gal/gal-file.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { opaque, pngOf } from '../../../support/art.js';
import { boostercade } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { anyTree, treesOf } from '../../../support/gal.js';
import { anyPlay, logOf, tapOf } from '../../../support/samples.js';
import {
  casting,
  flick,
  questOf,
  run,
  scriptOf,
  select,
  started,
} from '../../../support/two-worlds.js';

test('a tap of S2 is never lost while walking, and a held one hops once', (t) => {
  for (let ticks = 1; ticks <= 4; ticks++) {
    const sim = started();
    sim.stick('down');
    sim.step(ticks);
    sim.hold('s2');
    sim.stick('center');
    sim.step(30);
    t.is(sim.state.player.y, 12 + 1 + 2, `after ${ticks}`);
  }
});

test('a hop goes the way of the stick, and a second tap during it is a second hop', (t) => {
  const sim = started();
  sim.stick('down');
  sim.press('s2');
  sim.stick('center');
  sim.press('s2');
  sim.step(20);
  t.like(sim.state.player, { x: 11, y: 16 });
});

test('on a ladder, a press climbs and a hold only opens the selector', (t) => {
  const sim = started({ storage: { cast: { 'slime.automaton': 'Still' } } });
  flick(sim, 'down', 'right', 'right', 'right', 'right');
  select(sim, 0);
  t.is(sim.state.world, 'land');
  sim.press('stick');
  t.is(sim.state.world, 'cave');
});

test('the selector stops time, and reaches every key of a player that uses nine', (t) => {
  const keys = [...'xcvaeklm'];
  const rules = ['Key(z) ? : (Kz)', ...keys.map((key) => `Key(${key}) ? : (K${key})`)].join(' | ');
  const setup = casting(treesOf(`A(Init) { * (_) ${rules} }`)[0], ['player']);
  const sim = started(setup);
  flick(sim, 'up');
  t.is(sim.state.player.state, 'Kz');
  sim.press('stick');
  t.is(sim.state.player.state, 'Kx');
  for (const [at, key] of keys.slice(1).entries()) {
    const fresh = started(setup);
    select(fresh, at + 1);
    t.like(fresh.state, { player: { state: `K${key}` }, timeMs: 17 * 50 });
  }
});

test('the cast menu changes a kind, shows it at once, remembers it, and can undo it', (t) => {
  const sim = new Simulator(twoWorlds);
  flick(sim, 'down');
  sim.press('stick');
  flick(sim, 'right', 'down', 'right');
  t.like(
    sim.state.entities.find(({ kind }) => kind === 'slime'),
    { automaton: 'Archer' },
  );
  flick(sim, 'down', 'left');
  t.deepEqual(sim.storage, { cast: { 'slime.automaton': 'Archer', 'slime.animation': 'player' } });

  const later = started({ storage: sim.storage });
  t.true(
    later.state.entities.some(({ kind, automaton }) => kind === 'slime' && automaton === 'Archer'),
  );
  flick(sim, 'down', 'down');
  sim.press('stick');
  t.deepEqual(sim.storage, { cast: {} });
});

test('a choice whose file is not given this time falls back, and is not forgotten', (t) => {
  const sim = new Simulator(twoWorlds, {
    storage: { bestTicks: 9, cast: { 'bat.automaton': 'Absent' } },
  });
  flick(sim, 'down');
  sim.press('stick');
  flick(sim, 'down', 'down', 'right');
  t.like(sim.storage, {
    bestTicks: 9,
    cast: { 'bat.automaton': 'Absent', 'player.animation': 'slime' },
  });
});

test('--level adds a folder of automata and animations to the choices', async (t) => {
  const cwd = folderWith({
    'mine/a.GAL': 'Slime(S) { * (S) } Dance(S) { * (S) True ? Turn : (S) }',
    'mine/Big Red.ani': 'sprite_sheet = sheet.png\n1;2\nDEFAULT = 0;1',
    'mine/sheet.png': pngOf(200, 100, (x) => (x % 100 < 50 ? opaque(0xff2020) : 0)),
    'a.play': 'storage {"cast": {"tree.animation": "Big Red"}}\npress stick\nexpect frame 00000000',
  });
  const args = ['run', 'two-worlds', '--level', 'mine', '--json'];
  const { choices, screen } = JSON.parse((await boostercade(args, cwd)).stdout).state;
  t.deepEqual(
    [screen, choices.automata.slice(-2), choices.animations.at(-1)],
    ['title', ['Slime 2', 'Dance'], 'Big Red'],
  );
  const frameWith = async (...more) =>
    /got (\w+)/.exec(
      (await boostercade(['run', 'two-worlds', '--script', 'a.play', ...more], cwd)).stderr,
    )[1];
  t.not(await frameWith('--level', 'mine'), await frameWith());
});

test('the view has no seam: a world looks the same from any place that it is rolled to', (t) => {
  const animationSets = new Map(KINDS.map((kind) => [kind, ANIMATIONS[kind.name]]));
  const pictureOf = (by) => {
    const row = '..T~sP.#o~~T...';
    const land = Array.from({ length: 12 }, (_, y) =>
      y === 0 ? row : row.replace(/[sP]/g, '.'),
    ).map((each) => each.slice(by) + each.slice(0, by));
    const quest = run(questOf({ land, automata: { player: scriptOf('Move') } }), 2);
    const frame = new Framebuffer();
    frame.render({
      draw: (lcd) =>
        new QuestView(quest, animationSets).draw(
          lcd,
          { top: 0, bottom: 128, focus: quest.player },
          2,
        ),
    });
    // Tufts of grass belong to their cells, and so differ.
    return frame.pixels.map((slot) => (slot === 6 ? 5 : slot)).join('');
  };
  t.is(new Set([0, 5, 6, 7].map(pictureOf)).size, 1);
});

test('any automaton on any kinds runs, drawn or not, with no crash and a bounded crowd', (t) => {
  const anyKinds = fc.subarray(
    KINDS.map(({ name }) => name),
    { minLength: 1 },
  );
  const property = fc.property(
    anyTree,
    anyKinds,
    fc.constantFrom('Course', 'Kusinta'),
    anyPlay,
    (tree, kinds, dialect, samples) => {
      const setup = casting(tree, kinds, dialect);
      const sim = started(setup);
      sim.step(200);
      return (
        sim.state.entities.length < 400 &&
        verifyDeterminism(
          halCartridge(twoWorlds),
          logOf([tapOf('stick'), ...samples.slice(0, 60)], setup),
        ) === undefined
      );
    },
  );
  t.notThrows(() => fc.assert(property, { seed: 8, numRuns: 40 }));
});

// Other people's files, which are not part of this project.
const SAMPLES = packageFile('../shared/samples/gal');
(existsSync(SAMPLES) ? test : test.skip)(
  'every sample automaton runs on the opponents for 1,000 ticks (needs the samples)',
  (t) => {
    const files = readdirSync(SAMPLES, { recursive: true }).filter((file) =>
      /^(?!invalid).*\.gal$/.test(file),
    );
    const trees = files.flatMap((file) => readGal(join(SAMPLES, file), () => {}));
    t.is(files.length, 40);
    for (const tree of trees) {
      const quest = (world) =>
        questOf({
          [world]: ['..s.....s...', '.=.~~..P.o..', '############'],
          automata: { slime: new Automaton(tree) },
        });
      for (const world of ['land', 'cave'])
        t.true(run(quest(world), 1000).world.active.length < 60, tree.name);
    }
  },
);
