// Taps, holds and the selector.

import test from 'ava';
import { treesOf } from '../../../support/gal.js';
import { casting, click, flick, select, started } from '../../../support/two-worlds.js';

const CALM = Object.fromEntries(
  ['slime', 'archer', 'mushroom', 'bat', 'fish'].map((kind) => [`${kind}.automaton`, 'Still']),
);

/** At 11, 12, once the notice of the altered cast has gone. */
function calm() {
  const sim = started({ storage: { cast: CALM } });
  sim.step(80);
  return sim;
}

const placeOf = ({ state: { player } }) => [player.x, player.y];

/** Works the controls in turn, and gives each cell that the hero then comes to. */
function cellsAfter(sim, controls, downTicks, upTicks) {
  const cells = [placeOf(sim).join()];
  function step(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      sim.step();
      if (placeOf(sim).join() !== cells.at(-1)) cells.push(placeOf(sim).join());
    }
  }
  for (const control of controls) {
    const isButton = control === 's2' || control === 'stick';
    if (isButton) sim.hold(control);
    else sim.stick(control);
    step(downTicks);
    if (isButton) sim.release(control);
    else sim.stick('center');
    step(upTicks);
  }
  step(50);
  return cells.slice(1).join(' ');
}

/** A tap of over 4 ticks is a hold. */
const PACES = [1, 2, 3, 4].flatMap((down) => [1, 2, 3, 5].map((up) => [down, up]));

test('six taps move six cells, in order, however long they are and however quick', (t) => {
  for (const pace of PACES) {
    const straight = cellsAfter(calm(), Array(6).fill('left'), ...pace);
    t.is(straight, '10,12 9,12 8,12 7,12 6,12 5,12', `${pace}`);
    const winding = cellsAfter(calm(), ['right', 'down', 'down', 'left', 'right', 'up'], ...pace);
    t.is(winding, '12,12 12,13 12,14 11,14 12,14 12,13', `${pace}`);
  }
});

test('taps with no gap between them, or that overlap, are kept too', (t) => {
  for (const down of [1, 2, 3]) {
    const stairs = cellsAfter(calm(), ['right', 'down', 'right', 'down', 'right', 'down'], down, 0);
    t.is(stairs, '12,12 12,13 13,13 13,14 14,14 14,15');
  }
  const rolled = ['right', 'down-right', 'down', 'down-right', 'right'];
  t.is(cellsAfter(calm(), rolled, 1, 0), '12,12 12,13 13,13');
  t.is(cellsAfter(calm(), ['right', 'left', 'right'], 2, 0), '12,12 11,12 12,12');
});

test('a stick that is let go stops the hero in that step, even if it springs past the centre', (t) => {
  for (let ticks = 1; ticks <= 20; ticks++) {
    const sim = calm();
    cellsAfter(sim, ['left'], ticks, 0);
    t.is(placeOf(sim)[0], 11 - Math.ceil(ticks / 4), `held for ${ticks}`);
  }
  const sim = calm();
  sim.stick('left');
  sim.step(6);
  t.is(cellsAfter(sim, ['right'], 1, 0), '');
});

test('six taps of S2 are six hops, in order with the steps around them', (t) => {
  for (const pace of PACES) {
    const sim = calm();
    flick(sim, 'down');
    const hops = cellsAfter(sim, Array(6).fill('s2'), ...pace);
    t.is(hops, '11,15 11,17 11,19 11,21 11,23 11,1', `${pace}`);
    const mixed = cellsAfter(calm(), ['right', 's2', 'down', 's2', 'left', 's2'], ...pace);
    t.is(mixed, '12,12 14,12 14,13 14,15 13,15 11,15', `${pace}`);
  }
});

const counter = (key) => {
  const states = Array.from(
    { length: 9 },
    (_, at) => `* (N${at}) Key(${key}) ? Wait(8) : (N${at + 1})`,
  );
  return casting(treesOf(`A(N0) { ${states.join(' ')} * (N9) Key(x) ? : (N9) }`)[0], ['player']);
};

test('six presses are six actions, each as slow as a hop', (t) => {
  for (const [button, key] of [
    ['stick', 'ENTER'],
    ['s2', 'SPACE'],
  ]) {
    for (const pace of PACES) {
      const sim = started(counter(key));
      cellsAfter(sim, Array(6).fill(button), ...pace);
      t.is(sim.state.player.state, 'N6', `${button} ${pace}`);
    }
  }
});

