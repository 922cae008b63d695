import test from 'ava';
import { MEDALS } from '../../../../firmware/games/ironman/art.js';
import { atMenu, crashWith, dodge, flick, inGame } from '../../../support/ironman.js';
import { rowsOf } from '../../../support/pictures.js';

test('game over shows the final score for exactly 60 ticks, whatever is pressed', (t) => {
  const sim = inGame();
  crashWith(sim, 2);
  t.deepEqual(sim.storage, { scores: [2] });
  for (const button of ['s1', 's2', 'stick']) sim.press(button);
  sim.step(53);
  t.like(sim.state, { screen: 'game-over', score: 2 });
  sim.step();
  t.like(sim.state, { screen: 'menu', cursor: 0 });
  t.deepEqual(sim.state.scores, [2]);
});

test('the history keeps the top three, highest first, and survives a restart', (t) => {
  const sim = atMenu();
  const histories = [0, 10, 2, 2, 1].map((score) => {
    sim.press('stick');
    crashWith(sim, score);
    sim.step(60);
    return sim.state.scores;
  });
  t.deepEqual(histories, [[0], [10, 0], [10, 2, 0], [10, 2, 2], [10, 2, 2]]);
  t.deepEqual(atMenu({ storage: sim.storage }).state.scores, [10, 2, 2]);
});

test('the scoreboard shows the score and the best of earlier rounds, even once that is beaten', (t) => {
  const digitsAt = (sim, y) => rowsOf(sim.pixels, 70, y, 52, 14);
  const sim = inGame({ storage: { scores: [1] } });
  const bestOfOne = digitsAt(sim, 58);
  t.notDeepEqual(digitsAt(sim, 19), bestOfOne);
  dodge(sim, 128);
  t.deepEqual(digitsAt(sim, 19), bestOfOne);
  dodge(sim, 66);
  const scoreOfTwo = digitsAt(sim, 19);
  t.notDeepEqual(scoreOfTwo, bestOfOne);
  t.deepEqual(digitsAt(sim, 58), bestOfOne);

  crashWith(sim, 2);
  sim.step(60);
  sim.press('stick');
  t.deepEqual(digitsAt(sim, 58), scoreOfTwo);
});

test('a score too long for the big digits stays inside its row', (t) => {
  const [huge, none] = [[123456789], [1]].map((scores) => {
    const sim = atMenu({ storage: { scores } });
    flick(sim, 'up');
    sim.press('stick');
    return sim.pixels;
  });
  const changedColumns = [...huge.keys()]
    .filter((at) => huge[at] !== none[at])
    .map((at) => at % 128);
  t.true(Math.min(...changedColumns) > 52 && Math.max(...changedColumns) < 117);
  t.true(changedColumns.length > 100);
});

test('a score of 0 is listed, and wins no medal', (t) => {
  const sim = atMenu({ storage: { scores: [3, 0] } });
  flick(sim, 'up');
  sim.press('stick');
  t.deepEqual(sim.state.scores, [3, 0]);
  t.deepEqual(
    MEDALS.map((medal) => sim.find(medal).length),
    [1, 0, 0],
  );
});
