import { DIALECT_RULES } from '../../firmware/games/two-worlds/bindings.js';
import twoWorlds from '../../firmware/games/two-worlds/index.js';
import { Quest } from '../../firmware/games/two-worlds/model/quest.js';
import { Simulator } from '../../simulator/core/simulator.js';
import { automatonOf } from './gal.js';

const STILL = automatonOf('');

/**
 * A game on drawn maps, in which nothing acts but the kinds that are given an automaton. The player
 * starts in whichever map has the P.
 */
export function questOf({
  land = ['.'],
  cave = ['.'],
  automata = {},
  keys = [],
  dialect = 'Course',
}) {
  const roleOf = ({ name }) => ({
    automaton: automata[name] ?? STILL,
    dialect: DIALECT_RULES[dialect],
  });
  return new Quest({ land, cave, seed: 1, roleOf, isKeyDown: (key) => keys.includes(key) });
}

export function run(quest, ticks) {
  for (let tick = 0; tick < ticks; tick++) quest.tick();
  return quest;
}

/** An automaton that does each of these in turn, and then nothing. */
export const scriptOf = (...steps) =>
  automatonOf(steps.map((step, at) => `True ? ${step} : (S${at + 1}) * (S${at + 1})`).join(' '));

export const kindsAt = ({ world }, x, y) => world.torus.at(x, y).map(({ kind }) => kind.name);
export const allOf = ({ world }, name) => world.active.filter(({ kind }) => kind.name === name);

/** A setup in which this automaton, under the name Given, plays these kinds. */
export const casting = (tree, kinds, dialect = 'Course') => ({
  level: { levels: [{ automata: [{ ...tree, name: 'Given' }], animations: [] }] },
  storage: {
    cast: Object.fromEntries(
      kinds.flatMap((kind) => [
        [`${kind}.automaton`, 'Given'],
        [`${kind}.dialect`, dialect],
      ]),
    ),
  },
});

export function started(options) {
  const sim = new Simulator(twoWorlds, options);
  sim.press('stick');
  return sim;
}

export function flick(sim, ...directions) {
  for (const direction of directions) {
    sim.stick(direction);
    sim.step();
    sim.stick('center');
    sim.step(4);
  }
}

export function select(sim, flicks) {
  sim.hold('stick');
  sim.step(10);
  flick(sim, ...Array(flicks).fill('right'));
  sim.release('stick');
  sim.step(8);
}

export function startedLong(options) {
  const sim = new Simulator(twoWorlds, options);
  flick(sim, 'right');
  sim.press('stick');
  return sim;
}

export { click } from './ui.js';
