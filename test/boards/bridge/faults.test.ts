import test from 'ava';
import { Random } from '../../../firmware/index.js';
import { BUTTON_BITS, IDLE_INPUT } from '../../../hal/input-sample.js';
import { connectRig, movingBox, noise, startRig, testEachBoard } from '../../support/board.js';
import { gameOf } from '../../support/games.js';

const DAMAGE = {
  dropped: () => [],
  flipped: (byte, random) => [byte ^ (1 << random.int(0, 7))],
  inserted: (byte, random) => [random.int(0, 3) === 0 ? 0 : random.int(1, 255), byte],
};
const UNTOUCHED = (byte) => [byte];

/** Damages one byte in `oneIn`, in one direction or in both. Returns a count of them. */
function damageLine(rig, random, oneIn, kinds = Object.keys(DAMAGE), only = undefined) {
  const count = { damaged: 0 };
  rig.board.cable.tamper = (byte, direction) => {
    if ((only && direction !== only) || random.int(1, oneIn) > 1) return [byte];
    count.damaged++;
    return DAMAGE[kinds[random.int(0, kinds.length - 1)]](byte, random);
  };
  return count;
}

for (const direction of ['to board', 'to host']) {
  for (const kind of Object.keys(DAMAGE)) {
    testEachBoard(
      `bytes ${kind} ${direction} leave the LCD right and press nothing`,
      async (t, model) => {
        const rig = await connectRig(model, movingBox);
        const random = new Random(1);
        const startMs = rig.emulation.nowMs();
        let damaged = 0;
        for (let round = 0; round < 5; round++) {
          const count = damageLine(
            rig,
            random,
            direction === 'to host' ? 30 : 150,
            [kind],
            direction,
          );
          await rig.runTicks(8);
          damaged += count.damaged;
          rig.board.cable.tamper = UNTOUCHED;
          t.true((await rig.drain()) < 1000);
          t.is(rig.wrongPixels(), 0);
        }
        await rig.runTicks(1);
        t.true(damaged >= 10, `${damaged} damaged`);
        t.is(rig.link.resyncs > 0, direction === 'to board');
        t.is(
          rig.samples.length,
          Math.round((rig.emulation.nowMs() - startMs) / 50),
          'no tick is lost',
        );
        t.deepEqual(
          rig.samples,
          rig.samples.map(() => IDLE_INPUT),
        );
        t.deepEqual(rig.losses, []);
      },
    );
  }
}

testEachBoard(
  'on a line that damages a third of all reports, each press counts once',
  async (t, model) => {
    const rig = await connectRig(model, movingBox);
    damageLine(rig, new Random(2), 50, undefined, 'to host');
    for (let taps = 0; taps < 40; taps++) {
      rig.board.applyInput({
        ...IDLE_INPUT,
        pressed: BUTTON_BITS.s1,
        held: taps % 2 ? BUTTON_BITS.s1 : 0,
      });
      await rig.emulation.runFor(100);
    }
    rig.board.cable.tamper = UNTOUCHED;
    await rig.runTicks(2);
    t.deepEqual(Object.values(BUTTON_BITS).map(rig.presses), [40, 0, 0]);
    t.deepEqual(rig.losses, []);
  },
);

testEachBoard(
  'one bad byte in a whole screen of noise is put right within a second',
  async (t, model) => {
    const rig = await connectRig(model, noise(128), { baud: 115200 });
    for (const badByte of [100, 4000, 8500]) {
      let sent = 0;
      rig.board.cable.tamper = (byte, direction) =>
        direction === 'to board' && ++sent === badByte ? [] : [byte];
      const { resyncs } = rig.link;
      await rig.runTicks(1);
      t.true((await rig.drain()) <= 1000);
      t.like({ ...rig.link, wrong: rig.wrongPixels() }, { resyncs: resyncs + 1, wrong: 0 });
    }
  },
);

testEachBoard('a line that is dead both ways for half a second loses nothing', async (t, model) => {
  const rig = await connectRig(model, noise(20), { baud: 115200 });
  await rig.runTicks(2);
  rig.board.cable.tamper = () => [];
  rig.board.applyInput({ ...IDLE_INPUT, pressed: BUTTON_BITS.stick });
  await rig.emulation.runFor(510);
  rig.board.cable.tamper = UNTOUCHED;
  await rig.emulation.runFor(50);
  t.is(rig.samples.length, 2 + 11);
  t.is(rig.presses(BUTTON_BITS.stick), 1);
  t.true((await rig.drain()) < 950);
  t.like({ ...rig.link, wrong: rig.wrongPixels(), losses: rig.losses }, { overruns: 0, wrong: 0 });
  t.deepEqual(rig.losses, []);
});

const silence = (deadDirection) => (board) => {
  board.cable.tamper = (byte, direction) => (direction === deadDirection ? [] : [byte]);
  return () => {
    board.cable.tamper = UNTOUCHED;
  };
};

const OUTAGES = {
  unplugged(board) {
    board.unplug();
    return () => board.plugIn();
  },
  'held in its bootloader': (board) => {
    board.bootloaderMs = 2000;
    board.reset();
    return () => {};
  },
  silent: silence('to host'),
  deaf: silence('to board'),
};

