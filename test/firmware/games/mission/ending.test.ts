import test from 'ava';
import mission from '../../../../firmware/games/mission/index.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { inMission, levelOf } from '../../../support/mission.js';
import { flick, tapAt } from '../../../support/ui.js';

/** Each has a map of its own, and so a best of its own. */
const duels = (...names) =>
  names.map((name, at) => ({
    ...levelOf('######', '#P..E#', '######', ...Array(at).fill('######')),
    name,
  }));
const inFolder = (levels, options) =>
  new Simulator(mission, { level: { levels, startsAtOnce: false }, ...options });

/** Wins the level, and waits for the menu. */
function win(sim, waitTicks = 0) {
  sim.step(waitTicks);
  sim.hold('stick');
  while (sim.state.screen === 'game') sim.step();
  sim.release('stick');
  sim.step(17);
}

function winAll(levels, options) {
  const sim = inFolder(levels, options);
  for (const at of levels.keys()) {
    sim.press('stick');
    win(sim, at);
  }
  return sim;
}

const tenthsIn = (text) =>
  [...text.matchAll(/0:(\d\d)\.(\d)/g)].map(([, whole, tenth]) => Number(whole + tenth));

test("a folder's ending has a tune, and pages through its times, which add up to the total", (t) => {
  const sim = winAll(
    duels('One', 'Two', 'Three', 'Four', 'A name that is far too long for a line'),
  );
  t.regex(sim.text, /^MISSION ACCOMPLISHED\nNew best! +0:0\d\.\d\nMenu\nPlay again$/);
  const tones = new Set();
  for (let tick = 0; tick < 140; tick++) {
    sim.step();
    tones.add(sim.tone);
  }
  const first = sim.text;
  sim.step(60);
  t.regex(`${first}\n${sim.text}`, /One.*Two.*Three.*Total.*Four.*A name that.*\.\.\..*Total/s);
  const [one, two, three, total, four, five] = tenthsIn(first + sim.text);
  t.deepEqual([one + two + three + four + five, tones.size > 10], [total, true]);
  sim.press('stick');
  t.is(sim.state.screen, 'title');
});

test('with a level still to win there is no ending, and the title offers it once there is none', (t) => {
  const sim = inFolder(duels('One', 'Two'));
  flick(sim, 'down');
  sim.press('stick');
  flick(sim, 'down');
  sim.press('stick');
  win(sim);
  t.regex(sim.text, /MISSION\nACCOMPLISHED/);
  sim.press('stick');
  t.notRegex(sim.text, /Ending/);
  sim.press('stick');
  win(sim);
  sim.press('s1');
  tapAt(sim, 90, 94);
  t.is(sim.state.screen, 'ending');
  sim.step(140);
  t.regex(sim.text, /One.*Two.*Total/s);
  tapAt(sim, 64, 111);
  t.is(sim.state.screen, 'title');
});

test("one level's ending gives this try and the best, and no total", (t) => {
  const sim = inMission(duels('Mine')[0]);
  win(sim);
  tapAt(sim, 64, 122);
  win(sim, 10);
  sim.step(140);
  t.regex(sim.text, /^MISSION ACCOMPLISHED\nTime +0:0\d\.\d\nBest +0:0\d\.\d\nMenu\nPlay again$/);
});

test('odd times in a save do not stop the ending', (t) => {
  const levels = duels('One', 'Two', 'Three');
  const odd = [-7.5, 1e308, 1e308];
  const best = winAll(levels).storage.best.map(([id], at) => [id, odd[at]]);
  const sim = inFolder(levels, { storage: { best } });
  tapAt(sim, 90, 94);
  sim.step(140);
  t.regex(sim.text, /MISSION ACCOMPLISHED.*Menu/s);
});

test('one who is still tapping to fire sees the ending, and a press after a rest leaves it', (t) => {
  const sim = inMission(duels('Only')[0]);
  const tapFire = () => {
    sim.press('stick');
    sim.step(2);
  };
  while (sim.state.screen === 'game') tapFire();
  for (let taps = 0; taps < 15; taps++) tapFire();
  t.like(sim.state, { screen: 'victory' });
  t.regex(sim.text, /MISSION ACCOMPLISHED/);
  sim.step(6);
  sim.press('stick');
  t.is(sim.state.screen, 'title');
});
