import test from 'ava';
import { CHARACTERS } from '../../../../firmware/games/crossy/model/roster.js';
import {
  begin,
  DOWN,
  hold,
  LEFT,
  laneOf,
  pilot,
  RIGHT,
  runOf,
  SKILL,
  STILL,
  start,
  UP,
} from '../../../support/crossy.js';

const CALM_TICKS = 600;
const inHazard = (options) => hold(runOf(options), STILL, CALM_TICKS);

function withSkill(run) {
  run.power.fill();
  return hold(run, SKILL);
}

test('a hazard is warned of after 26 s, begins at 30 s, lasts 10 s, and comes round again', (t) => {
  const run = runOf({ map: 'manor' });
  const changes = [];
  for (let last = 'calm'; run.ticks < 1700; ) {
    const { active, name } = hold(run, STILL).hazard;
    const now = active ?? (name ? 'warning' : 'calm');
    if (now !== last) changes.push(`${now} ${run.ticks / 20}`);
    last = now;
  }
  t.deepEqual(changes, ['warning 26', 'dark 30', 'calm 40', 'warning 66', 'dark 70', 'calm 80']);
  t.is(inHazard({ hasHazards: false }).hazard.name, undefined);
});

test('forest: wasps take a heart for each 3 s of standing still', (t) => {
  const run = inHazard({ map: 'forest' });
  t.is(hold(run, STILL, 58).health, 3);
  t.is(hold(run, STILL).health, 2);
  hold(run, STILL, 50);
  hold(run, LEFT);
  t.is(hold(run, STILL, 59).health, 2);
  t.is(hold(run, STILL).health, 1);
  t.is(hold(inHazard({ map: 'forest' }), STILL, 200).ending, 'stung');
});

test('city: smog holds health at 1 and then gives it back, unless a mob comes first', (t) => {
  const run = inHazard({ map: 'city', character: 'bolt' });
  t.is(hold(run, STILL, 199).health, 1);
  t.is(hold(run, STILL).health, 4);
  const hit = inHazard({ map: 'city', character: 'bolt', lanes: { 2: laneOf('road', [56]) } });
  t.is(hold(hit, UP, 10).ending, 'mob');
});

test('desert: quicksand stops all walking for 3 s', (t) => {
  const run = inHazard({ map: 'desert' });
  t.deepEqual(hold(run, { right: 1, up: 1 }, 59).body, { x: 64, y: 26 });
  t.true(hold(run, UP).body.y > 26);
});

test('space: a flare ends a skill, and blocks the next without spending the bar', (t) => {
  const run = withSkill(runOf({ map: 'space', character: 'bolt' }));
  t.is(hold(run, STILL, CALM_TICKS - 2).power.active, 'shield');
  t.is(hold(run, STILL).power.active, undefined);
  t.like(withSkill(run).power, { active: undefined, percent: 100 });
  t.is(hold(hold(run, STILL, 200), SKILL).power.active, 'shield');
});

test('casino: any of the five hazards, or a reversed stick', (t) => {
  const runs = Array.from({ length: 60 }, (_, seed) => inHazard({ seed, map: 'casino' }));
  const names = new Set(runs.map(({ hazard }) => hazard.active));
  t.deepEqual([...names].sort(), ['dark', 'dizzy', 'flare', 'quicksand', 'smog', 'swarm']);
  const dizzy = runs.find(({ hazard }) => hazard.active === 'dizzy');
  t.deepEqual(hold(hold(dizzy, DOWN, 8), LEFT, 8).body, { x: 85, y: 47 });
});

test('each character has its own health and speed', (t) => {
  const figures = CHARACTERS.map(({ id }) => {
    const run = hold(runOf({ character: id }), UP, 20);
    return `${id} ${run.health} ${(run.body.y - 26) / 0.75}`;
  });
  t.deepEqual(figures, [
    'pip 3 70',
    'bolt 4 70',
    'wisp 3 80',
    'prickle 5 60',
    'nova 5 70',
    'ace 3 80',
  ]);
});

