import { pathToFileURL } from 'node:url';
import test from 'ava';
import { sourceMapOf } from '../../../simulator/guest/node/stack-trace.js';
import { withWholeSourceUrls } from '../../../simulator/loader/source-map.js';

test('a source on this drive, another or a network folder gets a URL that Node reads', (t) => {
  // As esbuild for Windows gives them, from a working folder on C:.
  const sources = [
    'my%20game/%231.ts',
    'file:///D:/a%20%231/game.ts',
    'file:////server/share/a.ts',
  ];
  const map = Buffer.from(JSON.stringify({ version: 3, sources, names: [], mappings: 'AAAA' }));
  const start = 'f(1, 2);\n//# sourceMappingURL=data:application/json;base64,';
  const code = withWholeSourceUrls(`${start}${map.toString('base64')}\n`);
  t.true(code.startsWith(start));
  t.deepEqual(sourceMapOf(code).payload.sources, [
    pathToFileURL('my game/#1.ts').href,
    sources[1],
    'file://server/share/a.ts',
  ]);
});
