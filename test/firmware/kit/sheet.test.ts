import test from 'ava';
import { Animation, Sprite, splitSheet } from '../../../firmware/index.js';
import { spriteOf } from '../../support/pictures.js';

const SHEET = new Sprite(5, 2, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);

/** The cells' slots, and what was warned of. */
function split(...args) {
  const [warnings, { warn }] = [[], console];
  console.warn = (text) => warnings.push(text);
  try {
    return [splitSheet(...args).map(({ pixels }) => pixels.join('')), ...warnings];
  } finally {
    console.warn = warn;
  }
}

test('whole cells come across and then down, and a part cell is warned of once', (t) => {
  const [cells, warning] = split(SHEET, 2, 1);
  t.deepEqual(cells, ['01', '23', '56', '78']);
  t.regex(warning, /a 5×2 sheet does not divide into 2×1 cells, and 1 px at the right/);
  t.deepEqual(split(SHEET, 2, 1), [cells]);
  t.regex(split(SHEET, 5, 3)[1], /2 px at the bottom/);
});

test('an animation of one frame, as a still GIF is, is cut as that frame', (t) => {
  t.deepEqual(split(new Animation([SHEET], 5), 5, 1), [['01234', '56789']]);
});

test('a margin and spacing are passed over, whatever follows the last cell', (t) => {
  const sheet = spriteOf(
    '.........',
    '.12..34..',
    '.........',
    '.........',
    '.56..78..',
    '.........',
  );
  for (const [width, height] of [
    [7, 5],
    [8, 6],
    [9, 6],
    [10, 7],
  ]) {
    const gaps = { margin: 1, spacing: 2 };
    t.deepEqual(split(sheet.crop(0, 0, width, height), 2, 1, gaps), [['12', '34', '56', '78']]);
  }
  t.throws(() => splitSheet(sheet, 2, 1, { spacing: -2 }), { message: /whole and at least 0/ });
});

test('a cell must have a size', (t) => {
  for (const width of [0, -1, 1.5, undefined]) {
    t.throws(() => splitSheet(SHEET, width, 1), { message: /a cell's size must be whole/ });
  }
});
