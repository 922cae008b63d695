import test from 'ava';
import ironman from '../../../firmware/games/ironman/index.js';
import { Engine } from '../../../simulator/core/live-run.js';
import { finish } from '../../../simulator/core/logging.js';
import { meterFor } from '../../../simulator/guest/link-meter.js';
import { connectRig, movingBox, testEachBoard } from '../../support/board.js';
import { gameOf } from '../../support/games.js';
import { idleFor, takeOf, tapOf } from '../../support/samples.js';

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

  const request = { ...takeOf(idleFor(rig.machine.ticks)), probes: metering(model) };
  const { linkBytes } = finish(new Engine(movingBox, meterFor).serve(request)).readings;
  const foretoldMean = linkBytes.reduce((sum, bytes) => sum + bytes) / linkBytes.length;
  t.true(Math.abs(sentMean - foretoldMean) < 1, `${sentMean} against ${foretoldMean}`);
});

test('a link panel opened late shows what one open all along would', (t) => {
  const { setup, inputs } = takeOf([...idleFor(60), tapOf('stick'), ...idleFor(80)]);
  const [early, late] = [new Engine(ironman, meterFor), new Engine(ironman, meterFor)];
  const probes = metering('uno');
  finish(early.serve({ setup, inputs: [], probes }));
  const outputs = inputs.map((input) => finish(early.serve({ inputs: [input], probes })));
  finish(late.serve({ setup, inputs, probes: metering(null) }));
  const { linkBytes } = finish(late.serve({ inputs: [], probes })).readings;
  t.is(linkBytes.length, 100);
  t.deepEqual(linkBytes, outputs.at(-1).readings.linkBytes);
});

test('an inspect() that throws spoils the state panel, and not the run', (t) => {
  const game = gameOf(() => ({ inspect: () => JSON.parse('{') }));
  const request = { ...takeOf(idleFor(2)), probes: { wantsState: true, board: null } };
  const { ticks, readings } = finish(new Engine(game).serve(request));
  t.is(ticks, 2);
  t.regex(readings.stateProblem, /inspect\(\) at tick 2/);
});
