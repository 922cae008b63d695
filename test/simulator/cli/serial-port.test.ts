// The real command and the real serial port driver, on pseudo-terminals.

import { chmodSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { toPacket } from '../../../boards/protocol/framing.js';
import { BUTTON_BITS, IDLE_INPUT } from '../../../hal/input-sample.js';
import { Colour, DEFAULT_PALETTE, toRgb565 } from '../../../hal/palette.js';
import { countDifferences, pngColours, waitingScreen } from '../../support/board.js';
import { boostercade, spawnPlay, until } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';
import { hasSocat, openPty, pathWith, plugIn, udevadmListing } from '../../support/pty.js';
import { hasCommand, testNeeding } from '../../support/tools.js';

const test = testNeeding({ socat: hasSocat });
const linuxTest = testNeeding({ socat: hasSocat, Linux: process.platform === 'linux' });

const COUNTER = `
  import { defineGame, drawText } from 'boostercade';
  export default defineGame('counter', (hal) => {
    let presses = 0;
    let ticks = 0;
    return {
      update() {
        ticks++;
        if (hal.buttons.s2.pressed) hal.storage.write(++presses);
        while (hal.buttons.s1.held) {}
        hal.buzzer.tone(400 + presses * 100);
      },
      draw(lcd) {
        lcd.clear(presses);
        drawText(lcd, ticks + ' ' + hal.joystick.x + ' ' + hal.seed, 4, 4, 15);
      },
      inspect: () => ({ screen: 'count', presses }),
    };
  });`;

const says = ({ output }, pattern, times = 1) =>
  until(() => (output.stdout + output.stderr).split(pattern).length > times);

async function tapAndHear(board, hz) {
  await until(() => board.chip.toneHz > 0);
  board.applyInput({ ...IDLE_INPUT, stickX: hz, pressed: BUTTON_BITS.s2 });
  await until(() => Math.abs(board.chip.toneHz - hz) < 5);
}

function cpuSeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

for (const model of ['msp432', 'uno']) {
  linuxTest(
    `${model}: play goes on through an unplugging, and its recording replays`,
    async (t) => {
      const cwd = folderWith({ 'game.js': COUNTER });
      const first = await plugIn(t, model, cwd);
      const play = spawnPlay(t, ['game.js', '--board', first.path, '--record', 'a.play'], { cwd });
      await says(play, 'Playing counter');
      t.regex(play.output.stdout, new RegExp(`^Found ${model} on .*port\\. Its stick rests at 8`));
      await tapAndHear(first.board, 500);

      await first.unplug();
      await says(play, 'lost the board');
      const cpuBefore = cpuSeconds(play.child.pid);
      await setTimeout(1000);
      t.true(cpuSeconds(play.child.pid) - cpuBefore < 0.3, 'no core spins');

      const second = await plugIn(t, model, cwd);
      await says(play, 'The board is back');
      await tapAndHear(second.board, 600);
      t.like(await play.stop(), { status: 0 });
      await until(() => countDifferences(second.board.lcd.picture(), waitingScreen()) === 0);
      t.is(second.board.chip.toneHz, 0);

      t.like(JSON.parse(readFileSync(join(cwd, 'boostercade/counter.json'), 'utf8')), { data: 2 });
      t.regex(
        readFileSync(join(cwd, 'a.play'), 'utf8'),
        /(tap|hold) s2.*(tap|hold) s2.*final frame/s,
      );
      t.regex((await boostercade(['test', 'a.play'], cwd)).stdout, /ok +a\.play \(1 check\)/);
    },
  );
}

test('run on a port takes its ticks from the board, and its input from a script', async (t) => {
  const cwd = folderWith({ 'a.play': 'stick right\npress s1\nwait 1s' });
  const { path, board } = await plugIn(t, 'msp432', cwd);
  const args = ['run', 'selftest', '--json', '--screenshot', 'a.png'];
  const desk = JSON.parse((await boostercade([...args, '--script', 'a.play'], cwd)).stdout);
  const wanted = pngColours(join(cwd, 'a.png'));
  args.push('--board', path, '--data-dir', '.');
  const running = boostercade([...args, '--script', 'a.play'], cwd);
  await until(() => countDifferences(board.lcd.picture(), wanted) === 0);
  t.like(JSON.parse((await running).stdout), { ...desk, link: { overruns: 0 } });

  board.applyInput({ ...IDLE_INPUT, held: BUTTON_BITS.s2 });
  const { stdout } = await boostercade([...args, '--ticks', '2'], cwd);
  t.like(JSON.parse(stdout), { ticks: 2, state: { held: ['s2'] } });
});

linuxTest("a board's options are remembered by its serial number, for play and run", async (t) => {
  const { path, board, folder: cwd } = await plugIn(t, 'msp432');
  const listing = (serial) => ({
    ...pathWith({ udevadm: udevadmListing([realpathSync(path), '0451:bef3', '00', serial]) }),
    XDG_DATA_HOME: cwd,
  });
  const env = listing('M1');
  const fitted = ['--lcd-order', 'rgb', '--stick', 'flip-x,raw'];
  const first = spawnPlay(t, ['selftest', '--board', 'auto', ...fitted], { cwd, env });
  await says(first, 'Playing selftest');
  const picture = board.lcd.picture();
  t.regex(
    (await first.stop()).stdout,
    /^Found .*\nRemembered the options for this msp432: --lcd-order rgb --stick flip-x\nPlaying/,
  );
  const [redBar, BLUE] = [18 * 128 + 8, 0x001f];
  t.is(picture[redBar], BLUE);
  await until(() => board.lcd.picture()[redBar] !== BLUE);

  // By now the port is named by a link to it. The stick is held left.
  board.stickX = 0;
  async function run(more, options = { env }) {
    const args = ['run', 'selftest', '--ticks', '4', '--json', '--board', path, ...more];
    const { stdout, stderr } = await boostercade(args, cwd, options);
    return [JSON.parse(stdout).state.stick.x, stderr];
  }
  const second = run([]);
  await until(() => board.lcd.picture()[redBar] === BLUE);
  t.deepEqual(await second, [
    16383,
    'Using the options remembered for this msp432: --lcd-order rgb --stick flip-x (--forget-board clears them)\n',
  ]);
  t.deepEqual(await run([], { env: listing('M2') }), [0, '']);
  t.deepEqual(await run(['--forget-board']), [
    0,
    'Forgot the options for this msp432 (they were --lcd-order rgb --stick flip-x).\n',
  ]);
});

linuxTest('auto and boards find the UART, and send nothing to any other port', async (t) => {
  const [auxiliary, modem] = [await openPty(t), await openPty(t)];
  const { path } = await plugIn(t, 'msp432');
  const udevadm = udevadmListing(
    [auxiliary.path, '0451:bef3', '03'],
    [modem.path, '1234:5678'],
    [path, '0451:bef3'],
  );
  const env = pathWith({ udevadm });
  const listed = await boostercade(['boards'], undefined, { env });
  t.regex(
    listed.stdout,
    /port +0451:bef3 +LaunchPad \(XDS110\) +ready: msp432, protocol version 1/,
  );
  t.regex(listed.stdout, /LaunchPad, auxiliary port +not asked/);

  const play = spawnPlay(t, ['--board', 'auto'], { env });
  await says(play, 'Playing ironman');
  t.true(play.output.stdout.includes(`on ${path}.`));
  t.regex((await boostercade(['boards'], undefined, { env })).stdout, /XDS110\) +busy/);
  for (const { socat } of [auxiliary, modem]) t.is(socat.stdout.read(), null);
});

