import { existsSync } from 'node:fs';
import { imageFile } from '../../../simulator/io/package-files.js';
import { boostercade } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';
import { elfOf, hexOf, program, words } from '../../support/images.js';
import { hasSocat, openPty, pathWith, udevadmListing } from '../../support/pty.js';
import { POSIX, testNeeding } from '../../support/tools.js';

const test = testNeeding(POSIX);
const portTest = testNeeding({ socat: hasSocat, Linux: process.platform === 'linux' });

/** Stands in for a flasher: prints its arguments, and fails unless the image is where it looks. */
const flasher = (image) => `printf '[%s]' "$@"; echo; test -f ${image}`;
const flash = (args, scripts, cwd) =>
  boostercade(['flash', ...args], cwd, { env: pathWith(scripts) });

test('without its flasher, it says what to install and where the image is', async (t) => {
  for (const [model, program] of [
    ['msp432', 'openocd'],
    ['uno', 'avrdude'],
  ]) {
    const { status, stdout, stderr } = await flash([model], {});
    t.deepEqual([status, stdout], [1, '']);
    t.regex(stderr, new RegExp(`^flashing needs ${program}, which is missing; install it`));
    t.true(stderr.endsWith(`: ${imageFile(model)}\n`) && existsSync(imageFile(model)));
  }
});

test('msp432 goes through openocd, and a failure is not called a success', async (t) => {
  const { status, stdout } = await flash(['MSP432'], { openocd: flasher('msp432.hex') });
  t.is(status, 0);
  t.regex(
    stdout,
    /^\[-f]\[board\/ti_msp432_launchpad.cfg]\[-c]\[program msp432.hex verify reset exit]\nFlashed/,
  );
  const failed = await flash(['msp432'], { openocd: 'exit 1' });
  t.like(failed, { status: 1, stdout: '' });
  t.regex(failed.stderr, /openocd failed, so the board is not flashed; check that/);
  t.regex(failed.stderr, /update its XDS110's firmware/);
});

portTest(
  'uno goes through avrdude, on the one port that may be it or the one that is named',
  async (t) => {
    const [first, second] = [await openPty(t), await openPty(t)];
    const avrdude = flasher('uno.hex');
    const line = (path, baud) =>
      `[-p][atmega328p][-c][arduino][-P][${path}][-b][${baud}][-D][-U][flash:w:uno.hex:i]\n`;
    const one = udevadmListing([first.path, '0451:bef3'], [second.path, '1a86:7523']);
    t.true(
      (await flash(['uno'], { avrdude, udevadm: one })).stdout.startsWith(
        line(second.path, 115200),
      ),
    );
    const named = await flash(
      ['nano', '--port', 'port', '--baud', '57600'],
      { avrdude },
      first.folder,
    );
    t.true(named.stdout.startsWith(line(first.path, 57600)));

    const two = udevadmListing([first.path, '2341:0043'], [second.path, '1a86:7523']);
    for (const [args, udevadm, message] of [
      [[], two, /could each be the board; choose with --port/],
      [[], '', /no Uno or Nano is plugged in/],
      [['--port', 'nothing'], '', /^nothing: there is no such port/],
    ]) {
      const result = await flash(['uno', ...args], { avrdude, udevadm });
      t.like(result, { status: 1, stdout: '' });
      t.regex(result.stderr, message);
    }
  },
);

test('no board, an unknown one, or an option that does not apply is bad usage', async (t) => {
  for (const [args, message] of [
    [[], /name a board/],
    [['msp430'], /did you mean "msp432"/],
    [['msp432', '--port', 'COM3'], /leave out --port/],
  ]) {
    const { status, stderr } = await flash(args, {});
    t.is(status, 2);
    t.regex(stderr, message);
  }
});

test("--image writes a checked copy, so the file's name never reaches openocd's Tcl", async (t) => {
  const name = 'Debug/a [exec x] {$y}; "z".out';
  const inRam = { address: 0x2000_0000, bytes: words(1) };
  const cwd = folderWith({ [name]: elfOf({ segments: [program(), inRam] }) });
  const openocd = `printf '[%s]' "$@"; while read -r line; do echo "$line"; done < image.hex`;
  for (const image of [name, '.']) {
    const { status, stdout, stderr } = await flash(['msp432', '--image', image], { openocd }, cwd);
    const command = '[-f][board/ti_msp432_launchpad.cfg][-c][program image.hex verify reset exit]';
    t.is(status, 0);
    t.true(stdout.startsWith(`${command}${hexOf(program())}Flashed ${name}.`), stdout);
    t.regex(stderr, /^warning: .*loads data straight into RAM/);
  }
  const { stderr } = await flash(['msp432', '--image', name], {}, cwd);
  t.true(stderr.endsWith(`UniFlash: ${name}\n`));
});

test('--image refuses what a board could not run, before it starts openocd', async (t) => {
  const cwd = folderWith({
    'short.out': elfOf().subarray(0, 100),
    'ram.hex': hexOf(program(undefined, { address: 0x0100_0000 })),
  });
  for (const [model, image, status, message] of [
    ['msp432', 'short.out', 1, /^short\.out: it is cut short/],
    ['msp432', 'ram.hex', 1, /linked to run from RAM/],
    ['msp432', imageFile('uno'), 1, /for an AVR/],
    ['uno', imageFile('msp432'), 1, /not for an AVR/],
  ]) {
    const result = await flash([model, '--image', image], { openocd: 'echo started' }, cwd);
    t.like(result, { status, stdout: '' });
    t.regex(result.stderr, message);
  }
});

portTest('uno --image gives avrdude a copy of the sketch, with no bootloader', async (t) => {
  const sketch = { address: 0, bytes: words(0xcfff_cfff) };
  const cwd = folderWith({ 'a b.hex': hexOf(sketch, { address: 0x7e00, bytes: words(1) }) });
  const { path } = await openPty(t);
  const avrdude = `printf '[%s]' "$@"; while read -r line; do echo "$line"; done < image.hex`;
  const args = ['uno', '--image', 'a b.hex', '--port', path];
  const { stdout } = await flash(args, { avrdude, udevadm: udevadmListing() }, cwd);
  t.true(stdout.includes(`[flash:w:image.hex:i]${hexOf(sketch)}Flashed a b.hex.`), stdout);
});
