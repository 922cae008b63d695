import test from 'ava';
import { Ghost, MAX_PLACES, Trail } from '../../../../firmware/games/crossy/model/ghost.js';
import { CHARACTERS } from '../../../../firmware/games/crossy/model/roster.js';
import {
  begin,
  beginMatch,
  flick,
  giveUp,
  hold,
  pilot,
  runOf,
  SKILL,
  STILL,
  seededRun,
  start,
  UP,
} from '../../../support/crossy.js';

/** Ends the turn at this score, and waits until the next screen listens. */
function playTo(sim, goal) {
  pilot(sim, ({ score }) => score >= goal);
  giveUp(sim);
  sim.step(20);
}

function playRound(sim, first, second) {
  playTo(sim, first);
  sim.press('stick');
  playTo(sim, second);
  return sim;
}

/** Moves a body that nothing stops or hurts, and notes what it meets. */
function survey({ pxPerTick, isBusy, ...options }) {
  const run = seededRun({ map: 'casino', isMatch: true, ...options });
  const met = { lanes: new Map(), hazards: new Map(), items: new Map() };
  run.applyDamage = () => {};
  while (run.clockTicks < 2500) {
    run.body.y += pxPerTick;
    if (isBusy) run.item = undefined;
    if (isBusy && run.ticks % 1700 === 270) run.power.fill();
    run.update(isBusy ? SKILL : STILL);
    const { clockTicks, item, hazard, power, field } = run;
    if (item) met.items.set(item.lane, item);
    if (power.active !== 'freeze' && !hazard.isSkipped)
      met.hazards.set(clockTicks, `${hazard.name} ${hazard.active}`);
    if (clockTicks % 10 > 0) continue;
    for (const lane of field.lanes)
      met.lanes.set(`${lane.index} at ${clockTicks}`, JSON.stringify(lane));
  }
  return met;
}

test('whoever plays, and whatever they take or use, a seed brings the same lanes, items and hazards', (t) => {
  for (let seed = 1; seed <= 3; seed++) {
    const idle = survey({ seed, pxPerTick: 2 });
    for (const { id, skills } of CHARACTERS) {
      const isSlowed = skills.length === 1 && skills[0] === 'freeze';
      const busy = survey({ seed, character: id, pxPerTick: isSlowed ? 1.85 : 1.95, isBusy: true });
      for (const [part, least] of Object.entries({ lanes: 100, hazards: 600, items: 5 })) {
        const shared = [...busy[part].keys()].filter((key) => idle[part].has(key));
        t.true(shared.length >= least, `${id} met ${shared.length} ${part}`);
        const of = (met) => JSON.stringify(shared.map((key) => met[part].get(key)));
        t.true(of(busy) === of(idle), `${part} of ${id} on seed ${seed}`);
      }
      const early = ({ items }) => [...items.keys()].filter((lane) => lane < 180);
      t.deepEqual(early(busy), early(idle));
    }
  }
});

test("an item that is left lying is not taken away by the next one's coming", (t) => {
  const run = seededRun({ isMatch: true });
  let items = 0;
  for (let tick = 0; tick < 8000; tick++) {
    const { item } = run;
    Object.assign(run.body, { x: -100, y: run.body.y + 5 });
    run.update(STILL);
    if (item === undefined || item === run.item) continue;
    items++;
    t.true((item.lane + 1) * 24 < run.bottomY);
  }
  t.true(items > 50);
});

test("in a match Nova sits out one hazard, and Prickle's nap holds one off", (t) => {
  const nova = hold(runOf({ character: 'nova', map: 'space', isMatch: true }), STILL, 610);
  nova.power.fill();
  t.is(hold(nova, SKILL).hazard.active, undefined);
  t.is(hold(nova, STILL, 788).hazard.active, undefined);
  t.is(hold(nova, STILL).hazard.active, 'flare');

  const prickle = runOf({ character: 'prickle', map: 'desert', isMatch: true, minutes: 5 });
  hold(prickle, STILL, 610).power.fill();
  hold(prickle, SKILL);
  t.like(hold(prickle, UP, 99), { score: 9, clockTicks: 610, ticksLeft: 5390 });
  t.like(hold(prickle, UP, 10), { score: 9, hazard: { active: 'quicksand' } });
});

