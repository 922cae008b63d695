import test from 'ava';
import { InputMixer } from '../../../simulator/window/input-mixer.js';

const [LEFT, CENTER, RIGHT] = [0, 8192, 16383];
const stickXs = (mixer, ticks) => Array.from({ length: ticks }, () => mixer.sample().stickX);

function tap(mixer, target) {
  mixer.setSwitch('key', target, true);
  mixer.setSwitch('key', target, false);
}

test('a button tapped between two ticks is seen once', (t) => {
  const mixer = new InputMixer();
  tap(mixer, 's2');
  t.like(mixer.sample(), { held: 0, pressed: 2 });
  t.like(mixer.sample(), { held: 0, pressed: 0 });
});

test('a direction tapped between two ticks deflects the stick for one', (t) => {
  const mixer = new InputMixer();
  tap(mixer, 'up');
  t.deepEqual([mixer.sample().stickY, mixer.sample().stickY], [16383, CENTER]);
});

test('quick taps stay separate deflections', (t) => {
  const mixer = new InputMixer();
  for (const direction of ['left', 'left', 'right']) tap(mixer, direction);
  t.deepEqual(stickXs(mixer, 7), [LEFT, CENTER, LEFT, CENTER, RIGHT, CENTER, CENTER]);
});

test('the later of two opposite keys wins, by way of the centre', (t) => {
  const mixer = new InputMixer();
  mixer.setSwitch('a', 'left', true);
  t.deepEqual(stickXs(mixer, 2), [LEFT, LEFT]);
  mixer.setSwitch('d', 'right', true);
  t.deepEqual(stickXs(mixer, 3), [CENTER, RIGHT, RIGHT]);
  mixer.setSwitch('d', 'right', false);
  t.deepEqual(stickXs(mixer, 2), [CENTER, LEFT]);
});

test('letting go on one device does not undo a hold on another', (t) => {
  const mixer = new InputMixer();
  for (const [source, target] of [
    ['1', 's1'],
    ['pad.9', 's1'],
    ['a', 'left'],
    ['pad.14', 'left'],
  ]) {
    mixer.setSwitch(source, target, true);
  }
  mixer.sample();
  mixer.setSwitch('pad.9', 's1', false);
  mixer.setSwitch('pad.14', 'left', false);
  mixer.setAnalogue('pad', 0.2, 0.5);
  t.like(mixer.sample(), { held: 1, pressed: 0, stickX: LEFT, stickY: 12288 });
});

test('an analogue flick between two ticks is seen once, and a release at once', (t) => {
  const mixer = new InputMixer();
  mixer.setAnalogue('finger', 1, 0);
  mixer.setAnalogue('finger', 0, 0);
  t.deepEqual(stickXs(mixer, 2), [RIGHT, CENTER]);
  mixer.setAnalogue('finger', -1, 0);
  mixer.sample();
  mixer.setAnalogue('finger', -0.9, 0);
  mixer.setAnalogue('finger', 0, 0);
  t.deepEqual(stickXs(mixer, 1), [CENTER]);
});

test('releaseAll lets go of everything', (t) => {
  const mixer = new InputMixer();
  const idle = mixer.sample();
  mixer.setSwitch('a', 'left', true);
  mixer.setSwitch('1', 's1', true);
  mixer.setAnalogue('finger', 0, 1);
  mixer.movePointer(5, 5, true);
  mixer.sample();
  mixer.releaseAll();
  t.deepEqual(mixer.sample(), idle);
});
