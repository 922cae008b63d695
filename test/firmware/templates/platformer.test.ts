import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import { loadGame, Simulator } from 'boostercade/simulator';
import { packageFile } from '../../../simulator/io/package-files.js';
import { PLATFORMER } from '../../bots/recipes.js';
import { boostercade } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';

test('a new platformer is under 150 lines, passes its tests, and shows every frame on the MSP432', async (t) => {
  const cwd = folderWith();
  const made = await boostercade(['new', '.', '--template', 'platformer'], cwd);
  t.like(made, { status: 0, stderr: '' });
  t.true(readFileSync(join(cwd, 'game.ts'), 'utf8').trimEnd().split('\n').length < 150);
  const tested = await boostercade(['test', '--verify-determinism'], cwd);
  t.deepEqual([tested.stderr, /\n2 passed, 0 failed/.test(tested.stdout)], ['', true]);
  const args = ['run', '.', '--script', 'tests/win.play', '--board', 'emulated:msp432'];
  t.regex((await boostercade(args, cwd)).stdout, /115200 baud\n +frames shown +(\d{3}) of \1\n/);
});

test('it is refused with --c or an assignment, and nothing is made', async (t) => {
  const cwd = folderWith();
  for (const more of [['--c'], ['--assignment', 'ironman']]) {
    const made = await boostercade(['new', 'x', '--template', 'platformer', ...more], cwd);
    t.like(made, { status: 2, stdout: '' });
    t.regex(made.stderr, /leave out .*--template/);
  }
});

test('a fox that only runs and hops is hurt three times, and the round ends', async (t) => {
  const sim = new Simulator(await loadGame(PLATFORMER));
  sim.press('stick');
  sim.stick('right');
  while (sim.state.fox.lives === 3 && sim.ticks < 600) {
    sim[sim.ticks % 20 < 10 && sim.state.fox.x < 190 ? 'hold' : 'release']('s2');
    sim.step();
  }
  t.true(sim.led.red);
  sim.stick('center');
  sim.step(200);
  t.like(sim.state, { screen: 'game-over', fox: { lives: 0 } });
  t.regex(sim.text, /GAME OVER/);
});

test('a version 1 save with names shows them', async (t) => {
  const save = packageFile('test/fixtures/saves/version-1-names/my-game.json');
  const storage = JSON.parse(readFileSync(save, 'utf8')).data;
  const sim = new Simulator(await loadGame(PLATFORMER), { storage });
  sim.stick('up');
  sim.press('stick');
  t.regex(sim.text, /^HIGH SCORES\n1\. AAA 410\n2\. ÉVA 90\n3\. 35\n/);
});