test('the bar fills with new ground alone, fires only when full, and rests during a skill', (t) => {
  const run = hold(runOf({ character: 'wisp', hasHazards: false }), UP, 125);
  t.is(run.power.percent, 50);
  t.like(hold(hold(hold(run, DOWN, 10), UP, 10), SKILL).power, { percent: 50, active: undefined });
  t.is(hold(run, UP, 125).power.percent, 100);
  t.like(hold(hold(run, SKILL), UP, 99).power, { percent: 0, active: 'phase' });
  t.like(hold(run, UP, 5).power, { percent: 2, active: undefined });
});

test('S2 fires the skill', (t) => {
  const sim = begin(start());
  pilot(sim, ({ power }) => power === 100);
  sim.press('s2');
  t.like(sim.state, { power: 0, health: 5, run: { skill: 'heal' } });
});

test("Pip's skill lifts the smog for as long as it lasts", (t) => {
  const run = withSkill(inHazard({ map: 'city' }));
  t.deepEqual([hold(run, STILL, 99).health, hold(run, STILL).health], [5, 1]);
});

test('Pip has five hearts for 5 s, and keeps up to three', (t) => {
  const run = runOf();
  run.fullHealth = 1;
  t.is(hold(withSkill(run), STILL, 99).health, 5);
  t.is(hold(run, STILL).health, 3);
  const mauled = withSkill(runOf({ lanes: { 1: laneOf('road', [36], 5, 3) } }));
  t.is(hold(mauled, STILL, 120).health, 2);
});

test("Bolt's shield waits for two hits, however long", (t) => {
  const run = runOf({
    character: 'bolt',
    hasHazards: false,
    lanes: { 2: laneOf('road', [56], 0, 3) },
  });
  hold(withSkill(run), STILL, 2000);
  t.like(hold(run, UP, 5), { health: 4, power: { active: 'shield' } });
  t.like(hold(run, STILL, 60), { health: 4, power: { active: undefined } });
  t.is(hold(run, STILL, 60).health, 1);
});

test('Wisp is 50 faster and passes through mobs for 5 s, but not through blocks', (t) => {
  const lanes = { 2: laneOf('road', [56], 0, 1), 3: laneOf('safe', [56]) };
  const run = withSkill(runOf({ character: 'wisp', lanes }));
  t.is(hold(run, UP, 4).body.y, 26 + (4 * 130 * 0.75) / 20);
  t.like(hold(run, UP, 95), { health: 3, score: 1 });
  t.is(hold(run, STILL).health, 2);
});

test('Prickle stops the lanes and the scrolling for 5 s, and walks on', (t) => {
  const run = runOf({
    character: 'prickle',
    difficulty: 'hard',
    lanes: { 4: laneOf('road', [0], 1) },
  });
  withSkill(hold(run, UP, 11));
  const [mob] = run.field.lanes[4].things;
  const before = [mob.x, run.bottomY];
  t.true(hold(run, RIGHT, 99).body.x > 100);
  t.deepEqual([mob.x, run.bottomY], before);
  hold(run, STILL);
  t.deepEqual([mob.x, run.bottomY], [before[0] + 1, before[1] + 0.75]);
});

test('Nova ends any hazard, even a flare, and the calm starts again', (t) => {
  for (const map of ['city', 'space']) {
    const run = withSkill(inHazard({ map, character: 'nova' }));
    t.like(run, { health: 5, hazard: { name: undefined } });
    t.is(hold(run, STILL, 100 + CALM_TICKS - 1).hazard.active, undefined);
    t.truthy(hold(run, STILL).hazard.active);
  }
});

test('Ace draws any of the five skills, or a reversed stick', (t) => {
  const runs = Array.from({ length: 60 }, (_, seed) =>
    withSkill(runOf({ seed, character: 'ace' })),
  );
  const names = new Set(runs.map(({ power }) => power.active));
  t.deepEqual([...names].sort(), ['calm', 'dizzy', 'freeze', 'heal', 'phase', 'shield']);
  const dizzy = runs.find(({ power }) => power.active === 'dizzy');
  t.is(hold(dizzy, RIGHT, 5).body.x, 49);
  t.is(hold(hold(dizzy, STILL, 95), RIGHT, 5).body.x, 64);
});
