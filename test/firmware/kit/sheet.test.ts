import test from 'ava';
import { Sprite, splitSheet } from '../../../firmware/index.js';

const SHEET = new Sprite(5, 2, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);

test('whole cells come across and then down', (t) => {
  const cells = splitSheet(SHEET, 2, 1).map((cell) => `${cell.at(0, 0)}${cell.at(1, 0)}`);
  t.deepEqual(cells, ['01', '23', '56', '78']);
});

test('a cell must have a size', (t) => {
  for (const width of [0, -1, 1.5, undefined]) {
    t.throws(() => splitSheet(SHEET, width, 1), { message: /a cell's size must be whole/ });
  }
});
