import { join } from 'node:path';
import { browserTest, newPage } from '../support/browser.js';
import { folderWith } from '../support/files.js';
import { compareEngines } from './browser.js';

const gameDrawing = (colour) =>
  join(
    folderWith({
      'game.js': `import { defineGame } from 'boostercade';
        export default defineGame('mine', () => {
          let ticks = 0;
          return {
            update: () => ticks++,
            draw: (lcd) => lcd.clear(${colour}),
            inspect: () => ({ screen: 'only' }),
          };
        });`,
    }),
    'game.js',
  );

browserTest('a game that differs in a browser is caught, even for one tick', async (t) => {
  const browser = (await newPage(t)).context().browser();
  const compare = (colour) => compareEngines(browser, gameDrawing(colour), 'wait 5');
  t.like(await compare('ticks'), { ticks: 5 });
  for (const tick of [3, 5]) {
    await t.throwsAsync(compare(`ticks === ${tick} && typeof document === 'object' ? 1 : 0`), {
      message: /^Node gives .*, Chromium/,
    });
  }
});
