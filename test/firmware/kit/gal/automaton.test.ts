import test from 'ava';
import { Random } from '../../../../firmware/kit/random.js';
import { boostercade } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { automatonOf } from '../../../support/gal.js';
import { examplesIn } from '../../../support/manual.js';

/** It faces east, with an adversary to the north-west, an obstacle three cells south, and 2 of power. */
function stepOnce(rules, { state = 'S0', random = new Random(1) } = {}) {
  const done = [];
  let facing = { x: 1, y: 0 };
  const things = [
    ['A', -1, -1],
    ['O', 0, 3],
  ];
  const matching = (category) => things.filter(([each]) => category === each || category === '_');
  const world = {
    facing: () => facing,
    isKeyDown: (_, key) => key === 'd',
    cell: (_, direction, category, range) =>
      matching(category).some(
        ([, x, y]) =>
          Math.sign(x) === direction.x &&
          Math.sign(y) === direction.y &&
          Math.max(Math.abs(x), Math.abs(y)) <= range,
      ),
    closest: (_, category) => matching(category).map(([, x, y]) => ({ x, y }))[0],
    got: (_, what, amount) => what === 'Power' && amount <= 2,
    act(_, { name, direction, category, numbers }) {
      done.push([name, direction.x, direction.y, category ?? [], numbers].flat().join(' '));
      if (name === 'Turn') facing = direction;
    },
  };
  return { next: automatonOf(rules).step(state, {}, world, random), done };
}

test('each condition holds when it should, and not otherwise', (t) => {
  const holds = (condition) => stepOnce(`${condition} ? : (Yes)`).next === 'Yes';
  const truths =
    'True Key(d) MyDir(E) MyDir(F) Cell(NW,A) Cell(A,NW) Cell(NW) Cell(R,O,3) Closest(A,N) Closest(W,A) Closest(A,NW) Closest(A,B) Closest(O) GotPower Got(Power,2) !Key(a)&Key(d) Key(a)&True/True';
  const lies =
    'Key(a) MyDir(N) MyDir(B) Cell(N,A) Cell(NW,O) Cell(S,O) Cell(S,O,2) Closest(A,S) Closest(A,NE) Closest(A,H) Closest(O,SW) Closest(P) GotStuff Got(Power,3) !Key(d)&Key(a)';
  t.deepEqual(
    truths.split(' ').filter((each) => !holds(each)),
    [],
  );
  t.deepEqual(lies.split(' ').filter(holds), []);
});

test('the first transition that holds is taken, and with none nothing changes', (t) => {
  t.deepEqual(stepOnce('Key(a) ? Hit : (X) | True ? Move : (Y) | True ? Jump : (Z)'), {
    next: 'Y',
    done: ['Move 1 0'],
  });
  t.deepEqual(stepOnce('Key(a) ? Hit : (X)'), { next: 'S0', done: [] });
});

test('a sequence runs in order, each action from the facing that the last one left', (t) => {
  t.deepEqual(stepOnce('True ? Turn; Move; Turn(B); Hit(L, A, 2); Pick(H); Add(Power, -1) : ()'), {
    next: null,
    done: ['Turn 0 1', 'Move 0 1', 'Turn 0 -1', 'Hit -1 0 A 2', 'Pick 0 0', 'Add 0 -1 Power -1'],
  });
});

test('a condition binds variables, and the actions read them', (t) => {
  const done = (rule) => stepOnce(`${rule} : (S0)`).done;
  t.deepEqual(done('Cell(d, A) ? Hit(d)'), ['Hit -1 -1']);
  t.deepEqual(done('Closest(O, d) & !Cell(d, A) ? Move(d)'), ['Move 0 1']);
  t.deepEqual(done('Cell(S, c, 3) ? Hit(S, c)'), ['Hit 0 1 O']);
  t.deepEqual(done('Cell(NW, e) ? Hit(e)'), ['Hit -1 -1']);
  t.deepEqual(done('Closest(O, d) & Cell(d, A) ? Move(d)'), []);
  t.deepEqual(
    done('Cell(d, A) & Key(a) / True ? Move(d)'),
    ['Move 1 0'],
    'a part that failed binds nothing',
  );
});

function tally(rules, of) {
  const random = new Random(8);
  const counts = {};
  for (let run = 0; run < 4000; run++) {
    const key = of(stepOnce(rules, { random }));
    counts[key] = (counts[key] ?? 0) + 1;
  }
  return Object.fromEntries(
    Object.entries(counts).map(([key, count]) => [key, Math.round(count / 400) * 10]),
  );
}

test('a draw follows its percentages, shares out the rest, and keeps the state on a miss', (t) => {
  const outcome = ({ next, done }) => `${done[0]?.split(' ')[0] ?? 'none'} ${next}`;
  t.deepEqual(tally('True ? 60% Move / Hit / Jump : (X)', outcome), {
    'Move X': 60,
    'Hit X': 20,
    'Jump X': 20,
  });
  t.deepEqual(tally('True ? 30% Move : (X)', outcome), { 'Move X': 30, 'none S0': 70 });
  t.deepEqual(tally('True ? 700% Move / 300% Hit / Jump : (X)', outcome), {
    'Move X': 70,
    'Hit X': 30,
  });
});

test('(_) is any declared state as a target, and every state as a source', (t) => {
  t.deepEqual(
    tally('True ? : (_) * (T) * (_) * ()', ({ next }) => next),
    { S0: 50, T: 50 },
  );
  const rules = 'Key(a) ? : (X) * (T) True ? : (Own) * (_) True ? : (Shared)';
  t.deepEqual(
    ['S0', 'T', 'Undeclared'].map((state) => stepOnce(rules, { state }).next),
    ['Shared', 'Own', 'Shared'],
  );
});

test('a repeated state keeps its last block, and an undeclared one is inert', (t) => {
  t.is(stepOnce('True ? : (X) * (S0) True ? : (Y)').next, 'Y');
  t.deepEqual(stepOnce('True ? Move : (X)', { state: 'X' }), { next: 'X', done: [] });
});

test("the manual's game imports its automaton and is driven by it", async (t) => {
  const args = ['run', 'game.ts', '--ticks', '130', '--json'];
  const { stdout, stderr } = await boostercade(args, folderWith(examplesIn('docs/gal.md')));
  t.deepEqual([stderr, JSON.parse(stdout).state.x], ['', 111]);
});
