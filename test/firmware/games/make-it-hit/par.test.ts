// A level's par, and the bests from before it had one.

import { readdirSync, readFileSync } from 'node:fs';
import test from 'ava';
import { shotOf } from '../../../../firmware/games/make-it-hit/aim.js';
import { BestScores } from '../../../../firmware/games/make-it-hit/best-scores.js';
import makeItHit from '../../../../firmware/games/make-it-hit/index.js';
import { BUILT_IN_LEVELS, withoutPar } from '../../../../firmware/games/make-it-hit/levels.js';
import { Round } from '../../../../firmware/games/make-it-hit/round.js';
import { Random } from '../../../../firmware/kit/random.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import {
  circle,
  click,
  inLevel,
  levelWith,
  shootAndWait,
  target,
  triangle,
} from '../../../support/make-it-hit.js';

/** What the first twelve levels were known by in saves, before they had a par. */
const RELEASED_IDS = [
  'bafbf6da',
  '80f4d4e1',
  '96729637',
  '368540f0',
  '79e1cb1e',
  '60edb9be',
  'af577989',
  '8b6cf694',
  'd598c513',
  '17e7f007',
  '134a2773',
  'c74296f9',
];

test('only bumps up to par pay, and each shot over par costs 5', (t) => {
  const scores = [undefined, { bumps: 1 }, { shots: 1 }, { shots: 3, bumps: 0 }].map((par) => {
    const round = new Round(levelWith({ par }));
    for (let tick = 0; tick < 40; tick++) round.tick(tick < 3 ? { x: 150, y: 0 } : undefined);
    return [round.bumps, round.score];
  });
  t.deepEqual(scores, [
    [3, 6],
    [3, 2],
    [3, -4],
    [3, 0],
  ]);
});

/** The wins of 60 tries that fire at random, from 2 to 10 times a second. */
function randomWins(level) {
  const random = new Random(6);
  const rounds = Array.from({ length: 60 }, (_, at) => {
    const round = new Round(level);
    do {
      const aim = { degrees: random.int(0, 359), power: random.int(0, 100) };
      const fires = round.phase === 'ready' || random.int(1, [2, 5, 10][at % 3]) === 1;
      round.tick(fires ? shotOf(aim, level) : undefined);
    } while (round.phase === 'flying');
    return round;
  });
  return rounds.filter(({ phase }) => phase === 'won').map(({ score }) => score);
}

test('on every level, firing at random scores well under the solution, and next to never beats it', (t) => {
  const folder = packageFile('test/plays/make-it-hit');
  const solutions = readdirSync(folder).filter((name) => /^\d+-.*\.play$/.test(name));
  for (const [at, level] of BUILT_IN_LEVELS.entries()) {
    const clean = Number(
      /expect score (\d+)/.exec(readFileSync(`${folder}/${solutions[at]}`, 'utf8'))[1],
    );
    const scores = randomWins(level);
    const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    const lucky = scores.filter((score) => score > clean).length;
    t.true(mean < clean - 5 && lucky <= 3, `${level.name}: ${mean} and ${lucky}, against ${clean}`);
  }
});

test('all twelve released bests still show, and Play leads on to the thirteenth level', (t) => {
  const storage = { best: RELEASED_IDS.map((id, at) => [id, 100 + at]) };
  const bests = new BestScores({ read: () => storage }, BUILT_IN_LEVELS);
  t.deepEqual(
    BUILT_IN_LEVELS.slice(0, 12).map((level) => bests.of(level)),
    storage.best.map(([, score]) => score),
  );
  const sim = new Simulator(makeItHit, { storage });
  sim.press('stick');
  t.like(sim.state, { screen: 'card', level: BUILT_IN_LEVELS[12].name, best: null });
});

test('an old best that is out of reach is kept, and there is a new one to beat beside it', (t) => {
  const old = [RELEASED_IDS[0], 118];
  let storage = { best: [old] };
  const seen = [
    [62, 67],
    [98, 44],
  ].map(([x, y]) => {
    const sim = inLevel(BUILT_IN_LEVELS[0], { storage });
    click(sim, x, y);
    sim.step(80);
    storage = sim.storage;
    return [sim.state.score, sim.state.best, /HIT!.*/.exec(sim.text)[0]];
  });
  t.deepEqual(seen, [
    [110, 118, 'HIT! Old best 118'],
    [112, 118, 'HIT! New best'],
  ]);
  t.deepEqual(storage.best[0], old);
  const sim = new Simulator(makeItHit, { storage, level: { levels: [BUILT_IN_LEVELS[0]] } });
  sim.press('stick');
  t.regex(sim.text, /Best 112\n.*Old best 118/);
});

test("a level's best goes with its corners, reflections and par, and not with its theme", (t) => {
  const corners = [
    [300, 400],
    [400, 400],
    [350, 460],
  ];
  const level = levelWith({
    ball: { y: 250 },
    par: { shots: 1 },
    objects: [triangle(corners)],
    targets: [target(circle(300, 250, 20))],
  });
  const { storage } = shootAndWait(inLevel(level));
  const others = [
    { ...level, theme: 'neon' },
    { ...level, objects: [triangle(corners, { reflection: 0.5 })] },
    {
      ...level,
      objects: [
        triangle([
          [290, 400],
          [410, 400],
          [350, 460],
        ]),
      ],
    },
    { ...level, par: { bumps: 1 } },
    withoutPar(level),
  ];
  t.deepEqual(
    others.map((each) => inLevel(each, { storage }).state.best),
    [108, null, null, null, null],
  );
});
