import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import fc from 'fast-check';
import { IDLE_INPUT } from '../../../hal/input-sample.js';
import { packInput } from '../../../simulator/core/input-log.js';
import { recordingOf } from '../../../simulator/script/recording.js';
import { RecordingFile } from '../../../simulator/script/recording-file.js';
import { folderWith } from '../../support/files.js';
import { stickAt, tapOf } from '../../support/samples.js';

const FRAME = '0123abcd';
const folder = folderWith();

/** Gives a recording the events of a timeline, and keeps what the whole file should then say. */
function startRecording(name) {
  const file = join(folder, name);
  const target = { game: 'test', level: './é.json', levelHash: '00000000' };
  const recording = new RecordingFile(
    file,
    () => target,
    null,
    () => {},
  );
  const logs = [];
  let ticks = 0;
  const player = {
    file,
    target,
    write: () => recording.write(),
    reset(seed) {
      logs.at(-1)?.inputs.splice(ticks);
      logs.push({ setup: { seed, storage: null }, inputs: [] });
      ticks = 0;
      recording.add({ seed, ticks, frame: FRAME });
    },
    tick(sample) {
      logs.at(-1).inputs.splice(ticks++, Infinity, packInput(sample));
      recording.add({ ticks, sample, frame: FRAME });
    },
    seek(place) {
      ticks = place % (logs.at(-1).inputs.length + 1);
      recording.add({ ticks, frame: FRAME });
    },
    wanted() {
      const last = { ...logs.at(-1), inputs: logs.at(-1).inputs.slice(0, ticks) };
      return recordingOf(target, [...logs.slice(0, -1), last], FRAME);
    },
  };
  player.reset(1);
  player.tick(IDLE_INPUT);
  return player;
}

test('after any play, rewinds and resets, each write leaves what a whole rewrite would', (t) => {
  const sample = fc.constantFrom(IDLE_INPUT, IDLE_INPUT, stickAt('left'), tapOf('s1'));
  const step = fc.oneof(
    { weight: 12, arbitrary: fc.tuple(fc.constant('tick'), sample) },
    { weight: 4, arbitrary: fc.constant(['write']) },
    { weight: 2, arbitrary: fc.tuple(fc.constant('seek'), fc.nat()) },
    fc.tuple(fc.constant('reset'), fc.nat(9)),
  );
  const property = fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
    const player = startRecording('any.play');
    for (const [name, value] of [...steps, ['write']]) {
      player[name](value);
      if (name === 'write') t.is(readFileSync(player.file, 'utf8'), player.wanted());
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a later write leaves the start of the file alone', (t) => {
  const player = startRecording('long.play');
  player.write();
  writeFileSync(player.file, '!', { flag: 'r+' });
  player.tick(tapOf('s1'));
  player.write();
  t.is(readFileSync(player.file, 'utf8'), `!${player.wanted().slice(1)}`);
});

test('it is written whole again if it was deleted or cut, or its level has changed', (t) => {
  const player = startRecording('changed.play');
  for (const change of [
    () => rmSync(player.file),
    () => writeFileSync(player.file, '# mine'),
    () => Object.assign(player.target, { levelHash: '11111111' }),
  ]) {
    player.write();
    change();
    player.tick(tapOf('s1'));
    player.write();
    t.is(readFileSync(player.file, 'utf8'), player.wanted());
  }
});

test('it stops growing at the size that can be read back', (t) => {
  const player = startRecording('huge.play');
  player.write();
  const { size } = statSync(player.file);
  for (let tick = 0; tick < 420_000; tick++) {
    const place = 100 + (tick % 2);
    player.tick({
      stickX: 10_000 + place,
      stickY: 10_000,
      held: 0,
      pressed: 15,
      pointerX: place,
      pointerY: 100,
    });
  }
  t.throws(() => player.write(), { message: /huge\.play: a play script has a limit of 32 MiB/ });
  t.is(statSync(player.file).size, size);
});
