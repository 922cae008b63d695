// Each of GAL's conditions and actions, in each world.

import test from 'ava';
import { automatonOf } from '../../../support/gal.js';
import { allOf, kindsAt, questOf, run, scriptOf } from '../../../support/two-worlds.js';

const placeOf = ({ player: { x, y } }) => [x, y];
const carried = ({ player }) => [player.hand?.name, ...player.bag.map(({ name }) => name)];

for (const world of ['land', 'cave']) {
  /** One row on a floor of rock, which is the same place in either world. */
  const onRow = (row, automata, more = {}) =>
    questOf({ [world]: ['.'.repeat(row.length), row, '#'.repeat(row.length)], automata, ...more });
  const after = (row, ...steps) => run(onRow(row, { player: scriptOf(...steps) }), 150);

  test(`${world}: every condition holds when it should, and sees across the wrap-around`, (t) => {
    const holds = (condition) =>
      run(
        onRow('Po.H^*A.....~s', { player: automatonOf(`${condition} ? : (Yes)`) }, { keys: ['k'] }),
        1,
      ).player.state === 'Yes';
    const truths =
      'True Key(k) MyDir(E) Cell(F,P) Cell(W,A) Cell(B,K) Cell(W,J,2) Cell(E,G,3) Cell(E,D,4) Cell(E,I,5) Cell(E,U,6) Cell(S,O) Cell(N,V) Cell(E,_) Cell(H,A,2) Closest(A,W) Closest(P,F) Got(Power,6) GotPower';
    const lies =
      'Key(j) MyDir(W) Cell(E,A) Cell(W,V) Cell(W,T) Cell(E,G,2) Cell(N,_) Cell(H,_) Cell(H,@) Cell(H,G,2) Cell(E,Q) Closest(A,E) Closest(M) Closest(C) Got(Power,7) GotStuff Got(P)';
    t.deepEqual(
      truths.split(' ').filter((each) => !holds(each)),
      [],
    );
    t.deepEqual(lies.split(' ').filter(holds), []);
  });

  test(`${world}: a radius that is written out may be beyond sight`, (t) => {
    const holds = (condition) =>
      run(onRow('P........s..........', { player: automatonOf(`${condition} ? : (Yes)`) }), 1)
        .player.state === 'Yes';
    t.deepEqual(['Cell(H,A,9)', 'Cell(H,A,8)', 'Cell(H,@,9)', 'Closest(A)'].map(holds), [
      true,
      false,
      false,
      false,
    ]);
  });

  test(`${world}: sides and dialects decide what a category is`, (t) => {
    const sees = (category, dialect) =>
      run(
        onRow('.sP.', { slime: automatonOf(`Cell(E,${category}) ? : (Yes)`) }, { dialect }),
        1,
      ).world.torus.at(1, 1)[0].state === 'Yes';
    t.deepEqual(
      [...'A@#TP'].map((category) => sees(category, 'Course')),
      [true, true, true, false, false],
    );
    t.true(sees('P', 'Kusinta'));
  });

  test(`${world}: Move and Turn go across the wrap-around, and not into a wall or a creature`, (t) => {
    t.deepEqual(placeOf(after('P....', 'Move(W)', 'Move')), [3, 1]);
    t.deepEqual(placeOf(after('sP#..', 'Move', 'Turn(B)', 'Move')), [1, 1]);
    t.like(after('.P...', 'Move(B)').player, { x: 0, facing: { x: 1, y: 0 } });
    t.deepEqual(after('.P...', 'Turn').player.facing, { x: 0, y: 1 });
  });

  test(`${world}: Hit wounds an adversary of the category, and Protect turns a blow`, (t) => {
    t.is(allOf(after('Ps..', 'Hit'), 'slime')[0].health, 1);
    t.is(allOf(after('Ps..', 'Hit(F, T)', 'Hit(W)'), 'slime')[0].health, 2);
    t.deepEqual(allOf(after('Ps..', 'Hit', 'Hit'), 'slime'), []);
    const struck = (step) =>
      run(onRow('sP..', { player: scriptOf(step), slime: scriptOf('Wait(3)', 'Hit') }), 30).player
        .health;
    t.deepEqual(['Protect', 'Wait'].map(struck), [6, 5]);
  });

  test(`${world}: Pick, Store, Get and Throw move things between ground, hand and bag`, (t) => {
    t.deepEqual(carried(after('hPo..', 'Pick', 'Pick(W)')), ['stone']);
    t.deepEqual(carried(after('*Po..', 'Pick', 'Store', 'Pick(W)')), ['gem', 'stone']);
    t.deepEqual(carried(after('*Po..', 'Pick', 'Store', 'Pick(W)', 'Get')), ['stone', 'gem']);
    t.deepEqual(kindsAt(after('*P...', 'Pick(W)', 'Throw'), 2, 1), ['gem']);
    const steps = Array(6).fill(['Pick', 'Store', 'Move']).flat();
    t.is(carried(after('Poooooo.', ...steps)).length, 5);
    t.deepEqual(carried(after('Pooooo*.', ...steps)), ['gem', 'stone', 'stone', 'stone', 'stone']);
  });

  test(`${world}: a thrown stone flies by its own automaton, wounds, and lands`, (t) => {
    const thrown = automatonOf('Cell(H,A) ? Hit(H) : () | True ? Move : (S0)');
    const quest = run(onRow('Po..s.....', { player: scriptOf('Pick', 'Throw'), thrown }), 60);
    t.deepEqual([allOf(quest, 'slime'), kindsAt(quest, 4, 1)], [[], ['stone']]);
  });

  test(`${world}: Egg makes one of a kind, or for Kusinta a shot, and is bounded`, (t) => {
    t.deepEqual(kindsAt(run(onRow('Ps..', { slime: scriptOf('Egg') }), 5), 2, 1), ['slime']);
    t.is(
      allOf(run(onRow('Ps..', { slime: scriptOf('Egg') }, { dialect: 'Kusinta' }), 5), 'arrow')
        .length,
      1,
    );
    const stone = automatonOf('True ? Egg; Egg(W) : (S0)');
    t.is(allOf(run(onRow('P.o.....', { stone }), 900), 'stone').length, 13);
  });

  test(`${world}: Explode ends one and wounds those beside it, and () only ends it`, (t) => {
    const left = (slime) => {
      const quest = run(onRow('Ps..', { slime }), 5);
      return [allOf(quest, 'slime').length, quest.player.health];
    };
    t.deepEqual([scriptOf('Explode'), automatonOf('True ? : ()')].map(left), [
      [0, 5],
      [0, 6],
    ]);
  });

  test(`${world}: Wait takes time, Add and Rest change power, and none left is a loss`, (t) => {
    const waiting = onRow('P...', { player: scriptOf('Wait(9)', 'Move') });
    t.deepEqual([run(waiting, 9).player.x, run(waiting, 1).player.x], [0, 1]);
    t.is(after('P...', 'Add(Power,-3)', 'Rest').player.health, 4);
    t.is(after('P...', 'Add(Power,9)').player.health, 6);
    t.is(after('P...', 'Add(Power,-9)').outcome, 'lost');
  });

  test(`${world}: Pop offers a gem, eats a heart or shoots, and Wizz leaves a track`, (t) => {
    t.is(after('*PA..', 'Pick(W)', 'Store', 'Pop').outcome, 'won');
    t.is(after('*P.A.', 'Pick(W)', 'Pop').outcome, undefined);
    t.like(after('Ph..', 'Pick', 'Add(Power,-3)', 'Pop').player, { health: 5, hand: undefined });
    t.is(allOf(run(onRow('Ps..', { slime: scriptOf('Pop') }), 5), 'arrow').length, 1);
    t.deepEqual(kindsAt(after('P...', 'Wizz', 'Move'), 0, 1), ['track']);
  });
}

