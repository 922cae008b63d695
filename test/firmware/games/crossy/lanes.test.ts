import test from 'ava';
import { isTrainDue, moveLane } from '../../../../firmware/games/crossy/model/lane.js';
import { LaneMaker } from '../../../../firmware/games/crossy/model/lane-maker.js';
import {
  DOWN,
  hold,
  LEFT,
  laneOf,
  RIGHT,
  runOf,
  STILL,
  seededRun,
  UP,
} from '../../../support/crossy.js';

function lanesOf(count, difficulty = 'hard', seed = 1) {
  const maker = new LaneMaker(seed, difficulty, () => false);
  return Array.from({ length: count }, () => maker.next());
}
const MANY = lanesOf(10_000);
const ofKind = (name) => MANY.filter(({ kind }) => kind === name);
const rangeOf = (values) => [Math.min(...values), Math.max(...values)];
const gapsOf = ({ things }, widthPx) =>
  things.slice(1).map(({ x }, at) => x - things[at].x - widthPx);

test('three safe lanes come first, and then the kinds at 30, 30, 30 and 10 per cent', (t) => {
  for (let seed = 1; seed <= 20; seed++) {
    t.deepEqual(
      lanesOf(3, 'hard', seed).map(({ kind }) => kind),
      ['safe', 'safe', 'safe'],
    );
  }
  const tenths = ['safe', 'road', 'water', 'rail'].map((kind) =>
    Math.round(ofKind(kind).length / 1000),
  );
  t.deepEqual(tenths, [3, 3, 3, 1]);
});

test('no more than ten lanes in a row are unsafe, and no other lane differs for it', (t) => {
  const unbounded = new LaneMaker(1, 'hard', () => false, Number.POSITIVE_INFINITY);
  const byChance = MANY.map(() => unbounded.next());
  const longest = (lanes) =>
    Math.max(
      ...lanes
        .map(({ kind }) => (kind === 'safe' ? ' ' : 'x'))
        .join('')
        .split(' ')
        .map(({ length }) => length),
    );
  t.true(longest(byChance) > 15);
  t.is(longest(MANY), 10);
  const changed = MANY.filter((lane, at) => JSON.stringify(lane) !== JSON.stringify(byChance[at]));
  t.true(changed.length < MANY.length / 100, `${changed.length}`);
  t.true(changed.every(({ kind, things }) => kind === 'safe' && things.length === 0));
});

test('speeds and gaps are half of the original', (t) => {
  const pxPerSecond = (kind) => rangeOf(ofKind(kind).map(({ things }) => things[0].speed * 20));
  t.deepEqual(pxPerSecond('road'), [25, 30]);
  t.deepEqual(pxPerSecond('water'), [20, 25]);
  t.deepEqual(pxPerSecond('rail'), [100, 100]);
  t.deepEqual(rangeOf(ofKind('road').flatMap((lane) => gapsOf(lane, 16))), [0, 74]);
  t.deepEqual(rangeOf(ofKind('water').flatMap((lane) => gapsOf(lane, 48))), [0, 74]);
  t.is(Math.min(...ofKind('safe').flatMap((lane) => gapsOf(lane, 16))), 25);
});

test('every road has wide gaps, two of a kind side by side go opposite ways, and a far bank is clear', (t) => {
  t.true(ofKind('road').every((lane) => gapsOf(lane, 16).every((gap, at) => at % 3 || gap >= 50)));
  const pairs = (below, above) =>
    ofKind(above)
      .map((lane) => [MANY[lane.index - 1], lane])
      .filter(([lane]) => lane?.kind === below);
  for (const kind of ['road', 'water']) {
    t.true(pairs(kind, kind).every(([a, b]) => a.things[0].direction === -b.things[0].direction));
  }
  t.true(pairs('water', 'safe').every(([, bank]) => bank.things.length === 0));
});

test('difficulty sets the tiers, and Auto steps up at 50 and 150', (t) => {
  const tiersOf = (lanes) => rangeOf(lanes.map(({ tier }) => tier));
  t.deepEqual(tiersOf(lanesOf(200, 'easy')), [1, 1]);
  t.deepEqual(tiersOf(lanesOf(200, 'normal')), [1, 2]);
  t.deepEqual(tiersOf(lanesOf(200, 'hard')), [1, 3]);
  const auto = lanesOf(300, 'auto');
  t.deepEqual([auto.slice(0, 51), auto.slice(51, 151), auto.slice(151)].map(tiersOf), [
    [1, 1],
    [1, 2],
    [1, 3],
  ]);
});

test('every train is seven mobs, and is warned of for 1 to 3 s before it shows', (t) => {
  const warnings = [];
  for (const lane of structuredClone(ofKind('rail').slice(0, 200))) {
    t.is(lane.things.length, 7);
    moveLane(lane, 0);
    const isInView = () => lane.things.some(({ x }) => x > -16 && x < 128);
    while (isInView() || isTrainDue(lane)) moveLane(lane, 1);
    let warned = 0;
    for (; !isInView(); moveLane(lane, 1)) warned = isTrainDue(lane) ? warned + 1 : 0;
    warnings.push(warned);
  }
  const [least, most] = rangeOf(warnings);
  t.true(least >= 20 && least < 25 && most > 55 && most <= 61, `${least} to ${most}`);
});

test('walking is continuous, goes diagonally, and stops at the sides', (t) => {
  const run = runOf();
  hold(run, { right: 1, up: 1 }, 4);
  t.deepEqual(run.body, { x: 64 + 10.5, y: 26 + 10.5 });
  t.true(hold(run, RIGHT, 50).body.x > 119 && run.body.x <= 120);
  t.true(hold(run, LEFT, 50).body.x < 9 && run.body.x >= 8);
});

