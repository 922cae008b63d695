import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'ava';
import fc from 'fast-check';
import { InputError } from '../../../../hal/input-error.js';
import { readGal } from '../../../../simulator/formats/gal/gal-file.js';
import { printRule } from '../../../../simulator/formats/gal/print.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { boostercade } from '../../../support/cli.js';
import { fileWith, folderWith } from '../../../support/files.js';
import { anyTree, treesOf } from '../../../support/gal.js';

function printGal({ name, initial, states }) {
  const lines = states.flatMap((state) => [
    `* (${state.name})`,
    ...state.transitions.map((transition) => `| ${printRule(transition)} : (${transition.target})`),
  ]);
  return `${name}(${initial}) {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}

const ruleOf = (text) =>
  printGal(treesOf(`A(S) { * (S) ${text} : (S) }`)[0])
    .split('\n')[2]
    .slice(4, -6);

function warningsOf(text) {
  const warnings = [];
  readGal(fileWith('a.gal', text), (warning) => warnings.push(warning.replace(/^.*a\.gal:/, '')));
  return warnings;
}

test('! binds tightest, then &, then /', (t) => {
  t.is(
    ruleOf('!Key(a) & Key(b) / Key(c) & !(Key(d) / True) ?'),
    '((!Key(a)) & Key(b)) / (Key(c) & (!(Key(d) / True))) ?',
  );
  t.is(ruleOf('not(Key(a)) & Key(b) ?'), ruleOf('!(Key(a)) & Key(b) ?'));
});

test('the two dialects give one tree', (t) => {
  t.is(
    ruleOf('| ! GotPower() / GotStuff ? Power & Kamikaze ()'),
    '(!Got(Power)) / Got(Stuff) ? Rest / Explode',
  );
  t.is(
    ruleOf('Cell(North, PlayerT, 10) & Key (WheelUp) ? Add(Power,-1)'),
    'Cell(N, @, 10) & Key(WLU) ? Add(Power, -1)',
  );
});

test('a draw is among sequences', (t) => {
  const [{ choices }] = treesOf('A(S){*(S) True ? 25 % Turn(W) ; Move / Wait : ()}')[0].states[0]
    .transitions;
  t.deepEqual(
    choices.map(({ percent, actions }) => [percent, actions.length]),
    [
      [25, 2],
      [null, 1],
    ],
  );
});

test('comments, a BOM, CRLF, tabs and bullets read like the plain file', (t) => {
  const saved = '\ufeff// é ? *\r\nA (S) {\t// start\r\n• (S):\r\n\t| True ? Move : (S)  \r\n}';
  t.deepEqual(readGal(fileWith('a.gal', saved), t.fail), treesOf('A(S){*(S)True?Move:(S)}'));
});

test('printing and then parsing gives the same tree', (t) => {
  fc.assert(
    fc.property(anyTree, (tree) => void t.deepEqual(treesOf(printGal(tree)), [tree])),
    { seed: 8, numRuns: 150 },
  );
});

test('garbage and damage give a tree, or an error with a line and a column', (t) => {
  const anyPiece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom(...'(){}*|?:/&!;%,_', 'Move', '\n', '-9'),
  );
  const property = fc.property(
    anyTree,
    fc.nat(),
    fc.nat(20),
    fc.array(anyPiece),
    (tree, at, cut, pieces) => {
      const text = printGal(tree);
      try {
        return (
          treesOf(
            text.slice(0, at % text.length) +
              pieces.join('') +
              text.slice((at % text.length) + cut),
          ).length > 0
        );
      } catch (error) {
        return error instanceof InputError && error.place.line >= 1 && error.place.column >= 1;
      }
    },
  );
  t.notThrows(() => fc.assert(property, { seed: 8, numRuns: 400 }));
});

for (const [text, message] of [
  ['Flèche(S) {', /^a\.gal:1:1: .*write "Fleche"$/],
  ['A(S) {\n* (S) True ? : (move1) }', /^a\.gal:2:17: .*write "Move1"$/],
  ['A(S) { * (S)\n True ? Mvoe : (S) }', /^a\.gal:2:9: .*did you mean "Move"\?$/],
  ['A(S) { * (S)\n True ? Move / : (S) }', /^a\.gal:2:16: expected an action.*remove the sign/],
  ['A(S) { * (S)\n True ? :Wizz() : (S) }', /^a\.gal:2:10: .*remove the ":" before the action$/],
  ['A(S) { * (S)\n Key(IM) ? : (S) }', /^a\.gal:2:6: expected a key/],
  ['A(S) { * (S)\n True Move : (S) }', /^a\.gal:2:7: expected "\?"/],
  ['A(S) { * (S) }\n| True ? : (S)', /^a\.gal:2:1: .*move this above the "}"/],
  ['A(S) {\n* (S)\n\n', /^a\.gal:2:6: .*the file ends; end the automaton with "}"$/],
  [`A(S) { * (S) ${'('.repeat(100_000)}`, /nested deeper than the limit of 32/],
  [`A(S) { * (S) ${'!'.repeat(11)}True ? : () }`, /over 10 levels of operators/],
  [`A(S) { * (S) True ? ${'Hit;'.repeat(64)}Hit : () }`, /over the limit of 64 actions/],
  [`${'A'.repeat(65)}(S) {`, /a name of up to 64 characters/],
  ['', /^a\.gal:1:1: expected an automaton/],
]) {
  test(`refused: ${message}`, (t) => {
    t.throws(() => treesOf(text), { instanceOf: InputError, message });
  });
}

test('undeclared, repeated and unreachable states, and dead transitions, are only warned of', (t) => {
  const text = `A(Init) {
* (Init) | True ? : (Init)
* (Init)
| Key(Enter) ? : (Inti)
| Key(ENTER) & GotPower ? : ()
| Key(a) & !Key(a) ? : ()
| !Key(ENTER) ? : (Init)
| True ? : (Init)
* (Lost)
}`;
  t.deepEqual(
    warningsOf(text).map((warning) => warning.slice(0, 42)),
    [
      '4:7: "Enter" is read as ENTER; write that',
      '2:1: the state "Init" is declared again be',
      '4:1: the state "Inti" is not declared, so ',
      '5:1: this can never fire, since it is fals',
      '6:1: this can never fire, since it is fals',
      '8:1: this can never fire, since it is fals',
      '9:1: the state "Lost" is never reached; le',
    ],
  );
  t.deepEqual(
    warningsOf('A(S) { * (S) | Key(a) & Key(b) ? : (_) | Key(a) ? : () * (T) * () }'),
    [],
  );
});

test('check counts blocks as they are written, and draws them', async (t) => {
  const cwd = folderWith({
    'a.gal': 'A(S) { * (S) | Key(a) ? Move / Hit : () | True ? : (S) * () } B(T) { * (T) }',
  });
  t.deepEqual(JSON.parse((await boostercade(['check', 'a.gal', '--json'], cwd)).stdout).automata, [
    { name: 'A', states: 2, transitions: 2 },
    { name: 'B', states: 1, transitions: 0 },
  ]);
  const { stdout } = await boostercade(['check', '.', '--dot'], cwd);
  t.regex(
    stdout,
    /^digraph "A" \{.*"S" -> "\(\)" \[label="1\. Key\(a\) \? Move \/ Hit\\l"\];.*digraph "B"/s,
  );
});

// Other people's files, which are not part of this project.
const SAMPLES = packageFile('../shared/samples/gal');
const sampleTest = existsSync(SAMPLES) ? test : test.skip;

sampleTest(
  "students' files have the counts that the course's parsers give (needs the samples)",
  async (t) => {
    const expected = JSON.parse(readFileSync(join(SAMPLES, 'expected.json'), 'utf8'));
    const { stdout } = await boostercade(['check', '--json', ...Object.keys(expected)], SAMPLES);
    const found = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    t.deepEqual(Object.fromEntries(found.map(({ file, automata }) => [file, automata])), expected);
  },
);
