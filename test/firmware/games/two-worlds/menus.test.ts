// The title, How to play, the cast menu, and what is said of an altered cast.

import test from 'ava';
import twoWorlds from '../../../../firmware/games/two-worlds/index.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { click, flick, started } from '../../../support/two-worlds.js';

const DEAF = { bestTicks: 498, cast: { 'player.automaton': 'Slime' } };
const [KIND_Y, ACTS_Y, LOOKS_Y, WORDS_Y, RESTORE_Y] = [61, 73, 85, 97, 109];
const [BACK_X, FORWARD_X] = [116, 123];

function inCastMenu() {
  const sim = new Simulator(twoWorlds);
  click(sim, 64, 94);
  return sim;
}

test('How to play covers the moat, swimming, the bag, the selector and the cast', (t) => {
  const sim = new Simulator(twoWorlds);
  click(sim, 64, 108);
  let text = '';
  for (let page = 1; sim.state.screen === 'instructions'; page++) {
    t.regex(sim.text, new RegExp(`${page}/8`));
    text += sim.text;
    click(sim, 30, 123);
  }
  for (const topic of [
    'moat',
    'swim',
    'hand',
    'bag',
    'Get',
    'Pop',
    'Words',
    'Restore',
    'Nine gems',
  ])
    t.true(text.includes(topic), topic);
});

test('in the cast menu each arrow goes its own way, and a click elsewhere on a row only picks it', (t) => {
  const sim = inCastMenu();
  for (const y of [KIND_Y, ACTS_Y, LOOKS_Y, WORDS_Y])
    for (const x of [10, 64, 100]) click(sim, x, y);
  t.like(sim, { storage: null, state: { cursor: 3 } });
  click(sim, BACK_X, ACTS_Y);
  t.is(sim.state.player.automaton, 'Still');
  click(sim, FORWARD_X, ACTS_Y);
  click(sim, FORWARD_X, ACTS_Y);
  t.is(sim.state.player.automaton, 'Slime');
  click(sim, BACK_X, KIND_Y);
  t.regex(sim.text, /Kind +track/);
  click(sim, 30, RESTORE_Y);
  t.deepEqual(sim.storage, { cast: {} });
  click(sim, 100, 123);
  t.is(sim.state.screen, 'title');
});

test('the cast menu warns of what a change costs, and explains Words', (t) => {
  const warningAfter = (y) => {
    const sim = inCastMenu();
    click(sim, FORWARD_X, y);
    return /Hero ignores the controls|Hero will get stuck/.exec(sim.text)?.[0];
  };
  t.deepEqual([KIND_Y, ACTS_Y, LOOKS_Y, WORDS_Y].map(warningAfter), [
    undefined,
    'Hero ignores the controls',
    undefined,
    'Hero will get stuck',
  ]);
  const slime = inCastMenu();
  for (const y of [KIND_Y, WORDS_Y]) click(slime, FORWARD_X, y);
  t.regex(slime.text, /Best times will not count/);
  const sim = inCastMenu();
  flick(sim, 'up', 'up');
  t.regex(sim.text, /dialect\nCourse is right for all/);
  flick(sim, 'right');
  t.regex(sim.text, /dialect\nKusinta is only for a .gal/s);
});

test('the title says that the cast is altered, and one click restores it', (t) => {
  const sim = new Simulator(twoWorlds, { storage: DEAF });
  t.regex(sim.text, /The cast is altered/);
  click(sim, 95, 94);
  t.like(sim, { storage: { bestTicks: 498 }, state: { screen: 'title', isCastAltered: false } });
  t.notRegex(sim.text, /altered|Restore/);
});

test('play starts with the same notice, which stays while the hero does not answer', (t) => {
  const looks = started({ storage: { cast: { 'bat.animation': 'fish' } } });
  t.regex(looks.text, /The cast is altered\nS1, then Restore/);
  looks.step(80);
  t.notRegex(looks.text, /altered/);
  t.notRegex(started({ storage: { cast: { 'bat.automaton': 'Absent' } } }).text, /altered/);

  const sim = started({ storage: DEAF });
  sim.step(100);
  t.regex(sim.text, /The cast is altered\nHero ignores the controls/);
  click(sim, 64, 40);
  flick(sim, 'right');
  sim.press('stick');
  t.like(sim.state, { screen: 'game', isCastAltered: false, player: { automaton: 'Player' } });
});

test('a line of bests on the title is not a button', (t) => {
  const screenAfter = (storage) => {
    const sim = new Simulator(twoWorlds, { storage });
    click(sim, 64, 123);
    return sim.state.screen;
  };
  t.deepEqual([null, { bestTicks: 498 }].map(screenAfter), ['game', 'title']);
});
