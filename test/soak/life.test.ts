// The soak's checks of a game, each against a game that has that fault.

import test from 'ava';
import { HalMachine } from '../../hal/hal-machine.js';
import { unpackInput } from '../../simulator/core/input-log.js';
import { gameOf } from '../support/games.js';
import { Chance } from './chance.js';
import { Life } from './games/life.js';
import { Monkey } from './games/monkey.js';

const SCREENS = { home: { stick: 'play' }, play: { s1: 'home' } };
const setup = { seed: 1, storage: null, level: null };

/** `screens` gives where each button leads from each screen. */
const gameWith = (screens, fault = () => ({})) =>
  gameOf((hal) => {
    const state = { screen: 'home', count: 0 };
    const { update, draw = () => {} } = fault(state, hal);
    return {
      update() {
        const exits = Object.entries(screens[state.screen]);
        state.screen = exits.find(([button]) => hal.buttons[button].pressed)?.[1] ?? state.screen;
        update?.();
      },
      draw,
      inspect: () => state,
    };
  });

function lifeOf(game) {
  const opening = { setup, inputs: [] };
  const plan = { game, home: 'home', opening, randomTicks: 4000, watchesMemory: true };
  return new Life(plan, new Chance(1));
}

test('a sound game passes, and its screens are counted', (t) => {
  const life = lifeOf(gameWith(SCREENS));
  t.is(life.run(), undefined);
  t.is(life.ticksByScreen.get('home') + life.ticksByScreen.get('play'), 4000);
});

test('an exception is found, with the input that leads to it', (t) => {
  const game = gameWith(SCREENS, (_, hal) => ({
    update() {
      if (hal.buttons.s2.held && hal.pointer?.pressed) throw new Error('boom');
    },
  }));
  const life = lifeOf(game);
  const problem = life.run();
  t.regex(problem, /failed in update\(\) at tick \d+: boom/);
  const machine = new HalMachine(game, setup);
  t.throws(() => life.log.inputs.map((input) => machine.tick(unpackInput(input))), {
    message: problem,
  });
});

test('a dead end is found, even one of two screens that lead to each other', (t) => {
  const loop = { ...SCREENS, play: { s1: 'pause' }, pause: { s1: 'play' } };
  t.regex(lifeOf(gameWith({ ...SCREENS, play: {} })).run(), /"play" does not lead back to "home"/);
  t.regex(lifeOf(gameWith(loop)).run(), /does not lead back to "home"/);
  t.regex(lifeOf(gameWith({ home: {} })).run(), /"home" cannot be left/);
});

test('a leak is found', (t) => {
  const game = gameWith(SCREENS, () => {
    const kept = [];
    return { update: () => kept.push(new Array(50).fill(0.5)) };
  });
  t.regex(lifeOf(game).run(), /memory grew by \d+ KiB/);
});

test('drawing that changes the state is found, even a state that is not inspected', (t) => {
  const openly = gameWith(SCREENS, (state) => ({ draw: () => state.count++ }));
  const secretly = gameWith(SCREENS, () => {
    let frames = 0;
    return { draw: (lcd) => lcd.clear(Math.min(frames++, 15)) };
  });
  t.regex(lifeOf(openly).run(), /the state with drawing is not the state without/);
  t.regex(lifeOf(secretly).run(), /the picture depends on what was drawn before/);
});

test('the random input has holds, taps, raw stick values and the pointer', (t) => {
  const monkey = new Monkey(new Chance(1));
  const samples = Array.from({ length: 20_000 }, () => monkey.play());
  for (const bit of [1, 2, 4]) {
    t.true(samples.some(({ held, pressed }) => held & ~pressed & bit));
    t.true(samples.some(({ held, pressed }) => ~held & pressed & bit));
  }
  t.true(new Set(samples.map(({ stickX }) => stickX)).size > 100);
  t.true(new Set(samples.map(({ pointerX }) => pointerX)).size > 100);
});
