import test from 'ava';
import { MAPS } from '../../../../firmware/games/crossy/model/roster.js';
import { steer } from '../../../bots/crossy.js';
import {
  begin,
  flick,
  giveUp,
  hold,
  isBesideStranger,
  mapOf,
  pilot,
  runOf,
  seededRun,
  start,
  UP,
} from '../../../support/crossy.js';

const CITY = { experience: 100, map: 'city', settings: { difficulty: 'hard', hazards: false } };

function meetStranger(storage = CITY) {
  const sim = begin(start(storage));
  pilot(sim, isBesideStranger);
  return sim;
}

function hearOut(sim) {
  sim.press('stick');
  for (let presses = 0; presses < 10 && sim.state.screen === 'dialogue'; presses++)
    sim.press('stick');
}

test('a bot goes from an empty save to a second map and character, by play alone', (t) => {
  const sim = start();
  t.like(sim.state, { screen: 'menu', unlocked: { maps: ['forest'], characters: ['pip'] } });
  begin(sim);
  let runs = 0;
  for (; sim.state.unlocked.maps.length === 1 && runs < 10; runs++) {
    pilot(sim, ({ score }) => score >= 35);
    giveUp(sim);
    sim.press('stick');
  }
  t.is(runs, 3);
  t.like(sim.state, { screen: 'maps', cursor: 1, unlocked: { maps: ['forest', 'city'] } });

  sim.press('stick');
  pilot(sim, isBesideStranger);
  hearOut(sim);
  t.is(sim.state.screen, 'unlocked');

  const later = start(sim.storage);
  later.press('stick');
  flick(later, 'right');
  later.press('stick');
  later.press('stick');
  t.like(later.state, { screen: 'game', map: 'city', character: 'bolt', health: 4 });
});

test('each map opens at its sum of scores, and not a point before', (t) => {
  const openAt = (experience) => start({ experience }).state.unlocked.maps.length;
  const sums = [100, 300, 500, 700, 900];
  t.deepEqual(sums.map(openAt), [2, 3, 4, 5, 6]);
  t.deepEqual(
    sums.map((sum) => openAt(sum - 1)),
    [1, 2, 3, 4, 5],
  );
});

test('a score counts once, however often the run is paused, and the best is kept by map', (t) => {
  const sim = begin(start({ experience: 100, map: 'city', best: { forest: 7, city: 9 } }));
  for (const goal of [5, 12]) {
    pilot(sim, ({ score }) => score >= goal);
    sim.press('s1');
    t.is(sim.storage.experience, 100 + goal);
    sim.press('s1');
  }
  giveUp(sim);
  t.like(sim.storage, { experience: 112, best: { forest: 7, city: 12 } });
  sim.press('stick');
  pilot(sim, ({ score }) => score >= 3);
  giveUp(sim);
  t.like(sim.storage, { experience: 115, best: { city: 12 } });
});

test('each lane is stored on the tick that it is crossed, and nothing between', (t) => {
  const sim = begin(start({ experience: 40 }));
  let score = 0;
  while (score < 27) {
    sim.stick(steer(sim.state.run));
    for (let tick = 0; tick < 3; tick++) {
      sim.step();
      ({ score } = sim.state);
      t.deepEqual(sim.storage, {
        experience: 40 + score,
        ...(score && { best: { forest: score } }),
      });
    }
  }
});

test('the next map clears coarsely, on its page and on the result', (t) => {
  function look(experience, index) {
    const [page, result] = [start({ experience }), begin(start({ experience }))];
    page.press('stick');
    page.press('stick');
    flick(page, ...Array(index).fill('right'));
    giveUp(result);
    return [page, result];
  }
  const changedPixels = ({ pixels: before }, { pixels: after }) =>
    before.filter((slot, at) => slot !== after[at]).length;
  for (let index = 1; index < MAPS.length; index++) {
    const [none, one, nine, fifty, most] = [0, 1, 9, 50, 99].map((lanes) =>
      look(MAPS[index - 1].experience + lanes, index),
    );
    for (const [screen, leastPx] of [1000, 300].entries()) {
      t.true(changedPixels(none[screen], one[screen]) > 0);
      t.is(changedPixels(one[screen], nine[screen]), 0);
      t.true(changedPixels(none[screen], fifty[screen]) > leastPx);
      t.true(changedPixels(fifty[screen], most[screen]) > leastPx);
    }
  }
});

