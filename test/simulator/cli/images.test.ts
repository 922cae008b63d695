// Compiled images, through the built command.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import test from 'ava';
import { loadGame, Simulator } from 'boostercade/simulator';
import { readPng } from '../../../simulator/io/png.js';
import { boostercade } from '../../support/cli.js';
import { folderWith } from '../../support/files.js';
import {
  elfOf,
  fixtureBytes,
  HOLD_WATCHDOG,
  halfwords,
  hexOf,
  imageFixture,
  printing,
  program,
  words,
} from '../../support/images.js';
import { POSIX, testNeeding } from '../../support/tools.js';

/** MOVW r0, #0x3C00; MOVT r0, #0x4000; LDRH r0, [r0]. That is the AES block, which is not modelled. */
const READ_AES = [0xf643, 0x4000, 0xf2c4, 0x0000, 0x8800];
const UDF = 0xde00;
/** MOVS r0, #SYS_WRITE0; MOVW r1, #0x808; MOVT r1, #0x200; BKPT 0xAB; and then nothing. */
const PRINT_ROM = halfwords(
  0x2004,
  0xf640,
  0x0108,
  0xf2c0,
  0x2100,
  0xbeab,
  ...HOLD_WATCHDOG,
  0xe7fe,
);

const FILES = {
  'hello.hex': hexOf(printing('one\r\n\x1b[2Jtwo', READ_AES)),
  'dies.out': elfOf({ segments: [printing('last words', [UDF])], symbols: [['main', 9, 32]] }),
  'from-rom.elf': elfOf({ segments: [program(PRINT_ROM)] }),
  'rom.hex': hexOf({
    address: 0x0200_0800,
    bytes: Buffer.concat([words(1, 0x0200_0808), Buffer.from('mine\0')]),
  }),
  'twice.play': 'wait 2\nreset\nwait 2',
  'level.json': '1',
  'main.c': 'int main(void) {}',
};
const run = (line, cwd = folderWith(FILES)) => boostercade(line.split(' '), cwd);

