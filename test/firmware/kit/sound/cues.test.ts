import test from 'ava';
import { CuePlayer } from '../../../../firmware/kit/sound/cues.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { gameOf } from '../../../support/games.js';

/** The tone and the red LED on each tick, with cues started on the given ticks. */
function listen(cueByTick, ticks) {
  const game = gameOf((hal) => {
    const cues = new CuePlayer(hal);
    return {
      update() {
        if (cueByTick[sim.ticks]) cues.play(cueByTick[sim.ticks]);
        cues.update();
      },
    };
  });
  const sim = new Simulator(game);
  return Array.from({ length: ticks }, () => {
    sim.step();
    return `${sim.tone}${sim.led.red ? ' red' : ''}`;
  });
}

test('each step lasts its ticks, and then all is silent and dark', (t) => {
  const cue = [{ hz: 100, ticks: 2 }, { ticks: 1 }, { hz: 200, led: { red: true }, ticks: 1 }];
  t.deepEqual(listen({ 1: cue }, 6), ['100', '100', '0', '200 red', '0', '0']);
});

test('a new cue cuts off the old one', (t) => {
  t.deepEqual(listen({ 1: [{ hz: 100, ticks: 9 }], 2: [{ hz: 200, ticks: 1 }] }, 3), [
    '100',
    '200',
    '0',
  ]);
});
