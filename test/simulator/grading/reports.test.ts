import test from 'ava';
import { csvReport } from '../../../simulator/grading/reports/csv.js';
import { gradescopeReport } from '../../../simulator/grading/reports/json.js';
import { tableReport } from '../../../simulator/grading/reports/table.js';
import { marksOf } from '../../support/marks.js';

test('a name stays text in a spreadsheet', (t) => {
  const cellFor = (name) => [...csvReport([marksOf(name)])][1].split(',1,3,')[0];
  for (const name of [
    '=1+1',
    '+a',
    '-b',
    '@c',
    ' =d',
    '\tx',
    '007',
    '1e5',
    '3-4',
    'Mar 1',
    '12:30',
    'TRUE',
    '(5)',
  ]) {
    t.is(cellFor(name), `"'${name}"`);
  }
  for (const name of ['Zoë', '李雷', 'May', 'e', 'team 7', 'a,b\nc'])
    t.is(cellFor(name), `"${name}"`);
  t.is(cellFor('say "hi"'), '"say ""hi"""');
});

test('the gradebook has a byte-order mark, a heading and CR LF', (t) => {
  t.is(
    [...csvReport([marksOf('Ann')])].join(''),
    '\ufeff"Name","Points","Out of","Starts","Ends","Notes"\r\n"Ann",1,3,1,0,"Lost: Ends"\r\n',
  );
});

test("Gradescope's file has a score, and a test for each check", (t) => {
  t.like(JSON.parse(gradescopeReport([marksOf('Ann', 'It hung.')])), {
    score: 1,
    test_output_format: 'text',
    tests: [
      { name: 'Starts', score: 1, max_score: 1, status: 'passed', output: '' },
      { name: 'Ends', score: 0, max_score: 2, status: 'failed', output: 'It hung.' },
    ],
  });
});

test('a name cannot start a row of its own in the table', (t) => {
  t.is(tableReport([marksOf('Ann\nBo  3'), marksOf('Cy')], 80).split('\n').length, 3);
});
