import { readFileSync } from 'node:fs';
import test from 'ava';
import mission from '../../../../firmware/games/mission/index.js';
import { BUILT_IN_LEVELS, formerOf } from '../../../../firmware/games/mission/levels.js';
import { Simulator } from '../../../../simulator/core/simulator.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { inMission, levelOf } from '../../../support/mission.js';
import {
  floatingScenery,
  stepsIntoPits,
  strandedEnemies,
  sweepPits,
} from '../../../support/mission-survey.js';
import { flick } from '../../../support/ui.js';

const savedIn = (folder) =>
  JSON.parse(readFileSync(packageFile('test/fixtures/saves', folder, 'mission.json'), 'utf8')).data;

/** A jump from this far before the edge must do. At a run, 100 units is a second, and a late jump adds 14. */
const leastUnits = ({ direction, isRunning }) => {
  const [onward, back] = isRunning ? [80, 50] : [64, 32];
  return direction > 0 ? onward : back;
};

function unfairPits(level) {
  const isFair = ({ windows, first, last, ...how }) =>
    windows.length === 1 &&
    windows[0][0] >= Math.min(leastUnits(how), first) &&
    windows[0][1] === last;
  const unfair = sweepPits(level).filter((sweep) => !isFair(sweep));
  return [
    ...new Set(unfair.map(({ column, direction }) => `${column}${direction > 0 ? '>' : '<'}`)),
  ];
}

for (const level of BUILT_IN_LEVELS) {
  test(`${level.name}: each pit has one wide window of take-offs, up to its edge, and no step leads into one`, (t) => {
    t.deepEqual([unfairPits(level), stepsIntoPits(level)], [[], []]);
  });

  test(`${level.name}: one can get to every enemy and back, and no scenery floats`, (t) => {
    t.deepEqual([strandedEnemies(level), floatingScenery(level)], [[], []]);
  });
}

test('the survey finds what was wrong with the levels, and an enemy out of reach', (t) => {
  const former = formerOf(BUILT_IN_LEVELS[0]);
  t.deepEqual([unfairPits(former), floatingScenery(former)], [['30>', '34<', '53<'], [[52, 8]]]);
  t.deepEqual(stepsIntoPits(formerOf(BUILT_IN_LEVELS[1])), [[27, 7]]);
  const high = levelOf('....E', '...##', ...Array(3).fill('.....'), 'P.E..', '#####');
  t.like(strandedEnemies(high), [{ x: 128 }]);
});

test('the bests of a save from before the mending stand, and open the same levels', (t) => {
  function bestsAsPlayed(storage) {
    return BUILT_IN_LEVELS.map((_, row) => {
      const sim = new Simulator(mission, { storage });
      flick(sim, 'down');
      sim.press('stick');
      while (sim.state.cursor !== row) flick(sim, 'down');
      sim.press('stick');
      t.deepEqual(sim.storage, storage);
      return sim.state.screen === 'game' ? sim.state.bestMs : 'locked';
    });
  }
  t.deepEqual(bestsAsPlayed(savedIn('version-1')), [26_700, null, 'locked']);
  t.deepEqual(bestsAsPlayed(savedIn('version-1-mission')), [26_700, 34_700, 34_700]);
});

test("a copy of a level's file has its best too, and by rules 1 its former tiles; an edited one has neither", (t) => {
  const storage = savedIn('version-1');
  const copy = structuredClone(BUILT_IN_LEVELS[0]);
  const edited = { ...copy, enemies: copy.enemies.slice(1) };
  t.deepEqual(
    [copy, edited].map((level) => inMission(level, { storage }).state.bestMs),
    [26_700, null],
  );
  function survivesTheBridge(level, rules) {
    const sim = inMission(level, { rules });
    sim.stick('right');
    for (const jumpX of [300, 560, 950]) {
      while (sim.state.player.x < jumpX && sim.ticks < 400) sim.step();
      sim.press('s2');
    }
    sim.step(45);
    return sim.state.player.y <= 256;
  }
  t.deepEqual(
    [survivesTheBridge(copy, 1), survivesTheBridge(copy, 2), survivesTheBridge(edited, 1)],
    [false, true, true],
  );
});

test("no jump is lost on the way down Dry Canyon's steps to its first pit", (t) => {
  const canyon = BUILT_IN_LEVELS[1];
  const level = {
    ...canyon,
    player: { ...canyon.player, x: 930, y: 192 },
    enemies: canyon.enemies.slice(-1),
  };
  const outcomes = (rules) =>
    Array.from({ length: 24 }, (_, at) => {
      const sim = inMission(level, { rules });
      sim.stick('left');
      sim.step(18 + at);
      sim.press('s2');
      sim.step(60);
      return sim.state.player.y <= 256 ? 'o' : 'x';
    }).join('');
  t.regex(outcomes(2), /^o{20,}x*$/);
  t.regex(outcomes(1), /ox+o/);
});
