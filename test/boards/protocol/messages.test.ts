import test from 'ava';
import { toPacket } from '../../../boards/protocol/framing.js';
import { helloMessage, readMessage } from '../../../boards/protocol/messages.js';

const bytes = (hex) => Buffer.from(hex.replaceAll(' ', ''), 'hex');
const REPORT = bytes('82 01 07 03 2a 0020 ff3f 05 010203 00 01');
const IDENTITY = bytes('81 01 00 0300 0005 02 8004 8813 03 756e6f');

test('a report and an identity are read field by field', (t) => {
  t.deepEqual(readMessage(REPORT), {
    kind: 'report',
    ...{ session: 1, stamp: 7, nextSequence: 3, tick: 42, stickX: 8192, stickY: 16383 },
    ...{ held: 5, pressCounts: [1, 2, 3], overruns: 0, rateIndex: 1 },
  });
  t.deepEqual(readMessage(IDENTITY), {
    kind: 'identity',
    ...{ name: 'uno', session: 0, bufferBytes: 1280, bauds: [115200, 500000] },
    capabilities: { canMove: true, canRepeat: true, canRecolour: false, canStencil: false },
  });
});

test('what a later board adds is ignored: fields, capabilities and whole messages', (t) => {
  for (const message of [REPORT, IDENTITY]) {
    t.deepEqual(readMessage(Buffer.concat([message, bytes('ff 00')])), readMessage(message));
  }
  t.deepEqual(readMessage(IDENTITY.with(4, 0xff)), readMessage(IDENTITY));
  t.is(readMessage(bytes('9f 01 02 03 04')), undefined);
});

test('a message that is cut short or makes no sense is not read', (t) => {
  for (const message of [REPORT, IDENTITY]) {
    for (let length = 0; length < message.length; length++) {
      t.is(readMessage(message.subarray(0, length)), undefined);
    }
  }
  t.is(readMessage(REPORT.with(6, 0x40)), undefined, 'a stick past 16383');
  t.is(readMessage(IDENTITY.with(6, 0x01)), undefined, 'a buffer too small for a packet');
  t.is(readMessage(IDENTITY.with(8, 0x60)), undefined, 'a first rate other than 115200');
  t.is(readMessage(IDENTITY.with(-1, 0x1b)), undefined, 'a control code in the name');
});

test('another version is known from two bytes alone', (t) => {
  t.deepEqual(readMessage(bytes('81 02')), { kind: 'version-mismatch', version: 2 });
});

test("a hello has no 0x20, with which an Uno's bootloader would take it for a command", (t) => {
  t.false(toPacket(helloMessage()).includes(0x20));
});