test('the score is the furthest advance, a point a lane', (t) => {
  const run = runOf();
  t.is(hold(run, UP, 9).score, 0);
  t.is(hold(run, UP, 1).score, 1);
  hold(run, DOWN, 10);
  t.is(hold(run, UP, 10).score, 1);
  t.is(hold(run, UP, 9).score, 2);
});

test('a block stops the whole sprite, and its corner is slid round', (t) => {
  const stopped = hold(runOf({ lanes: { 2: laneOf('safe', [56]) } }), UP, 30);
  t.deepEqual([stopped.body.x, Math.ceil(stopped.body.y + 20)], [64, 52]);
  const slid = hold(runOf({ lanes: { 2: laneOf('safe', [68]) } }), UP, 30);
  t.true(slid.score >= 2 && slid.body.x <= 60);
});

for (const kind of ['road', 'rail']) {
  test(`a mob on a ${kind} takes its tier in health, and then none for 3 s`, (t) => {
    for (const tier of [1, 2, 3]) {
      const run = runOf({ character: 'nova', lanes: { 1: laneOf(kind, [56], 0, tier) } });
      t.is(hold(run, STILL).health, 5 - tier);
      t.is(hold(run, STILL, 59).health, 5 - tier);
      t.is(hold(run, STILL).health, Math.max(5 - 2 * tier, 0));
      t.is(run.ending, tier === 3 ? 'mob' : undefined);
    }
  });
}

test('the hit box is the 16×20 sprite, to the pixel', (t) => {
  const isHit = (x, y) => {
    const run = runOf({ lanes: { 2: laneOf('road', [56]) } });
    Object.assign(run.body, { x, y });
    return hold(run, STILL).health < 3;
  };
  t.deepEqual(
    [48, 49, 79, 80].map((x) => isHit(x, 50)),
    [false, true, true, false],
  );
  t.deepEqual(
    [32, 33, 67, 68].map((y) => isHit(64, y)),
    [false, true, true, false],
  );
});

test('open water stops the feet like a wall, and drowns nobody', (t) => {
  const run = hold(runOf({ lanes: { 2: laneOf('water', [100]) } }), UP, 40);
  t.deepEqual([Math.floor(run.body.y), run.health, run.ending], [45, 3, undefined]);
});

test('a log carries the feet, cannot be walked off, and sweeps its rider out of sight', (t) => {
  const run = hold(runOf({ lanes: { 2: laneOf('water', [30], 1.125) } }), UP, 11);
  const [log] = run.field.lanes[2].things;
  const onLog = () => run.body.x - Math.floor(log.x);
  const placeOnLog = onLog();
  for (let tick = 0; tick < 10; tick++) {
    hold(run, STILL);
    t.is(onLog(), placeOnLog);
  }
  hold(run, LEFT, 20);
  t.true(onLog() > -3 && onLog() < -1);
  t.is(hold(run, STILL, 200).ending, 'swept');
  t.true(run.body.x > 128);
});

test('Hard scrolls at 15 px a second from the first point, and leaves a dawdler behind', (t) => {
  const run = runOf({ difficulty: 'hard' });
  t.is(hold(run, STILL, 100).bottomY, 0);
  const { bottomY } = hold(run, UP, 10);
  t.is(hold(run, STILL, 20).bottomY, bottomY + 15);
  t.is(hold(run, STILL, 200).ending, 'behind');
  t.is(hold(hold(runOf({ difficulty: 'normal' }), UP, 10), STILL, 300).ending, undefined);
});

test('the view never turns back, and its foot stops a walker', (t) => {
  const run = hold(runOf(), UP, 60);
  const { bottomY } = run;
  t.like(hold(run, DOWN, 60), { ending: undefined, bottomY });
  t.is(Math.floor(run.body.y - bottomY), 0);
});

test('a timed run ends on its last tick', (t) => {
  const run = hold(runOf({ minutes: 5, hasHazards: false }), STILL, 10_000);
  t.deepEqual([run.ending, run.ticks], ['time', 6000]);
});

test('items give speed up to 100, health up to the most, or a full bar', (t) => {
  const run = runOf();
  const take = (kind) => {
    run.item = { kind, x: 60, lane: 1 };
    return hold(run, STILL);
  };
  t.is(take('speed').speed, 75);
  for (let more = 0; more < 9; more++) take('speed');
  t.is(run.speed, 100);
  run.fullHealth = 2;
  t.deepEqual([take('health').health, take('health').health], [3, 3]);
  t.is(take('power').power.percent, 100);
  t.deepEqual([run.item, run.tally.items], [undefined, 13]);
});

test('over 20,000 lanes, items keep their odds and no more lanes are held than at the start', (t) => {
  const run = seededRun({ hasHazards: false });
  const items = new Set();
  let [mostLanes, mostThings] = [0, 0];
  for (let lane = 1; lane < 20_000; lane++) {
    Object.assign(run.body, { x: -100, y: lane * 24 });
    run.update(STILL);
    const under = run.field.lanes.find(({ index }) => index === run.item?.lane);
    if (under?.kind === 'safe' && !under.replaces) t.fail();
    if (run.item) items.add(run.item);
    mostLanes = Math.max(mostLanes, run.field.lanes.length);
    mostThings = Math.max(mostThings, ...run.field.lanes.map(({ things }) => things.length));
  }
  const tenths = (name) =>
    Math.round((10 * [...items].filter(({ kind }) => kind === name).length) / items.size);
  t.deepEqual(['speed', 'health', 'power'].map(tenths), [5, 4, 1]);
  t.true(items.size > 800 && items.size < 1100, `${items.size}`);
  t.true(mostLanes <= 9 && mostThings <= 16, `${mostLanes} lanes of ${mostThings}`);
});