test('each picks a character, and the second races the very path of the first', (t) => {
  const storage = { experience: 100, characters: ['bolt'] };
  const sim = start(storage);
  flick(sim, 'right');
  sim.press('stick');
  sim.press('stick');
  flick(sim, 'right');
  sim.press('stick');
  flick(sim, 'right');
  sim.press('stick');
  sim.press('stick');
  t.like(sim.state, {
    screen: 'game',
    map: 'city',
    character: 'pip',
    match: { player: 1, ghost: null },
  });
  const path = [];
  pilot(sim, ({ score, run }) => path.push(run) && score >= 9);
  giveUp(sim);
  sim.step(20);
  sim.press('stick');
  t.like(sim.state, { screen: 'game', character: 'bolt', health: 4, match: { scores: [9, null] } });
  t.deepEqual(sim.state.run.lanes, path[0].lanes);
  t.regex(sim.text, /Beat 9/);
  for (const { player, timeMs } of path) {
    sim.step((timeMs - sim.state.run.timeMs) / 50);
    t.like(sim.state.match.ghost, {
      x: player.x,
      y: player.y,
      hasEnded: timeMs === path.at(-1).timeMs,
    });
    // A pause moves neither.
    sim.press('s1');
    sim.step(5);
    sim.press('s1');
  }
});

test('the result names the winner or a draw, and a rematch has new lanes and the other going first', (t) => {
  const sim = beginMatch(start());
  const { lanes } = sim.state.run;
  playRound(sim, 2, 4);
  t.like(sim.state, { screen: 'match-result', match: { scores: [2, 4], winner: 2, wins: [0, 1] } });
  t.regex(sim.text, /^PLAYER 2 WINS!/);

  sim.press('stick');
  t.like(sim.state, {
    screen: 'handover',
    match: { player: 2, scores: [null, null], ghost: null },
  });
  sim.press('stick');
  t.notDeepEqual(sim.state.run.lanes, lanes);
  t.like(playRound(sim, 1, 3).state.match, { scores: [3, 1], winner: 1, wins: [1, 1] });

  sim.press('stick');
  sim.press('stick');
  pilot(sim, () => true);
  giveUp(sim);
  sim.step(20);
  sim.press('stick');
  sim.press('s1');
  flick(sim, 'up');
  sim.press('stick');
  const tones = Array.from({ length: 20 }, () => sim.step() ?? sim.tone);
  t.like(sim.state.match, { scores: [0, 0], winner: 'draw', wins: [1, 1] });
  t.regex(sim.text, /^A DRAW/);
  t.true(Math.max(...tones) < 400, 'no fanfare');
  sim.press('s1');
  t.like(sim.state, { screen: 'menu', match: null, run: null });
});

test('late presses skip neither the hand-over nor the result', (t) => {
  const sim = beginMatch(start());
  for (const [screen, ticks] of [
    ['handover', 36],
    ['match-result', 14],
  ]) {
    sim.press('s1');
    flick(sim, 'up');
    sim.press('stick');
    for (let tick = 0; tick < ticks; tick += 2) {
      sim.pointer(64, 92, tick % 4 === 0);
      sim.press(['stick', 's1', 's2'][(tick / 2) % 3]);
      t.is(sim.state.screen, screen);
    }
    sim.pointer(null);
    sim.step(10);
    sim.press('s2');
    t.is(sim.state.screen, screen);
    sim.press('stick');
  }
});

test('a match adds its lanes to experience, and has no best, no stranger and no stored choice', (t) => {
  const storage = {
    experience: 290,
    map: 'city',
    best: { city: 3 },
    settings: { difficulty: 'hard' },
  };
  const sim = beginMatch(start(storage));
  t.is(sim.state.run.stranger, null);
  playRound(sim, 6, 5);
  t.deepEqual(sim.storage, { ...storage, experience: 301 });
  t.regex(sim.text, /Haunted House.*is open!/s);
  flick(sim, 'down');
  begin(sim);
  t.like(sim.state, { screen: 'game', map: 'manor', match: { player: 2, wins: [1, 0] } });

  pilot(sim, ({ score }) => score >= 2);
  sim.press('s1');
  flick(sim, 'down', 'down');
  sim.press('stick');
  t.regex(sim.text, /LEAVE THE MATCH/);
  flick(sim, 'down');
  sim.press('stick');
  t.like(sim.state, { screen: 'menu', match: null, map: 'city', experience: 303 });
});

test('a trail of any length keeps to its memory, and to the path', (t) => {
  const trail = new Trail();
  let longest = 0;
  for (let tick = 0; tick <= 200_000; tick++) {
    trail.note(tick, { x: 64, y: 2 * tick });
    longest = Math.max(longest, trail.length);
  }
  t.is(longest, MAX_PLACES);
  t.deepEqual(
    [0, 7, 123_457, 199_999, 300_000].map((tick) => trail.at(tick).y),
    [0, 14, 246_914, 399_998, 400_000],
  );
});

test('a ghost glides over what was walked while time stood still', (t) => {
  const trail = new Trail();
  for (const [tick, y] of [
    [0, 0],
    [0, 50],
    [1, 95],
    [2, 95],
  ])
    trail.note(tick, { x: 64, y });
  const ghost = new Ghost(trail);
  const ys = Array.from({ length: 12 }, (_, tick) => ghost.update(tick) ?? ghost.body.y);
  t.deepEqual(ys, [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 95, 95]);
});
