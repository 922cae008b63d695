import { join, sep } from 'node:path';
import test from 'ava';
import { halCartridge } from '../../../hal/hal-machine.js';
import { parseScript } from '../../../simulator/script/parse.js';
import { performScript } from '../../../simulator/script/perform.js';
import { readScript } from '../../../simulator/script/script-file.js';
import { folderWith } from '../../support/files.js';
import { gameOf } from '../../support/games.js';

const cartridge = halCartridge(
  gameOf((hal) => ({ inspect: () => ({ screen: 'a', seed: hal.seed }) })),
);

function inFolder(files) {
  const folder = folderWith(files);
  const read = () => readScript(join(folder, 'a.play'));
  const run = () => performScript(read(), cartridge);
  return { folder, read, run, failure: (t) => t.throws(run).message.replaceAll(folder + sep, '') };
}

test('repeats nest, and may run no times', (t) => {
  const text =
    'repeat 3 times\n wait 1\n repeat 2\n  press s1\n end\n repeat 0\n  wait 9\n end\nend\nwait 100';
  const script = parseScript(text, 'a.play');
  t.deepEqual([performScript(script, cartridge).ticks, script.leastTicks], [115, 115]);
});

test('a repeat that is unmatched, too deep or too long is refused, with its line', (t) => {
  for (const [text, message] of [
    ['wait 1\nrepeat 2\nwait 1', /^a\.play:2: this "repeat" has no "end"/],
    ['wait 1\nend', /^a\.play:2: this "end" has no "repeat"/],
    ['repeat\nend', /^a\.play:1: the count must be/],
    ['repeat 2\n'.repeat(9), /^a\.play:9: "repeat" is nested over the limit of 8/],
    ['repeat 1000000\nwait 101\nend', /^a\.play:2: the waits add up/],
    [
      'repeat 1000000\nrepeat 1000000\nstick up\nend\nend',
      /^a\.play:3: it would run over the limit/,
    ],
    ['include b.play', /^a\.play:1: the window cannot follow "include"/],
    ['points -1', /^a\.play:1: points must be a number/],
  ]) {
    t.throws(() => parseScript(text, 'a.play'), { message });
  }
});

test('an included file runs in its place, and its paths start from its own folder', (t) => {
  const { run } = inFolder({
    'a.play': 'include parts\\Start.play\nrepeat 2\ninclude "parts/a step.play" # twice\nend',
    'parts/start.play': 'wait 10\ninclude a step.play',
    'parts/a step.play': Buffer.from('\ufeffwait 1\r\n', 'utf16le'),
  });
  t.is(run().ticks, 13);
});

test('an included file says how the run starts, unless the script has; its points are its own', (t) => {
  const start = 'game ironman\nseed 7\npoints 5\nwait 1';
  const { read, run } = inFolder({ 'a.play': 'include b.play', 'b.play': start });
  t.deepEqual([read().game.name, read().points, run().inspect().seed], ['ironman', undefined, 7]);
  const own = inFolder({
    'a.play': 'seed 2\ninclude b.play\ninclude b.play\npoints 3',
    'b.play': start,
  });
  t.deepEqual([own.read().points, own.run().inspect().seed], [3, 2]);
});

test('a fault is placed in the file that has it', (t) => {
  for (const [a, b, message] of [
    ['include b.play', '\nexpect screen b', /^b\.play:2: at tick 0: wanted screen "b"/],
    ['include b.play', 'wiat 1', /^b\.play:1: "wiat" is not a command/],
    ['\ninclude c.play', '', /^a\.play:2: c\.play: cannot read it/],
    ['include b.play', 'include a.play', /^a\.play:1: "b\.play" would include itself/],
    ['repeat 2\ninclude b.play\nend', 'end', /^b\.play:1: this "end" has no "repeat"/],
    [
      'wait 1\ninclude b.play',
      'seed 3',
      /^b\.play:1: "seed" comes too late; give it in the script that/,
    ],
    ['include b.play\n'.repeat(1001), '', /^a\.play:1001: it includes over the limit/],
  ]) {
    t.regex(inFolder({ 'a.play': a, 'b.play': b }).failure(t), message);
  }
});
