// The shipped images, on the emulated boards.

import { RAM_FILL_BYTE } from '../../../boards/emulator/chip.js';
import { MODEL_CAPABILITIES } from '../../../boards/models.js';
import { PacketReader, toPacket } from '../../../boards/protocol/framing.js';
import { helloMessage, readMessage } from '../../../boards/protocol/messages.js';
import selftest from '../../../firmware/games/selftest/index.js';
import { Random } from '../../../firmware/index.js';
import { BUTTON_BITS, IDLE_INPUT } from '../../../hal/input-sample.js';
import {
  connectRig,
  countDifferences,
  emulate,
  movingBox,
  noise,
  testEachBoard,
  waitingScreen,
} from '../../support/board.js';
import { gameOf } from '../../support/games.js';

const still = gameOf(() => ({}));
const humming = gameOf((hal) => ({
  update() {
    hal.buzzer.tone(440);
    hal.led.set({ green: true });
  },
}));

function assertWaiting(t, { lcd, chip }) {
  t.is(countDifferences(lcd.picture(), waitingScreen()), 0);
  t.like(chip, { toneHz: 0, led: { red: false, green: false, blue: false } });
  t.true(Math.abs(chip.baud / 115200 - 1) < 0.025);
}

testEachBoard('with no host it shows the waiting screen and says nothing', async (t, model) => {
  const { board } = await emulate(model);
  board.run(1_000_000);
  assertWaiting(t, board);
  t.is(board.cable.takeAtHost(board.nowUs).length, 0);
});

testEachBoard('it can do what the link panel and the benchmark take it to', async (t, model) => {
  const { board } = await emulate(model);
  board.run(1_000_000);
  board.portOpened(115200);
  board.run(2_000_000);
  board.cable.sendToBoard(toPacket(helloMessage()), board.nowUs);
  board.run(2_100_000);
  const [identity] = new PacketReader().read(board.cable.takeAtHost(board.nowUs)).map(readMessage);
  t.deepEqual(identity.capabilities, MODEL_CAPABILITIES[model]);
});

testEachBoard('it goes dark, silent and back to waiting when told to stop', async (t, model) => {
  const rig = await connectRig(model, humming, { baud: 500000 });
  await rig.runTicks(2);
  t.true(rig.board.chip.toneHz > 0);
  await rig.stop();
  await rig.emulation.runFor(100);
  assertWaiting(t, rig.board);
});

testEachBoard('it does the same by itself, a second after its host dies', async (t, model) => {
  const rig = await connectRig(model, humming, { baud: 500000 });
  await rig.runTicks(2);
  // The board alone runs on; the host's clock never moves again.
  rig.board.run(rig.board.nowUs + 850_000);
  t.true(rig.board.chip.led.green);
  rig.board.run(rig.board.nowUs + 350_000);
  assertWaiting(t, rig.board);
});

testEachBoard('reports come every 50 ms, however much it has to paint', async (t, model) => {
  let ticks = 0;
  const flashing = gameOf(() => ({ update: () => ticks++, draw: (lcd) => lcd.clear(ticks) }));
  const rig = await connectRig(model, flashing, { baud: 115200 });
  await rig.runTicks(20);
  const gaps = rig.tickTimesMs.slice(1).map((ms, index) => ms - rig.tickTimesMs[index]);
  t.true(
    gaps.every((ms) => Math.abs(ms - 50) <= 1),
    `${gaps}`,
  );
  t.true(Math.abs(rig.tickTimesMs[19] - rig.tickTimesMs[0] - 950) <= 1);
});

testEachBoard('each button, axis and LED colour is on its own pin', async (t, model) => {
  const rig = await connectRig(model, selftest);
  const wiring = [
    ['s1', 'red', { stickX: 0, stickY: 8192 }],
    ['s2', 'green', { stickX: 16383, stickY: 0 }],
    ['stick', 'blue', { stickX: 8192, stickY: 16383 }],
  ];
  for (const [button, colour, stick] of wiring) {
    rig.board.applyInput({ ...IDLE_INPUT, ...stick, held: BUTTON_BITS[button] });
    await rig.runTicks(2);
    t.like(rig.machine.inspect(), { held: [button], stick: { x: stick.stickX, y: stick.stickY } });
    t.deepEqual(rig.board.chip.led, { red: false, green: false, blue: false, [colour]: true });
  }
});

testEachBoard('a busy link never makes one axis read as the other', async (t, model) => {
  const rig = await connectRig(model, noise(40), { baud: 500000 });
  rig.board.applyInput({ ...IDLE_INPUT, stickY: 16383 });
  await rig.runTicks(60);
  t.deepEqual(
    [...new Set(rig.samples.map(({ stickX, stickY }) => `${stickX} ${stickY}`))],
    ['8192 16383'],
  );
});

testEachBoard('hellos do not keep a dead session sounding', async (t, model) => {
  const rig = await connectRig(model, humming);
  await rig.runTicks(2);
  rig.board.cable.tamper = (byte, direction) => (direction === 'to host' ? [] : [byte]);
  await rig.emulation.runFor(2000);
  assertWaiting(t, rig.board);
});

