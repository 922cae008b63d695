// All that runs a program must work on any cartridge. This one is no HAL game, and draws RGB565.

import test from 'ava';
import { LCD_PIXELS } from '../../../hal/constants.js';
import { frameHash } from '../../../hal/frame.js';
import { toRgb565 } from '../../../hal/palette.js';
import { verifyDeterminism } from '../../../simulator/core/determinism.js';
import { Runner, replay } from '../../../simulator/core/runner.js';
import { Timeline } from '../../../simulator/core/timeline.js';
import { decodeGif } from '../../../simulator/formats/pictures/gif-reader.js';
import { parseScript } from '../../../simulator/script/parse.js';
import { performScript } from '../../../simulator/script/perform.js';
import { recordingOf } from '../../../simulator/script/recording.js';
import { testScript } from '../../../simulator/script/test-writer.js';
import { createWorkbenchService } from '../../../simulator/window/worker/jobs.js';
import { idleFor, logOf, stickAt, tapOf } from '../../support/samples.js';

/** It adds up the stick's readings, and shows a ramp of this many colours that moves with the sum. */
const chip = (colours = 200) => ({
  name: 'chip',
  boot({ storage }) {
    let sum = 0;
    return {
      ticks: 0,
      led: { red: false, green: false, blue: false },
      toneHz: 0,
      stored: storage,
      storageWrites: 0,
      tick({ stickX, pressed }) {
        this.ticks++;
        sum += stickX + 1;
        if (pressed) [this.stored, this.storageWrites] = [sum, this.storageWrites + 1];
      },
      frame: () => ({
        pixels: Uint16Array.from({ length: LCD_PIXELS }, (_, at) => ((at + sum) % colours) * 4),
      }),
      inspect: () => ({ sum }),
    };
  },
});

const MOVES = [stickAt('left'), tapOf('s1'), ...idleFor(2), stickAt('right')];

test('a script is run, recorded with its faults and resets, and replayed to the same frame', (t) => {
  const logs = [];
  const script = parseScript('wait 3\npress s1\nreset 9\nstick left\nwait until sum > 0', 'a.play');
  const played = performScript(script, chip(), { logs, faults: ['noise'] });
  const recording = recordingOf({ game: 'chip' }, logs, frameHash(played.frame()));
  const replayed = performScript(parseScript(recording, 'b.play'), chip());
  t.deepEqual([replayed.inspect(), replayed.stored], [played.inspect(), played.stored]);
  t.is(frameHash(replayed.frame()), frameHash(played.frame()));
  t.not(played.stored, null);
  t.is(verifyDeterminism(chip(), logs[0]), undefined);
});

test('the same faults are injected whether or not the input is kept, and on a timeline', (t) => {
  const { setup } = logOf([]);
  const faults = ['noise', 'off-centre', 'chatter'];
  const samples = [{ ...tapOf('s1'), held: 1 }, ...MOVES];
  const logs = [];
  const kept = new Runner(chip(), setup, { faults, logs }).run(samples);
  const unkept = new Runner(chip(), setup, { faults }).run(samples);
  t.deepEqual([unkept.inspect(), unkept.stored], [kept.inspect(), kept.stored]);
  t.notDeepEqual(kept.inspect(), replay(chip(), logOf(samples)).inspect());

  const { timeline } = timelineOf(chip(), faults);
  for (const sample of samples) timeline.dispatch({ kind: 'tick', sample });
  t.deepEqual(timeline.logSoFar, logs[0]);
});

function timelineOf(cartridge, faults = []) {
  const service = createWorkbenchService(cartridge);
  const views = [];
  const timeline = new Timeline({
    game: { send: (request, onReply) => onReply({ readout: service.run(request) }), end() {} },
    storage: null,
    nextSeed: () => 1,
    faults,
    onEvent() {},
    show: (view) => views.push(view),
  });
  return { timeline, views };
}

test('a timeline rewinds it, with the panels open', (t) => {
  const { timeline, views } = timelineOf(chip());
  timeline.dispatch({ kind: 'probe', probes: { wantsState: true, board: 'uno' } });
  for (const sample of MOVES) timeline.dispatch({ kind: 'tick', sample });
  timeline.dispatch({ kind: 'seek', ticks: 2 });
  t.deepEqual(views.at(-1).frame, views.find(({ status }) => status.ticks === 2).frame);
  t.like(views.at(-1).status, { palette: [], readings: { state: { sum: 8194 }, linkBytes: [] } });
});

test('a test is saved from it though its state has no screen, and passes', (t) => {
  const service = createWorkbenchService(chip());
  const text = testScript({ game: './chip' }, service.writeTest(logOf(MOVES), false).body);
  t.regex(text, /\nexpect sum 40964\nfinal frame/);
  t.like(service.testScript({ file: 'a.play', text, builtInGames: [] }), { hasPassed: true });
});

for (const [colours, keptBits] of [
  [200, 0xffff],
  [LCD_PIXELS, 0xe718],
]) {
  test(`a GIF of ${colours} colours keeps at least the bits ${keptBits.toString(2)}`, (t) => {
    const gif = createWorkbenchService(chip(colours)).gif(logOf(MOVES), 'a.gif');
    const { data } = decodeGif(Buffer.from(gif), 'a.gif').frames.at(-1);
    const shown = (at) =>
      Buffer.from(data.buffer).readUIntBE(12 * (384 * (at >> 7) + (at & 127)), 3);
    const { pixels } = replay(chip(colours), logOf(MOVES)).frame();
    t.true(pixels.every((colour, at) => ((toRgb565(shown(at)) ^ colour) & keptBits) === 0));
  });
}
