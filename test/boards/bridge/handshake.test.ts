import test from 'ava';
import { findBoard } from '../../../boards/bridge/handshake.js';
import { describeOpenError } from '../../../boards/bridge/port-problems.js';
import { probePorts } from '../../../boards/bridge/probe-ports.js';
import { toPacket } from '../../../boards/protocol/framing.js';
import { Random } from '../../../firmware/index.js';
import { connectRig, emulate, movingBox, startRig, testEachBoard } from '../../support/board.js';

/** Keeps the firmware out of it, and sends these bytes every 50 ms instead. */
const impostor = (bytes) => (board, emulation) => {
  board.bootloaderMs = 60_000;
  board.reset();
  const chatter = () => {
    for (const byte of bytes) board.transmit(byte, 115200, board.nowUs);
    emulation.after(50, chatter);
  };
  emulation.after(50, chatter);
};

async function failure(t, prepare) {
  const rig = await startRig('uno', movingBox, { prepare });
  const { message } = await t.throwsAsync(rig.emulation.finish(rig.running), {
    name: 'InputError',
  });
  t.true(rig.emulation.nowMs() <= 4100);
  return message;
}

testEachBoard('it connects through a 2 s bootloader and boot noise', async (t, model) => {
  const random = new Random(1);
  const rig = await connectRig(model, movingBox, {
    prepare(board, emulation) {
      board.bootloaderMs = 2000;
      board.reset();
      for (let atMs = 5; atMs < 2300; atMs += 7) {
        emulation.after(atMs, () => board.transmit(random.int(0, 255), 115200, board.nowUs));
      }
    },
  });
  t.true(rig.emulation.nowMs() > 2000);
  t.like(rig.connections, [{ name: model, isFirst: true }]);
  t.is(rig.wrongPixels(), 0);
});

test.serial(
  'a silent device, a talkative one and another version each get their own message',
  async (t) => {
    t.regex(
      await failure(t, impostor([])),
      /^emulated: the device does not answer, so .* flash uno"$/,
    );
    t.regex(await failure(t, impostor(Buffer.from('21.5 C\r\n'))), /some other firmware; run/);
    t.regex(
      await failure(t, impostor(toPacket(Uint8Array.of(0x81, 2)))),
      /speaks protocol version 2, and this Boostercade version 1; upgrade Boostercade/,
    );
  },
);

test('each way that a port fails to open gets its own cause and fix', (t) => {
  const explain = (text, platform = 'linux') =>
    describeOpenError('P', new Error(text), platform).message;
  for (const text of [
    'Error: No such file or directory, cannot open P',
    'Opening P: File not found',
  ]) {
    t.regex(explain(text), /^P: there is no such port; plug the board in/);
  }
  for (const text of [
    'Error Resource temporarily unavailable Cannot lock port',
    'Error: Device or resource busy, cannot open P',
    'Opening P: Access denied',
  ]) {
    t.regex(explain(text), /^P: the port is busy; close the serial monitor/);
  }
  t.regex(explain('Error: Permission denied, cannot open P'), /no permission.*usermod -aG dialout/);
  t.notRegex(explain('Error: Permission denied, cannot open P', 'darwin'), /dialout/);
  t.regex(explain('Error: Input/output error'), /will not open \(Error: Input\/output error\)/);
});

/** Several emulated devices behind one binding, on the first one's clock. */
async function hub(preparations) {
  const emulations = {};
  for (const [path, prepare] of Object.entries(preparations)) {
    emulations[path] = await emulate('uno');
    prepare?.(emulations[path].board, emulations[path]);
  }
  const [clock, ...others] = Object.values(emulations);
  const keepInStep = () => {
    for (const other of others) other.step();
    clock.after(1, keepInStep);
  };
  clock.after(1, keepInStep);
  const opened = [];
  const binding = {
    open(options) {
      opened.push(options.path);
      return emulations[options.path].binding.open(options);
    },
  };
  return { clock, binding, opened, emulations };
}

test.serial('of several ports, the one that answers is kept and the rest are closed', async (t) => {
  const { clock, binding } = await hub({
    other: impostor([]),
    gone: (b) => b.unplug(),
    board: undefined,
  });
  const { signal } = new AbortController();
  const { line } = await clock.finish(
    findBoard(binding, ['other', 'gone', 'board'], clock, signal),
  );
  t.is(line.path, 'board');
  t.true(clock.nowMs() < 1000);
  await t.notThrowsAsync(binding.open({ path: 'other' }));

  await t.throwsAsync(clock.finish(findBoard(binding, ['gone', 'board'], clock, signal)), {
    message: /^gone: there is no such port.*\nboard: the port is busy/,
  });
});

test.serial('the list of boards says what each port has, and opens only known ones', async (t) => {
  const { clock, binding, opened } = await hub({
    '/dev/ttyACM0': undefined,
    '/dev/ttyUSB0': impostor([]),
  });
  const ports = [
    { path: '/dev/ttyACM0', usbId: '2341:0043', label: 'Arduino Uno', model: 'uno' },
    { path: '/dev/ttyACM1', usbId: '1234:5678', label: 'Modem\u001b[2J' },
    { path: '/dev/ttyS0' },
    { path: '/dev/ttyUSB0', usbId: '1a86:7523', label: 'CH340 adapter', model: 'uno' },
  ];
  const lines = (await clock.finish(probePorts(ports, binding, clock))).split('\n');
  t.deepEqual(lines.slice(0, 6), [
    'Port          USB id     Device         Firmware',
    '/dev/ttyACM0  2341:0043  Arduino Uno    ready: uno, protocol version 1',
    '/dev/ttyACM1  1234:5678  Modem?[2J      not asked',
    '/dev/ttyUSB0  1a86:7523  CH340 adapter  no answer; not flashed?',
    '',
    'Not USB: /dev/ttyS0',
  ]);
  t.regex(lines.at(-1), /^\/dev\/ttyUSB0: the device does not answer/);
  t.deepEqual(opened, ['/dev/ttyACM0', '/dev/ttyUSB0']);
});
