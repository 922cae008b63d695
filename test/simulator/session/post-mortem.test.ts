import { join } from 'node:path';
import test from 'ava';
import { IDLE_INPUT } from '../../../hal/input-sample.js';
import { bundleGame } from '../../../simulator/loader/bundle-game.js';
import { PostMortem } from '../../../simulator/session/post-mortem.js';
import { folderWith } from '../../support/files.js';
import { counterSource } from '../../support/sources.js';

test('a fault whose own calls WebKit has dropped is run again for its line', async (t) => {
  const update = 'if (ticks === 2) return hal.storage.write(isNaN);';
  const { code } = await bundleGame(
    join(folderWith({ 'game.ts': counterSource({ update }) }), 'game.ts'),
  );
  const postMortem = new PostMortem();
  postMortem.follow({ seed: 1, ticks: 0 }, null);
  for (const ticks of [1, 2]) postMortem.follow({ ticks, sample: IDLE_INPUT }, null);
  const trace = (stack) =>
    postMortem.trace(
      { code, guest: { name: 'mine' } },
      { message: 'mine failed in update() at tick 2: no', ticks: 2, stack },
      2000,
    );

  const inWorker = 'tick@http://127.0.0.1:4320/worker.js:4277:27';
  t.regex((await trace(inWorker)).stack, /game\.ts:7:/);
  const line = code.split('\n').findIndex((text) => text.includes('storage.write(isNaN)')) + 1;
  t.is(trace(`update@http://127.0.0.1:4320/game.js?build=3:${line}:30\n${inWorker}`), undefined);
});
