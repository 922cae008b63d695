import test from 'ava';
import { parseStack } from '../../../../simulator/guest/node/stack-trace.js';
import { restoreQuery } from '../../../../simulator/window/worker/restore-query.js';

test("V8's traces and Firefox's give the same frames, with any path", (t) => {
  const file = 'file:///my games (old)/a@b/game.js';
  const calls = [
    { name: 'update', file, line: 3, column: 9 },
    { name: '', file: 'blob:http://127.0.0.1:4320/1f', line: 40, column: 1 },
  ];
  const fromV8 = `Error: no\n    at update (${file}:3:9)\n    at ${calls[1].file}:40:1`;
  t.deepEqual(parseStack(fromV8), calls);
  t.deepEqual(parseStack(`update@${file}:3:9\n@${calls[1].file}:40:1\n`), calls);
});

// One error after a hot reload, from a getter that is called from a callback in update().
const REAL_STACKS = {
  'Chromium 156': `Error: no
    at get speed (http://127.0.0.1:42895/game.js?build=2:51:13)
    at move (http://127.0.0.1:42895/game.js?build=2:55:20)
    at http://127.0.0.1:42895/game.js?build=2:64:11
    at Array.forEach (<anonymous>)
    at Object.update (http://127.0.0.1:42895/game.js?build=2:63:22)
    at HalMachine.tick (http://127.0.0.1:42895/worker.js:4277:21)`,
  'Firefox 153': `get speed@http://127.0.0.1:42689/game.js?build=2:51:13
move@http://127.0.0.1:42689/game.js?build=2:55:15
runModules/game_default</update/<@http://127.0.0.1:42689/game.js?build=2:64:15
update@http://127.0.0.1:42689/game.js?build=2:63:22
tick@http://127.0.0.1:42689/worker.js:4277:21
`,
  'WebKitGTK 2.50': `speed@http://127.0.0.1:38809/game.js:51:22
move@http://127.0.0.1:38809/game.js:55:19
@http://127.0.0.1:38809/game.js:64:15
forEach@[native code]
update@http://127.0.0.1:38809/game.js:63:29
tick@http://127.0.0.1:38809/worker.js:4277:27`,
};

for (const [engine, stack] of Object.entries(REAL_STACKS)) {
  test(`a trace from ${engine} gives every call, with its build and line`, (t) => {
    const frames = parseStack(restoreQuery(stack, '/game.js?build=2'));
    t.deepEqual(
      frames.map(({ name, file, line }) => [
        name.replace(/^(get |\w+\.)/, ''),
        file.replace(/.*\//, ''),
        line,
      ]),
      [
        ['speed', 'game.js?build=2', 51],
        ['move', 'game.js?build=2', 55],
        ['', 'game.js?build=2', 64],
        ['update', 'game.js?build=2', 63],
        ['tick', 'worker.js', 4277],
      ],
    );
  });
}

test('a message that looks like a frame is not one', (t) => {
  t.deepEqual(parseStack('Error: mail a@b:1:2'), []);
});
