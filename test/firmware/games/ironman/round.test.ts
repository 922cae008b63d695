import test from 'ava';
import { FLYER_FRAMES, OBSTACLES } from '../../../../firmware/games/ironman/art.js';
import { Round } from '../../../../firmware/games/ironman/round.js';
import { TRANSPARENT } from '../../../../hal/sprite.js';
import { crashWith, dodge, flick, inGame } from '../../../support/ironman.js';
import { rowsOf } from '../../../support/pictures.js';

/** Where each of the next obstacles starts. */
function startsOf(sim, count) {
  return Array.from({ length: count }, () => {
    const { x } = sim.state.obstacles.at(-1);
    dodge(sim, 66);
    return x;
  });
}

test('Ironman moves 1 px a tick while the stick is deflected, and stops at each boundary', (t) => {
  const sim = inGame();
  sim.stick('left');
  for (let tick = 1; tick <= 20; tick++) {
    sim.step();
    t.deepEqual(sim.state.player, { x: Math.max(16 - tick, 0), y: 112 });
  }
  sim.stick('up-right');
  for (let tick = 1; tick <= 36; tick++) {
    sim.step();
    t.deepEqual(sim.state.player, { x: Math.min(tick, 32), y: 112 });
  }
});

test('up, down and a slightly off-centre stick leave him where he is', (t) => {
  const sim = inGame();
  for (const position of [['up'], ['down'], [9500, 7000]]) {
    sim.stick(...position);
    sim.step(5);
    t.deepEqual(sim.state.player, { x: 16, y: 112 });
  }
});

test('an obstacle starts at y = 0 every 66 ticks, falls 1 px a tick, and scores as it leaves', (t) => {
  const sim = inGame();
  for (let tick = 0; tick < 700; tick++) {
    const heights = Array.from(
      { length: Math.floor(tick / 66) + 1 },
      (_, index) => tick - 66 * index,
    );
    t.deepEqual(
      sim.state.obstacles.map(({ y }) => y),
      heights.filter((y) => y < 128),
    );
    t.is(sim.state.score, heights.filter((y) => y >= 128).length);
    dodge(sim);
  }
});

test('obstacles start uniformly from x = 0 to 32', (t) => {
  const counts = Array(33).fill(0);
  for (let seed = 0; seed < 60; seed++) for (const x of startsOf(inGame({ seed }), 55)) counts[x]++;
  t.is(counts.length, 33);
  const chiSquare = counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  // With 32 degrees of freedom, a fair source passes 62.5 one time in a thousand.
  t.true(chiSquare < 62.5, `${chiSquare}`);
});

test('positions come from the seed, and differ from round to round', (t) => {
  const sim = inGame({ seed: 5 });
  const first = startsOf(sim, 6);
  t.deepEqual(startsOf(inGame({ seed: 5 }), 6), first);
  t.notDeepEqual(startsOf(inGame({ seed: 6 }), 6), first);
  crashWith(sim, 0);
  sim.step(60);
  sim.press('stick');
  t.notDeepEqual(startsOf(sim, 6), first);
});

function opaqueSpots(sprite, left, top) {
  return [...sprite.pixels.keys()]
    .filter((at) => sprite.pixels[at] !== TRANSPARENT)
    .map((at) => (top + (at >> 4)) * 100 + left + (at & 15));
}

test('a crash comes on the first tick that opaque pixels meet, for every obstacle and offset', (t) => {
  const flyer = new Set(opaqueSpots(FLYER_FRAMES[0], 16, 112));
  let nearMisses = 0;
  for (const [kind, sprite] of OBSTACLES.entries()) {
    for (let x = 0; x <= 32; x++) {
      const round = new Round({ int: (_min, max) => (max === 32 ? x : kind) }, 0);
      const events = Array.from({ length: 128 }, () => round.advance(0));
      const wanted = events.findIndex((_, y) =>
        opaqueSpots(sprite, x, y).some((spot) => flyer.has(spot)),
      );
      t.is(events.indexOf('crash'), wanted, `obstacle ${kind} at x = ${x}`);
      if (x > 0 && x < 32 && wanted !== 97) nearMisses++;
    }
  }
  t.true(nearMisses > 50, 'boxes that overlap must often be no crash yet');
});

test("the flyer's frames all have the same shape, and every sprite is 16×16", (t) => {
  for (const frame of FLYER_FRAMES)
    t.deepEqual(opaqueSpots(frame, 0, 0), opaqueSpots(FLYER_FRAMES[0], 0, 0));
  for (const sprite of [...FLYER_FRAMES, ...OBSTACLES]) t.like(sprite, { width: 16, height: 16 });
});

test('the road is the 48 px from x = 8, and the flyer is drawn where the state says', (t) => {
  const sim = inGame();
  const { pixels } = sim;
  t.regex(rowsOf(pixels, 0, 50, 64, 1)[0], /^[^12]{8}[12]{48}[^12]{8}$/);
  const drawn = FLYER_FRAMES[0].pixels.map((slot, at) =>
    slot === TRANSPARENT ? slot : pixels[(112 + (at >> 4)) * 128 + 8 + 16 + (at & 15)],
  );
  t.deepEqual(drawn, FLYER_FRAMES[0].pixels);
});

for (const button of ['stick', 's1']) {
  test(`pause stops everything, and ${button} resumes exactly where it stopped`, (t) => {
    const [paused, straight] = [inGame(), inGame()];
    dodge(paused, 151);
    dodge(straight, 151);
    paused.hold('s1');
    paused.stick('left');
    paused.step(333);
    t.deepEqual(paused.state, { ...straight.state, screen: 'pause' });
    t.not(paused.frame, straight.frame);

    paused.release('s1');
    paused.stick('center');
    paused.hold(button);
    paused.step();
    for (let tick = 0; tick < 150; tick++) {
      t.deepEqual([paused.state, paused.frame], [straight.state, straight.frame]);
      dodge(paused);
      dodge(straight);
    }
  });
}

test('Menu abandons the round and records no score', (t) => {
  const sim = inGame();
  dodge(sim, 200);
  sim.press('s1');
  t.is(sim.state.score, 2);
  flick(sim, 'down');
  sim.press('stick');
  t.like(sim.state, { screen: 'menu', cursor: 0 });
  t.deepEqual([sim.state.scores, sim.storage], [[], null]);
  sim.press('stick');
  t.like(sim.state, { screen: 'game', score: 0, player: { x: 16 } });
  t.is(sim.state.obstacles.length, 1);
});

test('a point chirps with a green LED, and a crash growls with a red one', (t) => {
  const sim = inGame();
  const outputs = () => [sim.tone, Object.keys(sim.led).filter((colour) => sim.led[colour])];
  dodge(sim, 127);
  t.deepEqual(outputs(), [0, []]);
  dodge(sim);
  t.deepEqual(outputs(), [880, ['green']]);
  dodge(sim, 5);
  t.deepEqual(outputs(), [0, []]);
  crashWith(sim, 1);
  t.deepEqual(outputs(), [196, ['red']]);
  sim.step(59);
  t.deepEqual(outputs(), [0, []]);
});
