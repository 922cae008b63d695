import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { AssetCache } from '../../../simulator/loader/asset-cache.js';
import { folderWith } from '../../support/files.js';

test('an asset is read again only once it, or a file it uses, has been saved or made', (t) => {
  const folder = folderWith({ picture: 'a' });
  const [picture, palette] = [join(folder, 'picture'), join(folder, 'palette')];
  const cache = new AssetCache();
  let reads = 0;
  function convert(file, warn, uses) {
    uses(palette);
    warn('odd colour');
    return `${readFileSync(file)} ${++reads}`;
  }
  function build() {
    const [warnings, used] = [[], []];
    const expression = cache.get(
      convert,
      picture,
      warnings.push.bind(warnings),
      used.push.bind(used),
    );
    t.deepEqual([warnings, used.includes(palette)], [['odd colour'], true]);
    return expression;
  }

  t.deepEqual([build(), build()], ['a 1', 'a 1']);
  writeFileSync(picture, 'bb');
  t.deepEqual([build(), build()], ['bb 2', 'bb 2']);
  writeFileSync(palette, 'c');
  t.deepEqual([build(), build()], ['bb 3', 'bb 3']);
});