test('the result says that a map is near, that it has just opened, or that all are open', (t) => {
  const textAfter = (experience, lanes) => {
    const sim = begin(start({ experience }));
    pilot(sim, ({ score }) => score >= lanes);
    giveUp(sim);
    return sim.text;
  };
  t.regex(textAfter(0, 0), /^RUN ENDED\nScore.*City.*A long way off/s);
  t.regex(textAfter(45, 2), /City.*About halfway/s);
  t.regex(textAfter(97, 2), /New best!.*City.*Almost open!/s);
  t.regex(textAfter(98, 2), /City.*is open!.*New map!/s);
  t.regex(textAfter(100, 2), /Haunted House.*A long way off/s);
  t.regex(textAfter(898, 2), /Casino.*is open!/s);
  t.regex(textAfter(900, 2), /Every map.*is open.*Play again/s);
});

test('talking reaches across half of the clearing, and no further', (t) => {
  const { route } = runOf({ course: { map: mapOf('city'), meetingScore: 25 } });
  const { x, y } = route.stranger(0);
  const canTalk = ([dx, dy]) => route.canTalk({ x: x + dx, y: y + dy }, 0);
  t.deepEqual(
    [
      [-32, 0],
      [0, -12],
      [0, 17],
    ].map(canTalk),
    [true, true, true],
  );
  t.deepEqual(
    [
      [-33, 0],
      [0, -13],
      [0, 18],
    ].map(canTalk),
    [false, false, false],
  );
});

test('a locked map or character cannot be chosen', (t) => {
  const sim = start();
  sim.press('stick');
  flick(sim, 'right');
  sim.press('stick');
  sim.press('s2');
  t.like(sim.state, { screen: 'characters', character: 'pip' });
  flick(sim, 'left');
  sim.press('stick');
  flick(sim, 'right');
  sim.press('stick');
  t.like(sim.state, { screen: 'maps', map: 'forest' });
});

test('a stranger comes into view just past the score for the difficulty, on safe and empty ground', (t) => {
  for (const [difficulty, score] of Object.entries({ easy: 100, normal: 75, auto: 50, hard: 25 })) {
    const sim = begin(start({ ...CITY, settings: { difficulty, hazards: false } }));
    pilot(sim, ({ run }) => run.stranger.y < run.bottomY + 128);
    t.true([score, score + 1].includes(sim.state.score), difficulty);
    pilot(sim, isBesideStranger);
    const { lanes, stranger } = sim.state.run;
    const under = lanes.filter(
      ({ index }) => index * 24 < stranger.y + 20 && index * 24 + 24 > stranger.y,
    );
    t.deepEqual(
      under.map(({ kind, things }) => [kind, things.length]),
      [
        ['safe', 0],
        ['safe', 0],
      ],
    );
  }
});

test('each of the five is met on its own map', (t) => {
  for (const { id, character } of MAPS.slice(1)) {
    const sim = meetStranger({ ...CITY, experience: 900, map: id });
    hearOut(sim);
    t.deepEqual(start(sim.storage).state.unlocked.characters, ['pip', character.id]);
    sim.step(10);
    sim.press('stick');
    t.like(sim.state, { screen: 'game', map: id, run: { stranger: null } });
  }
});

test('talking needs nearness, stops the run, and unlocks nothing if it is broken off', (t) => {
  const far = begin(start(CITY));
  pilot(far, ({ score }) => score >= 27);
  far.press('stick');
  t.is(far.state.screen, 'game');

  const sim = meetStranger();
  sim.press('s2');
  const { run } = sim.state;
  sim.step(200);
  t.like(sim.state, { screen: 'dialogue', run });
  sim.press('s1');
  t.like(sim.state, { screen: 'game', unlocked: { characters: ['pip'] } });
});

