import { readFileSync } from 'node:fs';
import test from 'ava';
import fc from 'fast-check';
import { SketchMachine } from '../../../../boards/emulator/arduino/cartridge.js';
import { EmulatedBoard } from '../../../../boards/emulator/board.js';
import { crc32Hex } from '../../../../hal/crc32.js';
import { frameColours, frameHash } from '../../../../hal/frame.js';
import { BUTTON_BITS } from '../../../../hal/input-sample.js';
import { isImageSave } from '../../../../hal/storage.js';
import { readFirmwareImage, readIntelHex } from '../../../../simulator/formats/firmware-image.js';
import { decodeSave } from '../../../../simulator/formats/save-format.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { bootSketch, probe, runTicks, sketchTest } from '../../../support/uno.js';

const [GOLD, NAVY] = [0xfe60, 0x0008];
const START_TICKS = 2;
const press = (button) => ({ pressed: BUTTON_BITS[button] });
const started = (options) => runTicks(bootSketch('console', options), START_TICKS);

/** All that can be seen of a machine, and all its memory. */
function everything(machine) {
  const { cycles, data } = machine.board.chip.cpu;
  const { ticks, led, toneHz, stored, chipOutputs } = machine;
  const frame = frameHash(machine.frame());
  return { ticks, led, toneHz, stored, chipOutputs, frame, cycles, data: crc32Hex(data) };
}

function play(machine) {
  runTicks(machine, 2, { held: BUTTON_BITS.s1 });
  runTicks(machine, 3, { stickX: 16_383, stickY: 0 });
  for (const _ of [1, 2]) runTicks(runTicks(machine, 1, press('s2')), 1);
  return runTicks(machine, 2, { held: BUTTON_BITS.stick });
}

sketchTest('every control reaches a sketch, and every output comes back', (t) => {
  const machine = play(started());
  const { player, score, screen, speed } = machine.inspect();
  t.deepEqual(
    { player, score, screen, speed },
    { player: { x: 87, y: 90 }, score: 2, screen: 'PLAYING', speed: 5 },
  );
  const colours = frameColours(machine.frame());
  t.deepEqual(
    [colours[90 * 128 + 87], colours[90 * 128 + 86], colours[60 * 128 + 60]],
    [GOLD, NAVY, NAVY],
  );
  t.like(machine, { led: { red: true }, toneHz: 880, storageWrites: 2 });
  t.deepEqual(machine.stored, { eeprom: 1, data: 'AgA=' });
  t.deepEqual(machine.chipOutputs.warnings, []);
});

sketchTest('at tick 0 the variables are as main() will find them', (t) => {
  t.like(bootSketch('console').inspect(), { player: { x: 60 }, score: 0, best: -1, speed: 2.5 });
});

sketchTest('an echo loses nothing, though it sends while it receives', (t) => {
  const text = 'All ☃ of this comes back. '.repeat(8);
  const machine = runTicks(runTicks(started(), 1, { sent: text }), 1);
  t.is(machine.chipOutputs.serial, `Hello from the Uno, best -1\r\n${text}`);
});

sketchTest("a sketch's three images run alike, and only the seed changes RAM", (t) => {
  const [elf, ...others] = ['elf', 'hex', 'with_bootloader.hex'].map((ending) =>
    everything(runTicks(started({ ending }), 2, press('s2'))),
  );
  t.deepEqual(others, [elf, elf]);
  const reseeded = everything(runTicks(started({ seed: 2 }), 2, press('s2')));
  t.not(reseeded.data, elf.data);
  t.deepEqual({ ...reseeded, data: elf.data }, elf);
});

sketchTest('a run from a checkpoint is the unbroken one, through resets and sleep', (t) => {
  const commands = [
    'watchdog starved',
    'tone\n440',
    'eeprom',
    'power down',
    'wire',
    'watchdog wakes',
  ];
  const inputs = commands.flatMap((command) => [{ sent: `${command}\n` }, {}, press('s1'), {}]);
  inputs.push({}, {}, {}, {}, {}, {}, {}, { sent: 'spi\n' }, {}, {});
  const machine = bootSketch('probe');
  const past = inputs.map((input) => [
    machine.checkpoints.take(),
    everything(runTicks(machine, 1, input)),
  ]);
  t.is(machine.chipOutputs.serial.match(/>/g).length, 3);
  for (const from of fc.sample(fc.nat(inputs.length - 3), { seed: 1, numRuns: 15 })) {
    past[from][0].restore();
    for (const at of [from, from + 1, from + 2])
      t.deepEqual(everything(runTicks(machine, 1, inputs[at])), past[at][1]);
  }
});

sketchTest('a version 1 EEPROM opens, and is written again only when it changes', (t) => {
  const file = packageFile('test/fixtures/saves/version-1-eeprom/console.json');
  const { data: storage } = decodeSave(readFileSync(file, 'utf8'));
  t.true(isImageSave(storage));
  const machine = runTicks(started({ storage }), 2, press('s2'));
  t.regex(machine.chipOutputs.serial, /best 300\r/);
  t.deepEqual([machine.stored, machine.storageWrites], [storage, 0]);
  const bytes = Buffer.from(probe('eeprom', 1, { storage }).stored.data, 'base64');
  t.deepEqual([bytes.length, bytes.readInt16LE(0), bytes[2], bytes[1023]], [1024, 300, 0xff, 1]);
});

sketchTest('stored data that is damaged, foreign or newer is refused', (t) => {
  for (const [storage, message] of [
    [{ eeprom: 2, data: '' }, /from a later Boostercade; upgrade/],
    [{ flash: 1, sectors: [] }, /not an Uno's EEPROM.*move the save/],
    [[1], /not an Uno's EEPROM/],
    [{ eeprom: 1 }, /damaged/],
    [{ eeprom: 0, data: '' }, /damaged/],
    [{ eeprom: 1, data: 'A*==' }, /damaged/],
    [{ eeprom: 1, data: Buffer.alloc(1025).toString('base64') }, /up to 1024 bytes/],
  ])
    t.throws(() => bootSketch('console', { storage }), { name: 'GameFault', message });
});

test("the bridge's firmware draws what it does on its own Uno, with the timing that recordings pin", async (t) => {
  const file = packageFile('test/fixtures/firmware/protocol-1/uno.hex');
  const setup = { seed: 1, storage: null, level: null };
  const machine = runTicks(new SketchMachine('bridge', readFirmwareImage(file), setup), 12);
  const board = await EmulatedBoard.load('uno', readIntelHex(file));
  board.run(600_000);
  t.true(new Set(board.lcd.picture()).size > 2);
  t.deepEqual(frameColours(machine.frame()), board.lcd.picture());
  t.like(everything(machine), {
    cycles: 9_600_000,
    data: 'cbe7b6d6',
    chipOutputs: { warnings: [] },
  });
});
