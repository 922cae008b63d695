// A bot that plays Two Worlds on the stick and buttons, by doing what the bottom line says.

import type { StickPosition } from '../../simulator/core/controls.js';
import type { Simulator } from '../../simulator/core/simulator.js';

interface Seen {
  readonly screen: string;
  readonly world: string;
  readonly hint: string;
  readonly player: { readonly x: number; readonly y: number };
}

const STEP_TICKS = 4;
const SWIM_TICKS = 6;
const HOP_TICKS = 8;
/** Longer than the hero hangs at the top of a leap. */
const SETTLED_TICKS = 7;
const LEAP_TICKS = 12;
const FLICKS_TO_POP = 4;

const seen = (sim: Simulator): Seen => sim.state as unknown as Seen;

/** Plays until the game ends, or for `maxTicks`. */
export function followHints(sim: Simulator, maxTicks: number): void {
  const lastTick = sim.ticks + maxTicks;
  while (sim.ticks < lastTick && seen(sim).screen === 'game') followHint(sim);
}

export function followHint(sim: Simulator): void {
  const { hint, world, player } = seen(sim);
  const way = (/left|right|up|down/.exec(hint)?.[0] ?? 'center') as StickPosition;
  if (hint.startsWith('Press')) {
    sim.press('stick');
    sim.step(STEP_TICKS);
  } else if (hint.includes('Pop')) {
    sim.hold('stick');
    sim.step(10);
    for (let flicks = 0; flicks < FLICKS_TO_POP; flicks++) tap(sim, 'right', 2);
    sim.release('stick');
    sim.step(6);
  } else if (hint.includes('S2') && world === 'land') {
    sim.hold('s2');
    tap(sim, way, HOP_TICKS);
    sim.release('s2');
  } else if (hint.includes('S2')) {
    leap(sim, way, hint.includes('spikes') ? 2 : 1);
  } else {
    tap(sim, way, hint.includes('swim') ? SWIM_TICKS : STEP_TICKS);
    if (world === 'cave' && seen(sim).player.y !== player.y && !hint.includes('swim')) settle(sim);
  }
}

function tap(sim: Simulator, way: StickPosition, ticks: number): void {
  sim.stick(way);
  sim.step();
  sim.stick('center');
  sim.step(ticks - 1);
}

function leap(sim: Simulator, way: StickPosition, cells: number): void {
  sim.stick(way);
  sim.hold('s2');
  for (let ticks = 0, moved = 0; ticks < LEAP_TICKS && moved < cells; ticks++) {
    const { x } = seen(sim).player;
    sim.step();
    if (seen(sim).player.x !== x) moved++;
  }
  sim.release('s2');
  sim.stick('center');
  settle(sim);
}

function settle(sim: Simulator): void {
  for (let stillTicks = 0; stillTicks < SETTLED_TICKS; stillTicks++) {
    const { y } = seen(sim).player;
    sim.step();
    if (seen(sim).player.y !== y) stillTicks = -1;
  }
}
