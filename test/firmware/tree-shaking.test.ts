// A game, and so its exported page, carries only the parts of the kit that it uses.

import test from 'ava';
import { transform } from 'esbuild';
import { bundleGame } from '../../simulator/loader/bundle-game.js';
import { fileWith } from '../support/files.js';

/** Text that only that part has. */
const MARKS = {
  Automaton: '@#AMDPGTOJCIKUQXYZV',
  Camera: 'a camera cannot go to',
  drawText: 'align is left, center or right',
  Font: 'check cellWidth and cellHeight',
  initialsScreen: 'YOUR INITIALS',
  Particles: 'a burst needs colours',
  scaleSprite: 'a scale is 0 or more',
  TileMap: 'new TileMap needs a map',
  Tune: 'ring tone',
};

async function codeUsing(names: string): Promise<string> {
  const source = `import * as kit from 'boostercade'; export default [${names}];`;
  const { code } = await bundleGame(fileWith('game.ts', source));
  return (await transform(code, { minify: true })).code;
}

test('importing the kit and using none of it costs nothing', async (t) => {
  const code = await codeUsing('kit.LCD_SIZE');
  t.true(code.length < 800, code);
});

test('each part comes without the others', async (t) => {
  for (const name of Object.keys(MARKS)) {
    const code = await codeUsing(`kit.${name}`);
    const found = Object.keys(MARKS).filter((each) => new RegExp(MARKS[each]).test(code));
    t.deepEqual(found, name === 'initialsScreen' ? ['drawText', name] : [name]);
  }
});