testEachBoard('the buzzer is within half a percent, from 50 to 10,000 Hz', async (t, model) => {
  let wantedHz = 0;
  const rig = await connectRig(
    model,
    gameOf((hal) => ({ update: () => hal.buzzer.tone(wantedHz) })),
  );
  for (wantedHz of [50, 262, 440, 3951, 10000, 0]) {
    await rig.runTicks(2);
    t.true(Math.abs(rig.board.chip.toneHz - wantedHz) <= wantedHz / 200, `${wantedHz} Hz`);
  }
});

testEachBoard(
  'a bouncing contact gives one press, wherever in a tick it falls',
  async (t, model) => {
    const rig = await connectRig(model, still);
    const random = new Random(1);
    /** Chatters for up to 10 ms, with gaps of up to 3, and then stays. */
    function bounce(bit, isClosed, startUs) {
      let atUs = startUs;
      rig.board.buttons.schedule(bit, isClosed, atUs);
      for (const endUs = atUs + random.int(1000, 10_000); atUs < endUs; ) {
        atUs += random.int(20, 1500);
        rig.board.buttons.schedule(bit, !isClosed, atUs);
        atUs += random.int(20, 3000);
        rig.board.buttons.schedule(bit, isClosed, atUs);
      }
      return atUs;
    }
    const bits = Object.values(BUTTON_BITS);
    for (let presses = 1; presses <= 25; presses++) {
      for (const bit of bits) {
        const downUs = bounce(bit, true, rig.board.nowUs + random.int(0, 50_000));
        bounce(bit, false, downUs + random.int(5000, 60_000));
      }
      await rig.runTicks(4);
      t.deepEqual(bits.map(rig.presses), [presses, presses, presses]);
      t.is(rig.samples.at(-1).held, 0);
    }
  },
);

testEachBoard('a 5 ms tap is a press that is never held; a spike is none', async (t, model) => {
  const rig = await connectRig(model, still);
  for (const [bit, lengthUs] of [
    [1, 5000],
    [2, 900],
  ]) {
    rig.board.buttons.schedule(bit, true, rig.board.nowUs + 10_000);
    rig.board.buttons.schedule(bit, false, rig.board.nowUs + 10_000 + lengthUs);
  }
  await rig.runTicks(2);
  t.like(rig.samples, [
    { pressed: 1, held: 0 },
    { pressed: 0, held: 0 },
  ]);
});

testEachBoard('every rate that it offers works', async (t, model) => {
  const { board } = await emulate(model);
  board.portOpened(115200);
  board.run(500_000);
  board.cable.sendToBoard(toPacket(helloMessage()), board.nowUs);
  board.run(520_000);
  const [{ name, bauds }] = new PacketReader()
    .read(board.cable.takeAtHost(520_000))
    .map(readMessage);
  t.is(name, model);
  t.true(bauds.length >= 8);
  for (const baud of bauds) {
    const rig = await connectRig(model, movingBox, { baud });
    await rig.runTicks(4);
    await rig.drain();
    t.true(Math.abs(rig.board.chip.baud / baud - 1) < 0.022, `${rig.board.chip.baud} for ${baud}`);
    t.like({ ...rig.link, wrong: rig.wrongPixels() }, { baud, overruns: 0, resyncs: 0, wrong: 0 });
  }
});

testEachBoard(
  'flat out at a million baud, no byte is lost and the stack has room',
  async (t, model) => {
    const rig = await connectRig(model, noise(128), { baud: 1000000 });
    await rig.runTicks(20);
    await rig.drain();
    t.like({ ...rig.link, wrong: rig.wrongPixels() }, { overruns: 0, resyncs: 0, wrong: 0 });
    t.is(rig.board.chip.overruns, 0);
    t.true(Buffer.from(rig.board.chip.ram).includes(Buffer.alloc(200, RAM_FILL_BYTE)));
  },
);

testEachBoard(
  'a byte that comes before the last was read is counted as an overrun',
  async (t, model) => {
    const rig = await connectRig(model, still);
    rig.board.chip.receive(0);
    rig.board.chip.receive(0);
    await rig.runTicks(2);
    t.is(rig.board.chip.overruns, 1);
    t.is(rig.link.overruns, 1);
  },
);

testEachBoard('a host with no flow control overflows its buffer, and is told', async (t, model) => {
  const rig = await connectRig(model, still, { baud: 1000000 });
  // The same part again and again would be ignored, so each has the next sequence number.
  const fillAndShow = (slot) => [
    ...Array(62)
      .fill([0x70 | slot, 255])
      .flat(),
    0xf2,
  ];
  for (let part = 0; part < 250; part++) {
    const message = Uint8Array.of(5, 0, part + 1, ...fillAndShow(1 + (part % 2)));
    rig.board.cable.sendToBoard(toPacket(message), rig.board.nowUs);
  }
  await rig.until(() => rig.link.overruns > 0, 700);
  t.is(rig.board.chip.overruns, 0, 'the UART itself kept up');
});
