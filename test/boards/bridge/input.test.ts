import test from 'ava';
import { LinkStats } from '../../../boards/bridge/link-stats.js';
import { StickCalibration } from '../../../boards/bridge/stick-calibration.js';
import { ticksBetween } from '../../../boards/bridge/ticks.js';
import { IDLE_INPUT } from '../../../hal/input-sample.js';
import { connectRig, movingBox } from '../../support/board.js';

function calibrated(readings, mounting = {}) {
  const calibration = new StickCalibration(mounting);
  for (const [stickX, stickY] of readings) calibration.addReading({ stickX, stickY });
  return (stickX, stickY) => {
    const sample = calibration.correct({ stickX, stickY });
    return [sample.stickX, sample.stickY];
  };
}

const restingAt = (x, y) => [
  [x - 40, y],
  [x + 40, y],
  [x, y + 25],
  [x, y - 25],
];

test('where the stick rests becomes 8192, and both ends stay where they are', (t) => {
  const read = calibrated(restingAt(7000, 9500));
  t.deepEqual(read(7000, 9500), [8192, 8192]);
  t.deepEqual(read(0, 16383), [0, 16383]);
  t.deepEqual(read(3500, 4750), [4096, 4096]);
});

test('a stick that is held, moving or asked for raw is left as it reads', (t) => {
  const moving = [7000, 7400, 7800, 8200].map((x) => [x, 8192]);
  t.deepEqual(calibrated(restingAt(2000, 9000))(7000, 9500), [7000, 9500]);
  t.deepEqual(calibrated(moving)(7000, 9500), [7000, 9500]);
  t.deepEqual(calibrated(restingAt(7000, 9500), { isRaw: true })(7000, 9500), [7000, 9500]);
});

test('axes are swapped and then flipped, and the centre stays the centre', (t) => {
  const rest = restingAt(7000, 9500);
  t.deepEqual(calibrated(rest, { flipX: true })(0, 16383), [16383, 16383]);
  t.deepEqual(calibrated(rest, { flipY: true })(0, 16383), [0, 0]);
  t.deepEqual(calibrated(rest, { swap: true, flipX: true })(7000, 16383), [0, 8192]);
});

test("a board's off-centre stick reaches the game centred, after a reset with it held too", async (t) => {
  const prepare = (board) => Object.assign(board, { stickX: 6900, stickY: 9100 });
  const rig = await connectRig('msp432', movingBox, { prepare });
  t.deepEqual(rig.connections[0].centre, { stickX: 6900, stickY: 9100 });
  rig.board.stickX = 8000;
  rig.board.reset();
  await rig.until(() => rig.connections.length === 2);
  rig.board.stickX = 6900;
  await rig.runTicks(1);
  t.deepEqual(rig.samples, [IDLE_INPUT]);
});

test('lost reports become ticks with the last input, and their presses are kept', (t) => {
  const last = { tick: 254, stickX: 1, stickY: 2, held: 4, pressCounts: [255, 7, 9] };
  const report = { tick: 1, stickX: 3, stickY: 4, held: 0, pressCounts: [1, 8, 9] };
  t.like(ticksBetween(last, report), [
    { stickX: 1, held: 4, pressed: 0 },
    { stickX: 1, held: 4, pressed: 1 },
    { stickX: 3, held: 0, pressed: 3 },
  ]);
  t.is(ticksBetween(last, report).length, 3);
  t.deepEqual(ticksBetween(report, report), []);
});

test('link figures: the mean, the 99th percentile, and a redrawn frame counted once', (t) => {
  const stats = new LinkStats();
  t.like(stats.summary, { framesShown: 0, bytesMean: 0, bytesP99: 0 });
  for (let frame = 1; frame <= 200; frame++) stats.countShown(frame, 201 - frame);
  stats.countShown(200, 9000);
  t.like(stats.summary, { framesShown: 200, bytesMean: 100.5, bytesP99: 198 });
});

test('a value that came from an Uno comes through an emulated one unchanged', async (t) => {
  const rig = await connectRig('uno', movingBox);
  for (const [stickX, stickY] of [
    [9000, 3001],
    [17, 16300],
    [8100, 12345],
  ]) {
    rig.board.applyInput({ ...IDLE_INPUT, stickX, stickY });
    await rig.runTicks(1);
    const recorded = rig.samples.at(-1);
    t.true(Math.abs(recorded.stickX - stickX) <= 9 && Math.abs(recorded.stickY - stickY) <= 9);
    rig.board.applyInput(recorded);
    await rig.runTicks(1);
    t.deepEqual(rig.samples.at(-1), recorded);
  }
});
