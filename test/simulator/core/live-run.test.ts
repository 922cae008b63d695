import test from 'ava';
import ironman from '../../../firmware/games/ironman/index.js';
import { halCartridge } from '../../../hal/hal-machine.js';
import { LiveRun } from '../../../simulator/core/live-run.js';
import { EncodingMeter } from '../../../simulator/guest/link-meter.js';
import { connectRig, movingBox, testEachBoard } from '../../support/board.js';
import { gameOf } from '../../support/games.js';
import { idleFor, logOf, tapOf } from '../../support/samples.js';

const liveRunOf = (game) => new LiveRun(halCartridge(game), new EncodingMeter());
const metering = (board) => ({ wantsState: false, board });

testEachBoard('the link panel foretells what the board is sent', async (t, model) => {
  const rig = await connectRig(model, movingBox);
  await rig.runTicks(20);
  await rig.drain();
  const sentSoFar = () => rig.link.bytesMean * rig.link.framesShown;
  const [bytesBefore, ticksBefore] = [sentSoFar(), rig.machine.ticks];
  await rig.runTicks(100);
  await rig.drain();
  const sentMean = (sentSoFar() - bytesBefore) / (rig.machine.ticks - ticksBefore);

  const request = { ...logOf(idleFor(rig.machine.ticks)), probes: metering(model) };
  const { linkBytes } = liveRunOf(movingBox).run(request).readings;
  const foretoldMean = linkBytes.reduce((sum, bytes) => sum + bytes) / linkBytes.length;
  t.true(Math.abs(sentMean - foretoldMean) < 1, `${sentMean} against ${foretoldMean}`);
});

test('a link panel opened late shows what one open all along would', (t) => {
  const { setup, inputs } = logOf([...idleFor(60), tapOf('stick'), ...idleFor(80)]);
  const [early, late] = [liveRunOf(ironman), liveRunOf(ironman)];
  const probes = metering('uno');
  early.run({ setup, inputs: [], probes });
  const outputs = inputs.map((input) => early.run({ inputs: [input], probes }));
  late.run({ setup, inputs: [], probes: metering(null) });
  for (const input of inputs) late.run({ inputs: [input], probes: metering(null) });
  const { linkBytes } = late.run({ inputs: [], probes }).readings;
  t.is(linkBytes.length, 100);
  t.deepEqual(linkBytes, outputs.at(-1).readings.linkBytes);
});

test('an inspect() that throws spoils the state panel, and not the run', (t) => {
  const game = gameOf(() => ({ inspect: () => JSON.parse('{') }));
  const request = { ...logOf(idleFor(2)), probes: { wantsState: true, board: null } };
  const { ticks, readings } = liveRunOf(game).run(request);
  t.is(ticks, 2);
  t.regex(readings.stateProblem, /inspect\(\) at tick 2/);
});

test('opening the link panel draws no frame again, and a seek under it cannot stop the game', (t) => {
  const drawn = [];
  const game = gameOf(() => {
    let ticks = 0;
    return {
      update: () => ticks++,
      draw() {
        if (drawn.push(ticks) > 0 && ticks === 4) throw new Error('bad frame');
      },
    };
  });
  const live = liveRunOf(game);
  const log = logOf(idleFor(9));
  live.run({ ...log, probes: metering(null) });
  live.run({ inputs: [], probes: metering('uno') });
  t.deepEqual(drawn, [9]);
  t.like(live.run({ ...log, probes: metering('uno') }), {
    ticks: 9,
    readings: { linkBytes: [0, 0, 0, 0] },
  });
});
