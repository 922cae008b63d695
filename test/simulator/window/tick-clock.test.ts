import test from 'ava';
import { TickClock } from '../../../simulator/window/tick-clock.js';

test('a minute is 1200 ticks however often the clock is asked', (t) => {
  for (const askHz of [13, 30, 60, 75, 144, 240]) {
    const clock = new TickClock(0);
    let ticks = 0;
    for (let ask = 1; ask <= 60 * askHz; ask++) ticks += clock.takeDueTicks((ask * 1000) / askHz);
    t.is(ticks, 1200, `${askHz} Hz`);
  }
});

test('timers that always fire late cause no drift', (t) => {
  const clock = new TickClock(0);
  let nowMs = 0;
  for (let ticks = 0; ticks < 1200; ticks += clock.takeDueTicks(nowMs))
    nowMs += clock.msUntilNextTick(nowMs) + 7;
  t.is(nowMs, 60_007);
});

test('after a stall there is one tick, and then the usual beat', (t) => {
  const clock = new TickClock(0);
  t.deepEqual(
    [50, 90_010, 90_059, 90_060].map((nowMs) => clock.takeDueTicks(nowMs)),
    [1, 1, 0, 1],
  );
});