async function assertRefused(t, args, message, options) {
  const cwd = folderWith({ 'notes.txt': 'mine', 'old.play': 'wait 1' });
  const env = { XDG_DATA_HOME: cwd, ...options?.env };
  const result = await boostercade(['play', '--record', 'old.play', ...args], cwd, {
    ...options,
    env,
  });
  t.like(result, { status: 1, stdout: '' });
  t.regex(result.stderr, message);
  t.is(result.stderr.split('\n').length, 2, 'one line');
  t.is(readFileSync(join(cwd, 'old.play'), 'utf8'), 'wait 1');
  t.is(readFileSync(join(cwd, 'notes.txt'), 'utf8'), 'mine');
}

linuxTest('no such port, a file, no udevadm and no board each get their own message', async (t) => {
  await assertRefused(
    t,
    ['--board', 'nothing'],
    /^nothing: there is no such port; plug the board in/,
  );
  await assertRefused(t, ['--board', 'notes.txt'], /^notes\.txt: it is not a serial port/);
  await assertRefused(t, ['--board', 'auto'], /needs udevadm.*name the port/, {
    env: pathWith({}),
  });
  await assertRefused(t, ['--board', 'auto'], /^no board is plugged in/, {
    env: pathWith({ udevadm: '' }),
  });
  t.like(await boostercade(['boards'], undefined, { env: pathWith({}) }), {
    status: 1,
    stdout: '',
  });
});

