import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import test from 'ava';
import fc from 'fast-check';
import { InputError } from '../../../../hal/input-error.js';
import { readLevelPack } from '../../../../simulator/formats/levels/level-pack.js';
import { MAKE_IT_HIT, readLevel } from '../../../../simulator/formats/levels/make-it-hit.js';
import { LEVEL_FORMATS } from '../../../../simulator/formats/registry.js';
import { packageFile } from '../../../../simulator/io/package-files.js';
import { fileWith, folderWith } from '../../../support/files.js';
import {
  circle,
  LEVEL_YAML,
  levelWith,
  rect,
  target,
  triangle,
} from '../../../support/make-it-hit.js';

const LEVEL = levelWith({
  name: "What's that, then?",
  author: 'Nobody',
  description: 'A bit of everything.',
  height: 400,
  objects: [
    rect(250, 300, 80, 10, -22.5, { colliding: false }),
    circle(-300, 100, 20, { mass: -4 }),
  ],
  targets: [
    target(circle(400, 100, 30)),
    target(rect(50, 350, 20, 40), -50, { final: false, colliding: true }),
  ],
});

function read(content) {
  const warnings = [];
  const level = readLevel(fileWith('a.yaml', content), (warning) =>
    warnings.push(warning.replace(/^.*a\.yaml:/, '')),
  );
  return { level, warnings };
}

/** As "line: problem". */
function problemIn(t, content) {
  const { place, problem } = t.throws(() => read(content), { instanceOf: InputError });
  return `${place.line}: ${problem}`;
}

const PARSER_4_YAML = readFileSync(
  packageFile('test/fixtures/levels/make-it-hit-parser-4.yaml'),
  'utf8',
);
const edited = (from, to) => LEVEL_YAML.replace(from, to);
const OBJECTS = /objects:.*?(?=\n {8}player)/s;

test('a whole level is read, with every default', (t) => {
  t.deepEqual(read(LEVEL_YAML), { level: LEVEL, warnings: [] });
});

const SAME_LEVEL = {
  'parser 2': edited('parser: 3', 'parser: 2'),
  'parser 4': edited('parser: 3', 'parser: 4'),
  'what parser 4 adds, at its defaults': edited(
    'parser: 3',
    'parser: 4\n    theme:\n    par:',
  ).replace('mass: -4', 'mass: -4\n                reflection: 1.0'),
  'a player mass of 0': edited('radius: 10', 'radius: 10\n                mass: 0'),
  'shapes under "object"': LEVEL_YAML.replace(OBJECTS, (objects) =>
    objects.replace(/^ {16}/gm, '$&    ').replaceAll('- ', '- object:\n                '),
  ),
  'braces, comments and quotes': edited(
    OBJECTS,
    `objects: # two
            - rect: {x: 250, y: 300, width: 80.0, height: +10, angle: -22.5, colliding: no}
            - "circle": {mass: -4, radius: 20, y: 100, x: -300}`,
  ),
  'an anchor': edited(
    'y: 100\n                radius: 20',
    'y: &row 100\n                radius: 20',
  ).replaceAll('y: 100', 'y: *row'),
  'a BOM, CRLF, trailing spaces and blank lines': `\ufeff${LEVEL_YAML.replaceAll('\n', '  \r\n \t\r\n')}`,
  'UTF-16': Buffer.from(`\ufeff${LEVEL_YAML}`, 'utf16le'),
  tabs: LEVEL_YAML.replaceAll('    ', '\t').replaceAll(': ', ':\t'),
  'no-break spaces': LEVEL_YAML.replaceAll(' ', '\u00a0'),
  'other letter case': LEVEL_YAML.replace(/\w+:|false|true/g, (word) => word.toUpperCase()),
  'document marks, and no last newline': `---\n${LEVEL_YAML}---`,
};
for (const [form, content] of Object.entries(SAME_LEVEL)) {
  test(`it reads the same with ${form}`, (t) => {
    t.not(content, LEVEL_YAML);
    t.deepEqual(read(content), { level: LEVEL, warnings: [] });
  });
}

