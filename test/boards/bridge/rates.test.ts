import test from 'ava';
import { RatePolicy } from '../../../boards/bridge/rate-policy.js';
import { connectRig, noise, startRig, testEachBoard } from '../../support/board.js';

const FAST = { msp432: 921600, uno: 500000 };
/** About 1,100 bytes a frame: twice what 115200 baud carries. */
const busy = noise(16);

/** Damages what `spoil` picks, but only above 115200 baud. */
const whenFast = (spoil) => (board) => {
  let count = 0;
  board.cable.tamper = (byte, direction) =>
    board.cable.hostBaud > 115200 && spoil(direction, count++) ? [] : [byte];
};

testEachBoard(
  'dropped frames bring the faster rate, with no tick or packet lost',
  async (t, model) => {
    const rig = await connectRig(model, busy);
    t.is(rig.link.baud, 115200);
    const startMs = rig.emulation.nowMs();
    await rig.until(() => rig.link.baud === FAST[model], 2000);
    await rig.drain();
    const before = rig.link;
    await rig.runTicks(30);
    await rig.drain();
    t.like(rig.link, {
      baud: FAST[model],
      framesShown: before.framesShown + 30,
      overruns: 0,
      resyncs: 0,
    });
    t.is(rig.samples.length, Math.floor((rig.emulation.nowMs() - startMs) / 50));
    t.is(rig.wrongPixels(), 0);
  },
);

const TROUBLES = {
  'lost bytes': whenFast((direction, count) => direction === 'to board' && count % 400 === 0),
  'damaged reports': whenFast((direction, count) => direction === 'to host' && count % 41 === 0),
  'nothing reaching the board': whenFast((direction) => direction === 'to board'),
  'nothing reaching the host': whenFast((direction) => direction === 'to host'),
  'late reports': (board) => {
    board.cable.batchMs = (baud) => (baud > 115200 ? 130 : 1);
  },
  'a rate that the system refuses': (_, { binding }) => {
    const open = binding.open.bind(binding);
    binding.open = async (options) =>
      Object.assign(await open(options), { update: () => Promise.reject(new Error('EINVAL')) });
  },
};

for (const [trouble, prepare] of Object.entries(TROUBLES)) {
  testEachBoard(`it falls back from ${trouble}, and stays back`, async (t, model) => {
    const rig = await connectRig(model, busy, { prepare });
    const startMs = rig.emulation.nowMs();
    await rig.until(() => rig.board.chip.baud > 200000, 2000);
    await rig.until(() => rig.board.chip.baud < 200000 && rig.link.baud === 115200, 3000);
    await rig.runTicks(40);
    await rig.drain();
    t.like({ ...rig.link, wrong: rig.wrongPixels() }, { baud: 115200, wrong: 0 });
    t.deepEqual(rig.losses, []);
    t.true(Math.abs(rig.samples.length - (rig.emulation.nowMs() - startMs) / 50) <= 1);
  });
}

test.serial('a pinned rate stays through errors', async (t) => {
  const rig = await connectRig('uno', busy, { baud: 500000, prepare: TROUBLES['damaged reports'] });
  await rig.runTicks(60);
  t.is(rig.link.baud, 500000);
});

test.serial('a pinned rate that does not work, or that the board lacks, is an error', async (t) => {
  const prepare = whenFast(() => true);
  await t.throwsAsync(connectRig('uno', busy, { baud: 500000, prepare }), {
    message: /does not work at 500000 baud; choose a lower rate, or leave out --baud/,
  });
  const rig = await startRig('uno', busy, { baud: 921600 });
  await t.throwsAsync(rig.emulation.finish(rig.running), {
    message: /the uno has no rate of 921600 baud; use one of: 9600, .*, 1000000$/,
  });
});

function play(policy, ticks, isDrop) {
  for (let tick = 0; tick < ticks; tick++) {
    policy.countTick();
    if (isDrop(tick)) policy.countDrop();
  }
  return policy.wantedBaud;
}

test('changes of screen do not bring the faster rate; steady or endless drops do', (t) => {
  const after = (isDrop) => play(new RatePolicy(921600), 200, isDrop);
  t.is(
    after((tick) => tick < 14),
    115200,
  );
  t.is(
    after((tick) => tick % 30 < 4),
    115200,
  );
  t.is(
    after((tick) => tick % 5 === 0),
    921600,
  );
  t.is(
    after(() => true),
    921600,
  );
  t.is(
    play(new RatePolicy(undefined), 200, () => true),
    115200,
    'a board with one rate',
  );
});

test('the faster rate is tried again after 30 s, and then after 60', (t) => {
  const policy = new RatePolicy(921600);
  play(policy, 30, () => true);
  for (const restTicks of [600, 1200]) {
    policy.fallBack();
    t.is(
      play(policy, restTicks - 1, () => true),
      115200,
    );
    t.is(
      play(policy, 1, () => true),
      921600,
    );
  }
});