test('a stranger who is walked past waits again, 20 lanes on and in a clearing', (t) => {
  const run = runOf({ course: { map: mapOf('city'), meetingScore: 25 }, hasHazards: false });
  const laneOfStranger = () => Math.floor(run.route.stranger(run.bottomY).y / 24);
  t.is(laneOfStranger(), 30);
  hold(run, UP, 320);
  t.is(laneOfStranger(), 50);
  t.deepEqual(
    [49, 50, 51, 52].map((lane) => run.route.isClearing(lane)),
    [false, true, true, false],
  );
});

test('there is no stranger in random mode, or on a map whose character is unlocked', (t) => {
  for (const changes of [{ map: 'random' }, { map: 'forest' }, { characters: ['bolt'] }]) {
    const sim = begin(start({ ...CITY, ...changes }));
    pilot(sim, ({ score, run }) => score >= 40 || run.stranger !== null);
    t.like(sim.state, { score: 40, run: { stranger: null } });
  }
});

test('a chosen map stays for the whole run', (t) => {
  t.like(hold(runOf({ map: 'city', hasHazards: false }), UP, 2000), {
    score: 218,
    route: { stage: 1, map: { id: 'city' } },
  });
});

test('random mode starts on any open map, and changes to another at each 30 points', (t) => {
  const firstMaps = Array.from(
    { length: 30 },
    (_, seed) => begin(start({ experience: 300, map: 'random' }, seed)).state.map,
  );
  t.deepEqual([...new Set(firstMaps)].sort(), ['city', 'forest', 'manor']);

  const course = { randomMaps: MAPS.slice(0, 3) };
  const run = runOf({ course, hasHazards: false });
  const changes = [];
  for (let { map } = run.route; run.score < 125; map = run.route.map) {
    if (hold(run, UP).route.map !== map) changes.push(run.score);
    if (!course.randomMaps.includes(run.route.map)) t.fail();
  }
  t.deepEqual(changes, [30, 60, 90, 120]);
  t.true(seededRun({ course }).route.isClearing(31));
});

test('a stage leaves its hazard behind, and random mode has a best of its own', (t) => {
  const run = runOf({ course: { randomMaps: [mapOf('city'), mapOf('manor')] } });
  hold(run, { right: 0, up: 0 }, 340);
  t.truthy(hold(run, UP, 270).hazard.active);
  t.like(hold(run, UP, 10), { route: { stage: 2 }, hazard: { name: undefined } });

  const sim = begin(start({ map: 'random' }));
  pilot(sim, ({ run: { stage } }) => stage === 2);
  giveUp(sim);
  t.deepEqual(sim.storage.best, { random: 30 });
});

test('settings are stored, and govern the next run', (t) => {
  const sim = start();
  flick(sim, 'down', 'down');
  sim.press('stick');
  flick(sim, 'left', 'down', 'right', 'down', 'right', 'down');
  sim.press('stick');
  t.deepEqual(sim.storage.settings, {
    difficulty: 'hard',
    minutes: 5,
    hazards: false,
    sound: false,
  });

  const later = begin(start(sim.storage));
  let loudestHz = later.tone;
  while (later.state.screen === 'game' && later.ticks < 7000) {
    later.step();
    loudestHz = Math.max(loudestHz, later.tone);
  }
  t.like(later.state.run, { difficulty: 'hard', ending: 'time', timeMs: 300_000 });
  t.is(loudestHz, 0);
});

test('stored fields that make no sense read as new, and fields that it does not know are kept', (t) => {
  const odd = {
    experience: 'lots',
    characters: 7,
    character: 'ace',
    map: 'casino',
    best: [1],
    settings: { difficulty: 9 },
    later: 1,
  };
  for (const storage of [odd, [1, 2], 'text']) {
    const sim = begin(start(storage));
    t.like(sim.state, { map: 'forest', character: 'pip', best: 0, run: { difficulty: 'easy' } });
    pilot(sim, ({ score }) => score >= 2);
    giveUp(sim);
    t.like(sim.storage, {
      experience: 2,
      ...(storage === odd ? { later: 1 } : { previous: storage }),
    });
  }
});
