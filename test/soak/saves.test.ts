import { readFileSync } from 'node:fs';
import test from 'ava';
import { fileWith, folderWith } from '../support/files.js';
import { bundleProgram } from './bundle.js';
import { killWhileSaving, MOMENTS } from './saves/kill.js';

const saver = await bundleProgram('saves/saver.ts');

/** Kills the real saver, with something else in place of its rename, until that loses a score. */
async function killSaverThat(code) {
  const source = readFileSync(saver, 'utf8').replace(/renamePatiently\(temporary, target\)/, code);
  const program = fileWith('saver.mjs', `import fs from 'node:fs';\n${source}`);
  const folder = folderWith();
  for (let kills = 0; kills < 300; kills++) await killWhileSaving(program, folder, kills % 20);
}

test.serial('the real saver loses nothing', async (t) => {
  t.true(MOMENTS.includes(await killWhileSaving(saver, folderWith(), 5)));
});

test.serial('a saver that writes in place is caught', async (t) => {
  const inPlace = `fs.writeFileSync(target, '');
    fs.fsyncSync(fs.openSync(target, 'r+'));
    fs.writeFileSync(target, content)`;
  await t.throwsAsync(killSaverThat(inPlace), { message: /is damaged/ });
});

test.serial('a saver that only says it has saved is caught', async (t) => {
  await t.throwsAsync(killSaverThat(''), { message: /had been saved, and the file has 0/ });
});