test('however long the stick is rattled, the hero stands within 1.2 s of the last tap', (t) => {
  const sim = calm();
  for (let taps = 0; taps < 40; taps++) {
    sim.stick(['right', 'down', 'left', 'up'][taps % 4]);
    sim.step();
  }
  sim.stick('center');
  sim.step(24);
  t.is(cellsAfter(sim, [], 0, 0), '');
});

test('walking off ends a flurry of blows', (t) => {
  const sim = calm();
  for (let presses = 0; presses < 12; presses++) sim.press('stick');
  sim.stick('left');
  sim.step(11);
  t.true(placeOf(sim)[0] < 11);
});

test('no tap outlives a pause, the selector or a ladder', (t) => {
  function hurried(...ways) {
    const sim = calm();
    for (const way of ways) {
      if (way === 'stick') sim.press(way);
      else {
        sim.stick(way);
        sim.step();
        sim.stick('center');
        sim.step();
      }
    }
    return sim;
  }
  const paused = hurried(...Array(6).fill('left'));
  paused.press('s2');
  paused.press('s1');
  const pausedAt = placeOf(paused);
  paused.press('s1');
  paused.step(40);
  t.deepEqual(placeOf(paused), pausedAt);

  const selecting = hurried(...Array(8).fill('left'));
  selecting.hold('stick');
  selecting.step(10);
  selecting.release('stick');
  t.is(cellsAfter(selecting, [], 0, 0), '');

  const climbing = hurried('down', 'right', 'right', 'right', 'right', 'stick', 'right', 'stick');
  climbing.step(60);
  t.like(climbing.state, { world: 'cave', player: { x: 2, y: 8 } });
});

test('a tap that the automaton is not listening for holds up no other', (t) => {
  const tree = treesOf(
    'A(S) { * (S) Key(FR) ? Move(E) : (T) * (T) Key(SPACE) ? : (Late) * (Late) Key(FD) ? : (S) }',
  )[0];
  const sim = started(casting(tree, ['player']));
  sim.press('s2');
  flick(sim, 'down', 'right');
  sim.step(4);
  t.like(sim.state.player, { x: 12, state: 'Late' });
});

/** With the stone in its hand, and the selector open on Store. */
function aboutToStore() {
  const sim = calm();
  flick(sim, 'up', 'left');
  sim.hold('stick');
  sim.step(10);
  flick(sim, 'right', 'right', 'right');
  return sim;
}

test('the selector says what each action does, and names no key', (t) => {
  const sim = aboutToStore();
  t.regex(sim.text, /Store\nfrom hand to bag\nLet go: do it +S1: cancel/);
  for (let flicks = 0; flicks < 6; flicks++) {
    flick(sim, 'right');
    t.notRegex(sim.text, /[("]/);
  }
});

test("for a user's automaton, the selector says whose key it sends", (t) => {
  const tree = treesOf(
    'A(S) { * (S) Key(ENTER) ? : (S) | Key(x) ? Get : (S) | Key(y) ? : (S) }',
  )[0];
  const sim = started(casting(tree, ['player']));
  sim.hold('stick');
  sim.step(10);
  flick(sim, 'right');
  t.regex(sim.text, /Get\nsends "x" to Given/);
  flick(sim, 'right');
  t.regex(sim.text, /Signal\nsends "y" to Given/);
});

test('S1, or a click on its name, closes the selector: no pause, no action and no blow', (t) => {
  for (const cancel of [(sim) => sim.press('s1'), (sim) => click(sim, 100, 123)]) {
    const sim = aboutToStore();
    cancel(sim);
    sim.step(20);
    t.notRegex(sim.text, /cancel/);
    sim.release('stick');
    sim.step();
    t.is(sim.tone, 0);
    sim.step(20);
    t.like(sim.state, { screen: 'game', player: { hand: 'stone', bag: [] } });
  }
});

test('a mouse alone opens the selector, turns it both ways, and uses it', (t) => {
  const sim = calm();
  flick(sim, 'up', 'left');
  click(sim, 100, 6);
  const cursors = [113, 113, 113, 15].map((x) => {
    click(sim, x, 92);
    return sim.state.cursor;
  });
  t.deepEqual(cursors, [1, 2, 3, 2]);
  click(sim, 64, 92);
  t.like(sim.state.player, { hand: null, bag: ['stone'] });
  select(sim, 2);
  t.like(sim.state.player, { hand: 'stone', bag: [] });
});