const play = (world, rows, ...steps) =>
  run(questOf({ [world]: rows, automata: { player: scriptOf(...steps) } }), 150);

test('land: one walks north and south, water stops a walk, and Jump hops a cell but not a wall', (t) => {
  t.deepEqual(placeOf(play('land', ['P..', '...', '...'], 'Move(N)', 'Move(NE)')), [1, 1]);
  t.deepEqual(placeOf(play('land', ['P~...'], 'Move')), [0, 0]);
  t.deepEqual(placeOf(play('land', ['P~...'], 'Jump')), [2, 0]);
  t.deepEqual(
    ['P~~..', 'PT...'].map((row) => placeOf(play('land', [row], 'Jump'))),
    [
      [0, 0],
      [0, 0],
    ],
  );
});

test('cave: things fall, across the wrap-around too, and one cannot walk up', (t) => {
  const quest = play('cave', ['...', '...', '###', 'Po.', '...'], 'Wait(30)', 'Move(N)');
  t.deepEqual([placeOf(quest), kindsAt(quest, 1, 1)], [[0, 1], ['stone']]);
});

test('cave: Jump leaps three cells through a ledge, not from the air, and down drops off it', (t) => {
  const shaft = (ledgeRow) => ['.', '.', '.', '.', '.', 'P', '#'].with(ledgeRow, '=');
  t.deepEqual(placeOf(play('cave', shaft(3), 'Jump')), [0, 2]);
  t.deepEqual(placeOf(play('cave', shaft(2), 'Jump', 'Wait(8)', 'Jump')), [0, 5]);
  t.deepEqual(placeOf(play('cave', shaft(3), 'Jump', 'Wait(30)', 'Move(S)')), [0, 5]);
});

test('cave: in water Move swims every way and nothing sinks, and a fish stays in it', (t) => {
  const pool = ['.P..', '~~~#', '~~~#', '~~~#', '####'];
  t.deepEqual(placeOf(play('cave', pool, 'Wait(9)', 'Move(S)', 'Move(SE)', 'Move(N)')), [2, 2]);
  const quest = run(
    questOf({
      cave: ['P....', '#~f.#', '#####'],
      automata: { fish: scriptOf('Move(E)', 'Move(N)', 'Move(W)') },
    }),
    60,
  );
  t.deepEqual(kindsAt(quest, 1, 1), ['water', 'fish']);
});

test('ladders lead both ways, and a world waits as it was left', (t) => {
  const quest = questOf({
    land: ['HPH.....', 's.......'],
    cave: ['H.oH', '####'],
    automata: {
      player: scriptOf('Move', 'Wizz', 'Pick(W)', 'Wait(50)', 'Wizz'),
      slime: automatonOf('True ? Move : (S0)'),
    },
  });
  run(quest, 10);
  t.deepEqual([quest.world === quest.cave, placeOf(quest)], [true, [3, 0]]);
  const [slime] = quest.land.torus.at(1, 1);
  t.is(run(quest, 45).land.torus.at(1, 1)[0], slime);
  run(quest, 40);
  t.deepEqual(
    [quest.world === quest.land, placeOf(quest), carried(quest)],
    [true, [2, 0], ['stone']],
  );
  t.not(slime.x, 1);
});