test('run prints what the firmware prints, across a reset, and each warning once', async (t) => {
  const { status, stdout, stderr } = await run('run hello.hex --script twice.play');
  t.is(status, 0);
  t.regex(stdout, /^one\n\\u001b\[2Jtwoone\n\\u001b\[2Jtwo\nhello at tick 2, frame \w{8}\n$/);
  t.regex(stderr, /^warning: .*AES.*\n {4}at 0x\w{8}\n$/);
});

test('run --json is only JSON, and has serial for an image alone', async (t) => {
  const { stdout } = await run('run hello.hex --script twice.play --json');
  t.like(JSON.parse(stdout), { ticks: 2, serial: 'one\r\n\x1b[2Jtwo'.repeat(2) });
  const game = await run('run selftest --json');
  t.deepEqual(Object.keys(JSON.parse(game.stdout)), ['ticks', 'state', 'frame']);
});

test('a crash follows what was printed before it, names its function, and leaves no output', async (t) => {
  const cwd = folderWith(FILES);
  const plain = await run('run dies.out --ticks 5 --screenshot a.png', cwd);
  t.like(plain, { status: 1, stdout: 'last words\n' });
  t.regex(plain.stderr, /^dies .*main/);
  t.notRegex(plain.stderr, /unexpected|\.js/);
  t.false(existsSync(join(cwd, 'a.png')));
  const json = await run('run dies.out --ticks 5 --json', cwd);
  t.deepEqual(json, { status: 1, stdout: '', stderr: `last words\n${plain.stderr}` });
});

test("a project's run is recorded, pictured and verified, and its recording passes as a test", async (t) => {
  const cwd = folderWith({
    'lab/Debug/lab 3.out': fixtureBytes('console-O2.elf'),
    'moves.play': 'wait 10\nstick 16383 8192\ntilt 0 1 0\nsend "echo"\nwait 5',
  });
  const outputs = '--record r.play --gif a.gif --screenshot a.png --verify-determinism --json';
  const { status, stdout } = await run(`run lab --script moves.play ${outputs}`, cwd);
  t.is(status, 0);
  t.is(JSON.parse(stdout).serial.match(/echo/g).length, 1, 'the repeats print nothing');
  const { data } = readPng(join(cwd, 'a.png'));
  t.true(new Set(new Uint32Array(Uint8Array.from(data).buffer)).size > 1);
  t.is(readFileSync(join(cwd, 'a.gif'), 'latin1').slice(0, 6), 'GIF89a');
  t.like(await run('test r.play', cwd), {
    status: 0,
    stdout: 'ok    r.play (1 check)\n\n1 passed, 0 failed\n',
  });
});

testNeeding(POSIX)('a name with a line break is not written into a recording', async (t) => {
  const name = 'lab\nseed 9.out';
  const cwd = folderWith({ [name]: fixtureBytes('console-O2.elf') });
  for (const command of [
    ['run', '--ticks', '1'],
    ['play', '--no-open'],
  ]) {
    const { status, stderr } = await boostercade([...command, name, '--record', 'r.play'], cwd);
    t.is(status, 1);
    t.regex(stderr, /r\.play: "lab\?seed 9\.out" cannot be written on one line; rename it/);
    t.false(existsSync(join(cwd, 'r.play')));
  }
});

test('flash that the firmware programs is its save', async (t) => {
  const cwd = folderWith({
    'lab.out': fixtureBytes('console-O2.elf'),
    's2.play': 'wait 10\npress s2\nwait 5',
  });
  const counts = async (options) =>
    (await run(`run lab.out --script s2.play${options}`, cwd)).stdout.match(/(?<=presses )\d/g);
  t.deepEqual(await counts(' --data-dir saves'), ['0', '1']);
  t.deepEqual(readdirSync(join(cwd, 'saves')), ['lab.json']);
  t.deepEqual(await counts(' --data-dir saves'), ['1', '2']);
  t.deepEqual(await counts(''), ['0', '1']);
});

test("test is quiet about a script that passes, and quotes a failed one's own text", async (t) => {
  const cwd = folderWith({
    ...FILES,
    't/1.play': 'game ../hello.hex\nwait 1',
    't/2.play': 'game ../hello.hex\nwait 1\nexpect frame 00000000',
    't/3.play': 'game ../dies.out\nwait 1',
    't/4.play': 'game selftest\nwait 1\nexpect screen none',
  });
  const { status, stdout, stderr } = await run('test t --rom rom.hex', cwd);
  t.is(status, 1);
  t.regex(stdout, /^ok .*\n(FAIL .*\n){3}\n1 passed, 3 failed\n$/);
  t.is(stderr.match(/^warning: hello\.hex: .*AES/gm).length, 1);
  t.deepEqual(stderr.match(/^ {2}\| .*/gm), ['  | one', '  | ?[2Jtwo', '  | last words']);
  const tap = await run('test t/3.play --tap', cwd);
  t.regex(tap.stdout, /\n {2}message: ".*The firmware printed:\\n {2}\| last words"\n/);
});

test("--rom takes our ROM's place", async (t) => {
  t.regex((await run('run from-rom.elf --ticks 1 --rom rom.hex')).stdout, /^mine\n/);
  t.notRegex((await run('run from-rom.elf --ticks 1')).stdout, /mine/);
});

test('an image that is linked for RAM runs', async (t) => {
  const { bytes } = printing('in RAM');
  const segment = program(bytes.subarray(8), { address: 0x0100_0000 });
  const cwd = folderWith({ ram: hexOf(segment) });
  t.regex((await run('run ram --ticks 1', cwd)).stdout, /^in RAM\n/);
});

for (const [status, line, message] of [
  [1, 'run main.c', /^main\.c: it is source code/],
  [1, 'check main.c', /^main\.c: it is source code/],
  [1, 'run level.json', /a game is a \.ts or \.js file, a compiled image/],
  [1, 'play hello.hex --chip uno', /^hello\.hex: it is for the MSP432, not the Uno/],
  [1, 'check hello.hex --chip uno', /^hello\.hex: it is for the MSP432, not the Uno/],
  [1, 'run hello.hex --rom dies.out', /^dies\.out: it is not the MSP432's ROM/],
  [1, 'export hello.hex --level level.json', /^hello\.hex: a compiled image takes no level/],
  [2, 'play hello.hex --board emulated:uno', /leave out --board, or .*--image FILE/],
  [2, 'run ironman --rom rom.hex', /^--rom is for a compiled image/],
  [2, 'test dies.out', /dies\.out is not a play script/],
]) {
  test(`${line} is refused`, async (t) => {
    const result = await run(line);
    t.like(result, { status, stdout: '' });
    t.regex(result.stderr, message);
  });
}

test('check describes images, tells them from palettes, and passes over logs', async (t) => {
  const cwd = folderWith({
    'a.axf': elfOf({
      segments: [program(halfwords(0xf640, 0x0364, 0xf2c0, 0x2300))],
      sections: [
        { name: '.comment', text: 'Tool: armlink' },
        { name: 'ER_ZI', address: 0x2000_0000, size: 16_384 },
      ],
    }),
    'b.hex': hexOf(program()),
    'c.hex': 'ff8800\n',
    'nohup.out': 'a log',
  });
  const { status, stdout } = await run('check .', cwd);
  t.is(status, 0);
  t.deepEqual(stdout.trim().split('\n'), [
    'a.axf: firmware, ELF for the MSP432P401R, built by Keil; flash 16 bytes (0.0% of 256 KB); RAM 16384 bytes (25.0% of 64 KB); calls driverlib in the ROM',
    'b.hex: firmware, Intel HEX for the MSP432P401R; flash 10 bytes (0.0% of 256 KB)',
    'c.hex: palette, 1 colour: ff8800',
  ]);
  t.deepEqual(JSON.parse((await run('check b.hex --json', cwd)).stdout), {
    file: 'b.hex',
    kind: 'firmware',
    format: 'Intel HEX',
    chip: 'MSP432P401R',
    compiler: null,
    flashBytes: 10,
    ramBytes: null,
    callsRom: false,
  });
});

/** All that a page holds, with its packed code and the base64 inside that spelt out. */
function contentsOf(file) {
  const page = readFileSync(file, 'utf8');
  const packed = /type="application\/gzip"[^>]*>([^<]*)/.exec(page)[1];
  const code = gunzipSync(Buffer.from(packed, 'base64')).toString();
  const data = code.match(/[\w+/]{16,}/g).map((text) => Buffer.from(text, 'base64').toString());
  return [page, code, ...data].join('\n');
}

test("an exported page has the program, and none of its symbols, debug information or author's paths", async (t) => {
  const cwd = folderWith({
    'private-folder/lab.out': elfOf({
      segments: [printing('text in flash')],
      sections: [{ name: '.debug_str', text: 'C:\\Users\\private-user\\main.c' }],
      symbols: [['private_function', 9, 8]],
    }),
  });
  t.like(await boostercade(['export', join(cwd, 'private-folder')], cwd), {
    status: 0,
    stderr: '',
  });
  const contents = contentsOf(join(cwd, 'lab.html'));
  t.true(contents.includes('text in flash'));
  t.true(contents.includes("script-src 'unsafe-inline' 'wasm-unsafe-eval';"));
  t.is(/private[-_]|debug_str|boostercade tést|sourceMappingURL/.exec(contents)?.[0], undefined);
});

test('an export with --rom holds that ROM, and says so', async (t) => {
  const cwd = folderWith(FILES);
  const { status, stderr } = await run('export from-rom.elf --rom rom.hex', cwd);
  t.is(status, 0);
  t.regex(stderr, /^warning: from-rom\.html holds a copy of rom\.hex; share it only if/);
  t.true(contentsOf(join(cwd, 'from-rom.html')).includes('\x02mine'));
});

test('the library loads an image, and runs it as the command does', async (t) => {
  const file = imageFixture('console-O2.elf');
  const sim = new Simulator(await loadGame(file));
  sim.step(20);
  const { stdout } = await boostercade(['run', file, '--ticks', '20', '--json']);
  t.like(JSON.parse(stdout), { frame: sim.frame, serial: sim.serial });
  t.not(sim.serial, '');
});

test('check still reads a palette whose first colours spell the start of an image', async (t) => {
  const cwd = folderWith({
    'a.palette': Buffer.from(':AB'.padEnd(48, '\0')),
    'b.palette': Buffer.from('\x7fELF'.padEnd(48, '\0')),
  });
  const { stdout } = await run('check .', cwd);
  t.regex(stdout, /^a\.palette: palette, 16 colours: 3a4142 .*\nb\.palette: palette, .*: 7f454c /);
});