test('so do a silent device, another version and a busy port; Ctrl-C ends a search', async (t) => {
  const { path, socat } = await openPty(t);
  await assertRefused(t, ['--board', path], /the device does not answer, .*boostercade flash/);

  socat.stdout.read();
  const searching = spawnPlay(t, ['--board', path]);
  await until(() => socat.stdout.read());
  await assertRefused(t, ['--board', path], /the port is busy; close/);
  t.like(await searching.stop(), { status: 0, stderr: '' });

  socat.stdout.on('data', () => socat.stdin.write(toPacket(Uint8Array.of(0x81, 9))));
  await assertRefused(t, ['--board', path], /speaks protocol version 9, .*upgrade Boostercade/);
});

// Root may open anything, unless it gives that right up.
const isRoot = process.getuid?.() === 0;
testNeeding({ socat: hasSocat, setpriv: !isRoot || hasCommand('setpriv') })(
  'a port without permission gets its own message',
  async (t) => {
    const { path } = await openPty(t);
    chmodSync(realpathSync(path), 0);
    const through = isRoot
      ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override']
      : [];
    await assertRefused(t, ['--board', path], /you have no permission for this port; /, {
      through,
    });
  },
);

test('Ctrl-C exits while the board is away', async (t) => {
  const { path, unplug } = await plugIn(t, 'msp432');
  const play = spawnPlay(t, ['--board', path]);
  await says(play, 'Playing ironman');
  await unplug();
  await says(play, 'lost the board');
  t.like(await play.stop(), { status: 0 });
});

/** The heading of the card that an LCD shows in place of a game that has failed. */
const showsProblem = (board) => board.lcd.picture()[0] === toRgb565(DEFAULT_PALETTE[Colour.red]);

test('an endless loop is stopped and shown on the board, and a save goes on from that tick', async (t) => {
  const cwd = folderWith({ 'game.js': COUNTER });
  const { path, board } = await plugIn(t, 'msp432', cwd);
  const play = spawnPlay(t, ['game.js', '--board', path, '--record', 'a.play'], { cwd });
  await says(play, 'Playing counter');
  await tapAndHear(board, 500);
  board.applyInput({ ...IDLE_INPUT, held: BUTTON_BITS.s1 });
  await until(() => showsProblem(board) && board.chip.toneHz === 0);
  t.regex(
    play.output.stderr,
    /^counter failed in update\(\) at tick \d+: it was still running after 2 s; look for an endless loop\n +at update \(game\.js:10:/,
  );

  const mended = COUNTER.replace('while (hal.buttons.s1.held) {}', '').replace('400', '1400');
  writeFileSync(join(cwd, 'game.js'), mended);
  await until(() => Math.abs(board.chip.toneHz - 1500) < 15 && !showsProblem(board));
  t.is((await play.stop()).status, 0);
  t.regex(readFileSync(join(cwd, 'a.play'), 'utf8'), /hold s1\n/);
  t.regex((await boostercade(['test', 'a.play'], cwd)).stdout, /1 passed/);
});

async function playFailing(t, code) {
  const cwd = folderWith({
    'game.js': COUNTER.replace('ticks++;', `if (++ticks === 5) ${code};`),
  });
  const { path, board } = await plugIn(t, 'msp432', cwd);
  const play = spawnPlay(t, ['game.js', '--board', path, '--record', 'a.play'], { cwd });
  return { ...play, board };
}

test('a game that throws and is not mended ends with status 1, and its recording fails too', async (t) => {
  const { board, stop, cwd } = await playFailing(t, "throw new Error('oops')");
  await until(() => showsProblem(board) && board.chip.toneHz === 0);
  const { status, stderr } = await stop();
  t.is(status, 1);
  t.regex(stderr, /^counter failed in update\(\) at tick 5: oops\n[^\n]*game\.js:8:\d+\)\n$/);
  t.like(await boostercade(['test', 'a.play'], cwd), { status: 1, stderr });
});

for (const [mistake, code, message] of [
  ['leaves a promise to fail', "Promise.reject(new Error('oops'))", 'between ticks: oops'],
  ['exits', 'process.exit(0)', 'in update() at tick 5: it called process.exit(0)'],
]) {
  test(`a game that ${mistake} is shown on the board, and its recording is kept`, async (t) => {
    const { board, stop, cwd } = await playFailing(t, code);
    await until(() => showsProblem(board) && board.chip.toneHz === 0);
    const { status, stderr } = await stop();
    t.is(status, 1);
    t.true(stderr.startsWith(`counter failed ${message}`), stderr);
    t.regex(stderr, /game\.js:8:/);
    t.like(await boostercade(['test', 'a.play'], cwd), { status: 1, stderr });
  });
}