for (const [outage, begin] of Object.entries(OUTAGES)) {
  for (const baud of [undefined, 500000]) {
    testEachBoard(
      `${outage} at ${baud ?? 115200} baud: the game freezes, then resumes`,
      async (t, model) => {
        const rig = await connectRig(model, movingBox, { baud });
        await rig.runTicks(5);
        const end = begin(rig.board);
        t.true((await rig.until(() => rig.losses.length > 0)) < 1000);
        const { ticks } = rig.machine;
        rig.board.applyInput({ ...IDLE_INPUT, pressed: BUTTON_BITS.s2 });
        await rig.emulation.runFor(1100);
        end();

        await rig.until(() => rig.connections.length === 2, 2500);
        t.is(rig.machine.ticks, ticks);
        t.is(rig.wrongPixels(), 0, 'redrawn before the first new tick');
        await rig.runTicks(3);
        t.is(rig.machine.ticks, ticks + 3);
        t.is(rig.presses(BUTTON_BITS.s2), 0, 'a press while frozen is not kept');
        t.like(rig.link, { baud: baud ?? 115200, overruns: 0 });
        t.is(rig.losses.length, 1);
      },
    );
  }
}

test.serial(
  'a board that was playing and falls silent is to be reset, and not flashed',
  async (t) => {
    const rig = await connectRig('msp432', movingBox);
    const advice =
      'emulated: the board has stopped answering; press its reset button, or unplug it and plug it in again';
    for (const outages of [1, 2]) {
      const end = OUTAGES.silent(rig.board);
      // Long enough for two searches to fail.
      await rig.emulation.runFor(9500);
      t.deepEqual(rig.warnings, Array(outages).fill(advice));
      end();
      await rig.until(() => rig.connections.length > outages);
    }
  },
);

testEachBoard('a busy picture is back within a second of the plug going in', async (t, model) => {
  const rig = await connectRig(model, noise(48), { baud: 115200 });
  for (const unpluggedMs of [150, 350, 550]) {
    const { length } = rig.connections;
    rig.board.unplug();
    await rig.emulation.runFor(unpluggedMs);
    rig.board.plugIn();
    const tookMs = await rig.until(() => rig.connections.length > length);
    t.true(tookMs <= 1000, `${tookMs} ms`);
    t.is(rig.wrongPixels(), 0);
  }
});

testEachBoard('a quick reset is told by the board itself', async (t, model) => {
  const rig = await connectRig(model, movingBox);
  await rig.runTicks(3);
  rig.board.reset();
  t.true((await rig.until(() => rig.connections.length === 2)) < 1000);
  t.deepEqual(rig.losses, ['it was reset']);
  t.is(rig.machine.ticks, 3);
  t.is(rig.wrongPixels(), 0);
});

testEachBoard('a line that passes heartbeats but no picture counts as lost', async (t, model) => {
  const rig = await connectRig(model, noise(4), { baud: 115200 });
  let sinceZero = 0;
  rig.board.cable.tamper = (byte, direction) => {
    if (direction === 'to board') sinceZero = byte === 0 ? 0 : sinceZero + 1;
    return direction === 'to board' && sinceZero === 30 ? [] : [byte];
  };
  await rig.until(() => rig.losses.length > 0, 3200);
  t.deepEqual(rig.losses, ['pictures do not get through']);
});

testEachBoard(
  'it stops at once while searching, playing or waiting for the board',
  async (t, model) => {
    const searching = await startRig(model, movingBox, { prepare: silence('to host') });
    await searching.emulation.runFor(500);
    const playing = await connectRig(model, noise(128));
    await playing.runTicks(2);
    const waiting = await connectRig(model, movingBox);
    waiting.board.unplug();
    await waiting.emulation.runFor(1500);
    for (const rig of [searching, playing, waiting]) {
      const startMs = rig.emulation.nowMs();
      await rig.stop();
      t.true(rig.emulation.nowMs() - startMs <= 100);
    }
  },
);

for (const tickMs of [60, 120, 750]) {
  test.serial(`a game that takes ${tickMs} ms a tick runs slowly, with every press`, async (t) => {
    let stall = () => {};
    const rig = await connectRig(
      'uno',
      gameOf(() => ({ update: () => stall() })),
    );
    const { board, emulation } = rig;
    const stallsByStart = new Map();
    let [lastEndMs, batchStartMs] = [0, 0];
    // The board runs on while the host is busy, and the host hears nothing.
    stall = () => {
      if (emulation.nowMs() !== lastEndMs) batchStartMs = emulation.nowMs();
      emulation.elapsedMs += tickMs;
      lastEndMs = emulation.nowMs();
      stallsByStart.set(batchStartMs, lastEndMs - batchStartMs);
      board.run(lastEndMs * 1000);
    };
    for (let tap = 0; tap < 12; tap++) {
      board.buttons.schedule(BUTTON_BITS.s2, true, board.nowUs + tap * 250_000);
      board.buttons.schedule(BUTTON_BITS.s2, false, board.nowUs + tap * 250_000 + 20_000);
    }
    await emulation.runFor(3500 + 12 * tickMs);
    t.is(rig.presses(BUTTON_BITS.s2), 12);
    t.true(
      Math.max(...stallsByStart.values()) <= 100 + tickMs,
      'it never holds the process for long',
    );
    t.deepEqual(rig.losses, []);
    t.deepEqual(rig.warnings, [
      `the game took ${tickMs} ms over a tick of 50, so it cannot keep up with the board`,
    ]);
  });
}

test.serial('what keeps a lost board from coming back is said, once', async (t) => {
  const rig = await connectRig('uno', movingBox);
  const { binding } = rig.emulation;
  rig.board.unplug();
  await rig.emulation.runFor(2000);
  t.deepEqual(rig.warnings, []);
  binding.open = () => Promise.reject(new Error('Cannot lock port'));
  await rig.emulation.runFor(2000);
  t.is(rig.warnings.length, 1);
  t.regex(rig.warnings[0], /the port is busy/);
});
