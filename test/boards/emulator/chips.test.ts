// The emulators must refuse bad firmware, or passing on them would mean nothing.

import { readFileSync } from 'node:fs';
import test from 'ava';
import { panelFor } from '../../../boards/bridge/panel.js';
import { EmulatedBoard } from '../../../boards/emulator/board.js';
import { Cable } from '../../../boards/emulator/cable.js';
import { BridgeChip } from '../../../boards/emulator/launchpad/bridge-chip.js';
import { St7735 } from '../../../boards/emulator/st7735/st7735.js';
import { StrictSt7735 } from '../../../boards/emulator/st7735/strict-st7735.js';
import { toPacket } from '../../../boards/protocol/framing.js';
import { startMessage } from '../../../boards/protocol/messages.js';
import { readIntelHex } from '../../../simulator/formats/firmware-image.js';
import { imageFile, packageFile } from '../../../simulator/io/package-files.js';
import { fileWith } from '../../support/files.js';

/** Boots the shipped image with every copy of one 32-bit constant changed. */
function bootPatched(from, to) {
  const image = readIntelHex(imageFile('msp432'));
  const words = new Uint32Array(image.buffer);
  if (!words.includes(from)) throw new Error(`the image has no ${from.toString(16)}`);
  words.set(words.map((word) => (word === from ? to : word)));
  const wiring = { lcd: new StrictSt7735(), isStrict: true, contacts: 0, transmit() {} };
  new BridgeChip(image, wiring, 0).run(300_000);
}

for (const [mistake, from, to, message] of [
  ['48 MHz at the low core voltage', 0x695a0001, 0x695a0000, /VCORE1/],
  ['SMCLK at 48 MHz', 0x10000255, 0x00000255, /SMCLK is over/],
  ['a register that is not there', 0x4000480c, 0x4000481c, /0x4000481c, where this chip has no/],
  ['a timer that runs ten times too fast for the LCD', 47999, 4799, /120 ms/],
]) {
  test(`the MSP432 refuses ${mistake}`, (t) => {
    t.throws(() => bootPatched(from, to), { name: 'HardwareFault', message });
  });
}

test('the MSP432 refuses to start a sequence of the ADC again with ENC still set', async (t) => {
  // The first firmware did that. It set no gamma either, so it is given a lenient LCD.
  const image = readIntelHex(packageFile('test/fixtures/firmware/protocol-1/msp432.hex'));
  const board = await EmulatedBoard.load('msp432', image, { isStrict: true });
  board.lcd = new St7735();
  board.reset();
  board.portOpened(115200);
  board.run(400_000);
  board.cable.sendToBoard(toPacket(startMessage(1, panelFor({}))), board.nowUs);
  t.throws(() => board.run(550_000), { name: 'HardwareFault', message: /without toggling ENC/ });
});

test('the cable carries 576 bytes a tick at 115200 baud, and garbage at the wrong rate', (t) => {
  const cable = new Cable(() => 1);
  cable.hostBaud = 115200;
  cable.sendToBoard(new Uint8Array(576).fill(0x41), 0);
  t.is(cable.takeAtBoard(117647), 0x41);
  t.not(cable.takeAtBoard(125000), 0x41);
  for (let taken = 2; taken < 575; taken++) cable.takeAtBoard(115200);
  t.is(Math.round(cable.nextArrivalUs), 1000 + 50_000);
});

test('an image reads the same with CRLF and in lower case, and a damaged one names its line', (t) => {
  const text = readFileSync(imageFile('uno'), 'utf8');
  const resaved = fileWith('a.hex', text.toLowerCase().replaceAll('\n', ' \r\n'));
  t.deepEqual(readIntelHex(resaved), readIntelHex(imageFile('uno')));
  t.throws(() => readIntelHex(fileWith('b.hex', text.replace(':10001000', ':10001100'))), {
    message: /b\.hex:2: this record is damaged/,
  });
  t.throws(() => readIntelHex(fileWith('c.hex', text.replace(':00000001FF', ''))), {
    message: /cut short/,
  });
});

test("the Uno's image fits beside a Nano's bootloader", (t) => {
  t.true(readIntelHex(imageFile('uno')).length <= 30720);
});
