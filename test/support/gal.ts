import fc from 'fast-check';
import { Automaton } from '../../firmware/kit/gal/automaton.js';
import { CATEGORIES, DIRECTIONS, VARIABLES } from '../../firmware/kit/gal/tree.js';
import { parseGal } from '../../simulator/formats/gal/parse.js';
import { ACTIONS, KEYS } from '../../simulator/formats/gal/vocabulary.js';

export const treesOf = (text) => parseGal(text, 'a.gal', () => {}).automata;

/** An automaton that starts in `S0`, whose transitions these are. More states may follow them. */
export const automatonOf = (rules) => new Automaton(treesOf(`A(S0) { * (S0) ${rules} }`)[0]);

const record = (fields) => fc.record(fields, { noNullPrototype: true });
const anyArgs = fc.array(
  fc.oneof(
    fc.constantFrom(...DIRECTIONS, ...CATEGORIES, ...VARIABLES),
    fc.integer({ min: -3, max: 12 }),
    fc.constant(2 ** 31 - 1),
  ),
  { maxLength: 3 },
);
const anyCall = fc.oneof(
  record({
    kind: fc.constant('call'),
    name: fc.constantFrom('True', 'MyDir', 'Cell', 'Closest', 'Got'),
    args: anyArgs,
  }),
  record({
    kind: fc.constant('call'),
    name: fc.constant('Key'),
    args: fc.tuple(fc.constantFrom('d', 'e', '7', ...KEYS.values())),
  }),
);
const { condition } = fc.letrec((again) => ({
  condition: fc.oneof(
    { maxDepth: 3 },
    anyCall,
    record({ kind: fc.constant('not'), of: again('condition') }),
    record({
      kind: fc.constantFrom('and', 'or'),
      all: fc.array(again('condition'), { minLength: 2, maxLength: 3 }),
    }),
  ),
}));
const anyAction = record({ name: fc.constantFrom(...ACTIONS.values()), args: anyArgs });
const anyChoice = record({
  percent: fc.option(fc.nat(150), { freq: 2 }),
  actions: fc.array(anyAction, { minLength: 1, maxLength: 3 }),
});
const anyState = fc.constantFrom('Init', 'Init', 'Init', 'Wait', 'N', 'B_2', '_', '');
const anyTransition = record({
  condition,
  choices: fc.array(anyChoice, { maxLength: 3 }),
  target: anyState,
});

/** Any valid automaton, sensible or not. */
export const anyTree = record({
  name: fc.constantFrom('Any', 'Move', 'X_1'),
  initial: fc.constant('Init'),
  states: fc.array(
    record({ name: anyState, transitions: fc.array(anyTransition, { maxLength: 5 }) }),
    { minLength: 1, maxLength: 4 },
  ),
});
