import crossy from '../../firmware/games/crossy/index.js';
import { CHARACTERS, MAPS } from '../../firmware/games/crossy/model/roster.js';
import { Run } from '../../firmware/games/crossy/model/run.js';
import { Simulator } from '../../simulator/core/simulator.js';
import { steer } from '../bots/crossy.js';
import { TICKS_PER_MOVE } from '../bots/crossy-search.js';
import { flick } from './ui.js';

export { click, flick } from './ui.js';

export const STILL = { right: 0, up: 0 };
export const UP = { right: 0, up: 1 };
export const DOWN = { right: 0, up: -1 };
export const LEFT = { right: -1, up: 0 };
export const RIGHT = { right: 1, up: 0 };
export const SKILL = { ...STILL, useSkill: true };

export const mapOf = (name) => MAPS.find(({ id }) => id === name);

/** A run on the lanes that its seed makes. */
export function seededRun({ seed = 1, character = 'pip', map = 'forest', course, ...rules } = {}) {
  return new Run(
    seed,
    CHARACTERS.find(({ id }) => id === character),
    course ?? { map: mapOf(map) },
    { difficulty: 'easy', hasHazards: true, minutes: 0, ...rules },
  );
}

/** A run on empty ground, but for `lanes`, which are given by index. The player is in lane 1. */
export function runOf({ lanes = {}, ...options } = {}) {
  const run = seededRun(options);
  let index = 0;
  const next = () => ({ index, ...laneOf('safe'), ...lanes[index++] });
  run.field.maker = { next };
  run.field.lanes.length = 0;
  run.field.scrollTo(0);
  run.item = undefined;
  run.field.onNewLane = () => {};
  return run;
}

/** A speed below 0 goes left. */
export function laneOf(kind, xs = [], speed = 0, tier = 1) {
  const things = xs.map((x) => ({ x, direction: speed < 0 ? -1 : 1, speed: Math.abs(speed) }));
  return { kind, tier, loopPx: 1000, warningTicks: 20, things };
}

export function hold(run, move, ticks = 1) {
  for (let tick = 0; tick < ticks && !run.ending; tick++) run.update(move);
  return run;
}

export const start = (storage = null, seed = 1, rules = undefined) =>
  new Simulator(crossy, { seed, storage, rules });

/** From the main menu, with the character and the map that were last chosen. */
export function begin(sim) {
  for (let press = 0; press < 3; press++) sim.press('stick');
  return sim;
}

/** From the main menu to the first turn of a match, with the choices that are offered first. */
export function beginMatch(sim) {
  flick(sim, 'right');
  sim.press('stick');
  sim.press('stick');
  return begin(sim);
}

/** Lets the bot play until this is true of the state, or the run is over. */
export function pilot(sim, isDone) {
  for (let moves = 0; moves < 3000; moves++) {
    const { state } = sim;
    if (state.screen !== 'game' || isDone(state)) break;
    sim.stick(steer(state.run));
    sim.step(TICKS_PER_MOVE);
  }
  sim.stick('center');
}

export const isBesideStranger = ({ run: { player, stranger } }) =>
  stranger !== null && Math.abs(player.x - stranger.x) + Math.abs(player.y - stranger.y) <= 10;

/** Ends the run from the pause screen, and waits for its result. */
export function giveUp(sim) {
  if (sim.state.screen === 'game') {
    sim.press('s1');
    flick(sim, 'up');
    sim.press('stick');
  }
  sim.step(20);
}