test('objects may be empty, the texts but the name may be missing, and a name may look like a number', (t) => {
  const content = edited(OBJECTS, 'objects:')
    .replace(/ +(author|description|date|version):.*\n/g, '')
    .replace(/name: .*/, 'name: 007');
  t.like(read(content).level, { name: '007', author: '', description: '', objects: [] });
});

test('an unknown key or shape is left out, with a warning that has its line', (t) => {
  const { level, warnings } = read(
    edited('- circle', '- star').replace('colliding: false', 'coliding: false'),
  );
  t.deepEqual(level.objects, [{ ...LEVEL.objects[0], colliding: true }]);
  t.deepEqual(warnings, [
    '20: "coliding" is ignored; did you mean "colliding"?',
    '21: "star" is ignored; use one of: circle, rect, object',
  ]);
});

test('a key at the wrong depth, and what is valid but surely a slip, are warned of', (t) => {
  for (const [from, to, warning] of [
    ['  final: false', 'final: false', /^47: "final" is ignored/],
    [
      'timelimit: 2000',
      'timelimit: 2',
      /^8: timelimit is in milliseconds; for 2 seconds, write 2000/,
    ],
    ['x: -300', 'x: 110', /^26: the ball starts inside/],
    ['x: 400', 'x: 4400', /^31: every final target is off the map/],
  ]) {
    t.regex(read(edited(from, to)).warnings.join(), warning);
  }
});

test('a level that cannot be won is warned of', (t) => {
  t.regex(
    read(edited('points: 100', 'points: 100\n                final: off')).warnings[0],
    /^31: no target is final/,
  );
});

for (const [from, to, problem] of [
  ['    timelimit: 2000\n', '', '1: level has no timelimit; add "timelimit:" with a whole number'],
  [
    '                radius: 20\n',
    '',
    '21: circle has no radius; add "radius:" with a whole number',
  ],
  [
    '                points: 100\n',
    '',
    '32: target has no points; add "points:" with a whole number',
  ],
  [OBJECTS, '', '9: map has no objects; add "objects:" with a list, with "- " before each item'],
  [
    / {8}player:.*?radius: 10\n/s,
    '',
    '9: map has no player; add "player:" with its fields indented under it',
  ],
  [/targets:.*/s, 'targets:', '31: targets is empty; make it a list of at least one "- target:"'],
  [/name: .*/, 'name:', '3: name is empty; make it some text'],
  ['parser: 3', 'parser: 1', '2: parser is "1"; make it 2, 3 or 4'],
  ['parser: 3', 'parser: 5', '2: parser is "5"; make it 2, 3 or 4, or upgrade Boostercade'],
  ['radius: 20', 'radius: big', '24: radius is "big"; make it a whole number'],
  ['radius: 20', 'radius: "20"', '24: radius is "20"; make it a whole number, with no quotes'],
  ['radius: 20', 'radius: [20]', '24: radius is a list; make it a whole number'],
  ['radius: 20', 'radius: -1', '24: radius is "-1"; make it a whole number from 0 to 100000'],
  ['x: 250', 'x: 250.5', '15: x is "250.5"; make it a whole number'],
  ['-22.5', '-22,5', '19: angle is "-22,5"; make it a number'],
  ['-22.5', '1e999', '19: angle is "1e999"; make it a number'],
  ['final: false', 'final: maybe', '47: final is "maybe"; make it true or false'],
  ['border: 10', 'border: 200', '10: border is "200"; make it a whole number from 0 to 199'],
  ['x: 100', 'x: 600', '28: x is "600"; make it a whole number from 0 to 500'],
  ['y: 300', 'x: 300', '16: "x" is given twice; remove one'],
  ['mass: -4', 'mass: *heavy', '25: "*heavy" has no anchor above it; add one'],
  [/^level/, 'stage', '1: the file has no level; add "level:" with its fields indented under it'],
  [/.*/s, '', '1: the file has no level; add "level:" with its fields indented under it'],
]) {
  test(`${problem} (${JSON.stringify(to)})`, (t) => {
    t.is(problemIn(t, edited(from, to)), problem);
  });
}

