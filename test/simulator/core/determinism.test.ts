import test from 'ava';
import ironman from '../../../firmware/games/ironman/index.js';
import { halCartridge } from '../../../hal/hal-machine.js';
import { verifyDeterminism } from '../../../simulator/core/determinism.js';
import { gameOf } from '../../support/games.js';
import { idleFor, logOf, tapOf } from '../../support/samples.js';

const verify = (game, samples = idleFor(200)) =>
  verifyDeterminism(halCartridge(game), logOf(samples));

test('Ironman runs the same with and without drawing', (t) => {
  t.is(verify(ironman, [...idleFor(60), tapOf('stick'), ...idleFor(300)]), undefined);
});

test('a draw() that changes the state is named, with the first tick and the field', (t) => {
  const game = gameOf(() => {
    const foes = [{ x: 0 }];
    let ticks = 0;
    return {
      update: () => void ticks++,
      draw() {
        if (ticks >= 37) foes[0].x++;
      },
      inspect: () => ({ screen: 'test', foes }),
    };
  });
  t.deepEqual(verify(game).split('\n'), [
    'the runs first differ at tick 37: state.foes.0.x is 1 with drawing and 0 without',
    'draw() must change nothing: move that change to update()',
  ]);
});

test('state that inspect() leaves out is found by its picture', (t) => {
  const game = gameOf(() => {
    let [ticks, x] = [0, 0];
    return {
      update: () => void ticks++,
      draw: (lcd) => lcd.drawPixel(ticks >= 91 ? x++ : 0, 0, 1),
    };
  });
  t.regex(verify(game), /^the runs first differ at tick 92: the picture .*\ndraw\(\) must/);
});

test('what differs from run to run is not blamed on drawing', (t) => {
  let runs = 0;
  const game = gameOf((hal) => {
    const hz = 100 + runs++;
    let ticks = 0;
    return { update: () => hal.buzzer.tone(++ticks < 12 ? 0 : hz) };
  });
  t.regex(verify(game), /^the runs first differ at tick 12: tone is .*\n.*new Random\(hal\.seed\)/);
});
