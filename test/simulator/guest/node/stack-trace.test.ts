import test from 'ava';
import { parseStack } from '../../../../simulator/guest/node/stack-trace.js';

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