test('what is not YAML is refused at its line', (t) => {
  t.regex(problemIn(t, edited('A bit', '"A bit')), /^5: this is not YAML/);
  t.regex(problemIn(t, edited('A bit', 'Hint: a bit')), /^5: this is not YAML .*in quotes/);
  t.regex(problemIn(t, `${LEVEL_YAML}---\n${LEVEL_YAML}`), /^48: a second document/);
});

test('size, nesting and counts have limits, and aliases are not multiplied out', (t) => {
  t.regex(problemIn(t, `${LEVEL_YAML}#${'x'.repeat(128 * 1024)}`), /limit of 128 KiB/);
  t.regex(
    problemIn(t, `level: ${'['.repeat(100_000)}`),
    /^1: it is nested deeper than the limit of 32/,
  );
  const many = `objects:${'\n            - circle: {x: 1, y: 1, radius: 1}'.repeat(257)}`;
  t.regex(problemIn(t, edited(OBJECTS, many)), /^13: objects has 257 items, and the limit is 256/);
  const laughs = Array.from(
    { length: 30 },
    (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}, *a${at}]`,
  );
  t.deepEqual(read(['a0: &a0 x', ...laughs, LEVEL_YAML].join('\n')).level, LEVEL);
});

test('any damage gives a level or an error with a line', (t) => {
  const anyFile = fc.constantFrom(LEVEL_YAML, PARSER_4_YAML);
  const anyEdit = fc.tuple(
    fc.nat(LEVEL_YAML.length),
    fc.nat(40),
    fc.constantFrom('', ...' \n\t-:#&*![]{}?|>"%0'),
  );
  const property = fc.property(
    anyFile,
    fc.array(anyEdit, { minLength: 1, maxLength: 3 }),
    (file, edits) => {
      const content = edits.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        file,
      );
      try {
        return read(content).level.targets.length > 0;
      } catch (error) {
        return error instanceof InputError && error.place.line >= 1;
      }
    },
  );
  t.notThrows(() => fc.assert(property, { seed: 6, numRuns: 300 }));
});

test('a folder gives its levels in the order of their numbers, and starts at the menu', async (t) => {
  const named = (name) => edited(/name: .*/, `name: ${name}`);
  const folder = folderWith({
    '10 - b.yaml': named('b'),
    '9 - é.YML': named('a'),
    'README.md': '',
  });
  const used = [];
  const { levels, startsAtOnce } = await readLevelPack(
    LEVEL_FORMATS.find(({ game }) => game === 'make-it-hit'),
    folder,
    t.fail,
    (file) => used.push(basename(file)),
  );
  t.deepEqual(
    [levels.map(({ name }) => name), startsAtOnce, used],
    [['a', 'b'], false, ['9 - é.YML', '10 - b.yaml']],
  );
});

test('a parser 4 level is read and described, with a reflection inside its shape or beside it', (t) => {
  const { level, warnings } = read(PARSER_4_YAML);
  t.deepEqual(warnings, []);
  t.deepEqual(
    level,
    levelWith({
      name: 'All That Is New',
      theme: 'castle',
      par: { shots: 2, bumps: 0 },
      height: 400,
      objects: [
        triangle(
          [
            [200, 300],
            [290, 300],
            [200, 360],
          ],
          { x: 230, y: 320, mass: 40, reflection: 0 },
        ),
        circle(300, 200, 20, { reflection: 1.5 }),
        triangle(
          [
            [20, 380],
            [20, 320],
            [80, 380],
          ],
          { colliding: false },
        ),
      ],
      targets: [
        target(
          triangle(
            [
              [400, 70],
              [460, 100],
              [400, 130],
            ],
            { reflection: 0.5 },
          ),
          100,
          { colliding: true },
        ),
      ],
    }),
  );
  const { summary, facts } = MAKE_IT_HIT.describe(level);
  t.regex(
    summary,
    /3 triangles, 1 bumper, 2 dead or soft shapes, castle theme, par 2 shots and 0 bumps$/,
  );
  t.like(facts, { triangles: 3, bumpers: 1, soft: 2, theme: 'castle', par: level.par });
});

test('parsers 2 and 3 ignore what parser 4 added, however wrong, and say what it needs', (t) => {
  for (const parser of [2, 3]) {
    const content = edited('parser: 3', `parser: ${parser}\n    theme: none\n    par: 7`).replace(
      'mass: -4',
      'mass: -4\n                reflection: 9\n              reflection: 0\n            - triangle: 1',
    );
    t.deepEqual(read(content), {
      level: LEVEL,
      warnings: [
        '3: "theme"',
        '4: "par"',
        '29: "reflection"',
        '28: "reflection"',
        '30: "triangle"',
      ].map((start) => `${start} is ignored; it needs "parser: 4"`),
    });
  }
});

const CORNERS = '[[200, 300], [290, 300], [200, 360]]';
for (const [from, to, problem] of [
  ['parser: 4', 'parser: 3', /^26: this target is a triangle; it needs "parser: 4"/],
  ['[200, 360]', '[380, 300]', /^14: the corners are in one line, .*; move one/],
  ['[200, 360]', '[200, 300]', /^14: the corners are in one line/],
  [', [200, 360]', '', /^14: corners has 2 items; make it three corners, as in \[\[0, 0\]/],
  [CORNERS, '[200, 300, 290, 300, 200, 360]', /^14: corners has 6 items/],
  [`corners: ${CORNERS}, `, '', /^14: triangle has no corners; add "corners:" with three/],
  ['[20, 320]', '{x: 20, y: 320}', /^21: the second corner is a group of fields; make it \[x, y\]/],
  ['[20, 320]', '[20]', /^21: the second corner has 1 item; make it \[x, y\]/],
  ['[20, 320]', '[20, 320.5]', /^21: y is "320.5"; make it a whole number/],
  ['1.5', '2.1', /^16: reflection is "2.1"; make it a number from 0 to 2/],
  ['1.5', '-1', /^16: reflection is "-1"; make it a number from 0 to 2/],
  ['1.5', '50%', /^16: reflection is "50%"; make it a number/],
  ['radius: 20', 'radius: 20, reflection: 1', /^16: "reflection" is given twice/],
  ['reflection: 1.5', 'triangle:', /^16: one item has both a circle and a triangle/],
  ['castle', 'castel', /^4: there is no theme "castel"; did you mean "castle"\?/],
  ['{shots: 2, bumps: 0}', '2', /^6: par is "2"; make it a group such as/],
  ['shots: 2', 'shots: 0', /^6: shots is "0"; make it a whole number from 1/],
]) {
  test(`parser 4 refuses ${JSON.stringify(to)} for ${from}`, (t) => {
    t.regex(problemIn(t, PARSER_4_YAML.replace(from, to)), problem);
  });
}

test('slips with triangles and reflections are warned of', (t) => {
  for (const [from, to, warning] of [
    ['x: 100, y: 100', 'x: 220, y: 320', /^11: the ball starts inside/],
    ['x: 100, y: 100', 'x: 240, y: 295', /^11: the ball starts inside/],
    [/\[4(\d\d), /g, '[6$1, ', /^24: every final target is off the map/],
    [', colliding: true', '', /^27: reflection does nothing/],
  ]) {
    t.regex(read(PARSER_4_YAML.replace(from, to)).warnings.join(), warning);
  }
});
