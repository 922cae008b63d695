import test from 'ava';
import ironman from '../../../../firmware/games/ironman/index.js';
import { frameColours, frameHash } from '../../../../hal/frame.js';
import { HalMachine } from '../../../../hal/hal-machine.js';
import { decodeGif } from '../../../../simulator/formats/pictures/gif-reader.js';
import { GifRecorder } from '../../../../simulator/formats/pictures/gif-recorder.js';
import { lcdImage } from '../../../../simulator/script/lcd-image.js';
import { gameOf } from '../../../support/games.js';
import { idleFor, logOf, tapOf } from '../../../support/samples.js';

function checkGif(t, game, samples, scale) {
  const gif = new GifRecorder(scale);
  const machine = new HalMachine(game, logOf([]).setup);
  const shots = [];
  for (const sample of samples) {
    machine.tick(sample);
    const frame = machine.frame();
    gif.add(frame);
    const hash = frameHash(frame);
    if (shots.at(-1)?.hash === hash) shots.at(-1).ms += 50;
    else shots.push({ hash, ms: 50, image: lcdImage(frameColours(frame), scale) });
  }
  const { frames, delaysMs } = decodeGif(Buffer.from(gif.end()), 'a.gif');
  t.deepEqual(
    delaysMs,
    shots.map(({ ms }) => ms),
  );
  t.true(frames.every(({ data }, at) => Buffer.compare(data, shots[at].image.data) === 0));
  return frames.length;
}

test('a GIF shows every picture exactly, for as long as the LCD did', (t) => {
  const frames = checkGif(t, ironman, [...idleFor(70), tapOf('stick'), ...idleFor(20)], 2);
  t.true(frames > 20 && frames < 91);
});

test('a change of palette alone is a new frame', (t) => {
  const fade = gameOf(() => {
    let red = 0;
    return {
      update() {
        red += 8;
      },
      draw: (lcd) => lcd.setPalette([red << 16]),
    };
  });
  t.is(checkGif(t, fade, idleFor(4), 1), 4);
});
