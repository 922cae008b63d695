import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeSave } from '../../../../simulator/formats/save-format.js';
import { browserTest, newPage } from '../../../support/browser.js';
import { startPlay, until } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { counterSource } from '../../../support/sources.js';

browserTest('a game on a board takes up a newer save, and its window says so', async (t) => {
  const update = 'if (hal.buttons.s2.pressed) hal.storage.write(hal.storage.read() + 1);';
  const cwd = folderWith({ 'game.ts': counterSource({ update }) });
  const args = ['.', '--board', 'emulated:uno', '--no-open', '--http-port', '0', '--data-dir', '.'];
  const { url } = await startPlay(t, args, { cwd });
  const page = await newPage(t);
  await page.goto(url);
  const file = join(cwd, 'mine.json');
  writeFileSync(file, encodeSave('mine', 40));
  await page.getByText('started again with what was saved in another window').waitFor();
  await page.keyboard.down('Space');
  const saved = () => JSON.parse(readFileSync(file, 'utf8')).data;
  await until(() => saved() !== 40);
  t.is(saved(), 41);
});
