import test from 'ava';
import { Heartbeat } from '../../../simulator/guest/heartbeat.js';
import { PostedHeartbeat } from '../../../simulator/guest/posted-heartbeat.js';
import { Watchdog } from '../../../simulator/guest/watchdog.js';

/** A worker's heartbeat, the page's copy of it, and a watchdog on that copy with a limit of 1 s. */
function setUp(chip) {
  const seen = new Heartbeat();
  const watchdog = new Watchdog(seen, 1000);
  const run = { nowMs: 0, posts: 0, hasHung: false, onTick() {} };
  const heartbeat = new PostedHeartbeat(
    (cells) => {
      run.posts++;
      seen.setCells(cells);
    },
    () => run.nowMs,
  );
  const machine = { ticks: 0, tick: () => run.onTick(++machine.ticks) };
  const watched = heartbeat.watch(() => ({ name: 'a', chip, boot: () => machine })).boot();
  return Object.assign(run, {
    seen,
    heartbeat,
    replay(ticks) {
      for (let left = ticks; left > 0; left--) watched.tick();
    },
    spend(ms) {
      for (let left = ms; left > 0; left--) {
        if (++run.nowMs % 250 === 0 && watchdog.check(250)) run.hasHung = true;
      }
    },
  });
}

test('a long, fast replay is no hang, and posts few of its beats', (t) => {
  const run = setUp();
  run.onTick = (tick) => tick % 100 === 0 && run.spend(1);
  run.replay(500_000);
  t.like(run, { nowMs: 5000, hasHung: false });
  t.true(run.posts <= 51_000);
});

test('a hang is placed exactly, unless it is deep in a fast replay', (t) => {
  const run = setUp();
  const positions = [];
  run.onTick = (tick) => [7, 5000, 5001].includes(tick) && positions.push(run.seen.position.when);
  run.replay(5000);
  run.spend(1250);
  t.true(run.hasHung);
  run.replay(1);
  t.deepEqual(positions, [
    'in update() at tick 7',
    'at tick 498 or later',
    'in update() at tick 5001',
  ]);
});

test('the end of a call is always posted', (t) => {
  const run = setUp();
  run.replay(5000);
  run.heartbeat.catchUp();
  t.deepEqual(run.seen.position, { when: 'between ticks', ticks: 5000 });
});

test("an image's slow tick is no hang, even after many quick ones", (t) => {
  const run = setUp('msp432');
  run.onTick = (tick) => tick === 5000 && run.spend(5000);
  run.replay(5000);
  t.false(run.hasHung);
});
