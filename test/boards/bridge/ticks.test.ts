import test from 'ava';
import { TickQueue } from '../../../boards/bridge/ticks.js';
import { idleFor, tapOf } from '../../support/samples.js';

test('a game that answers late gets one tick at a time, and every press', async (t) => {
  let [nowMs, running] = [0, 0];
  const given = [];
  const queue = new TickQueue({ nowMs: () => nowMs }, async ({ pressed }) => {
    t.is(++running, 1);
    given.push(pressed);
    await 0;
    nowMs += 80;
    running--;
  });
  const first = queue.run(idleFor(1));
  await queue.run([...idleFor(3), tapOf('s1')]);
  await first;
  await queue.run(idleFor(1));
  t.deepEqual([given, queue.slowTickMs], [[0, 0, 0, 1], 80]);
});
