import { join } from 'node:path';
import test from 'ava';
import { DEFAULT_PALETTE } from '../../../hal/palette.js';
import { readAni } from '../../../simulator/formats/ani-file.js';
import { opaque, pngOf } from '../../support/art.js';
import { folderWith } from '../../support/files.js';

/** Two rows of three cells of 2×3, each in the slot of its number, and a spare row and column. */
const SHEET = pngOf(7, 7, (x, y) =>
  opaque(DEFAULT_PALETTE[x > 5 || y > 5 ? 15 : Math.floor(y / 3) * 3 + (x >> 1)]),
);
const GOOD = 'sprite_sheet = sheet.png\n2;3\nMOVE = 5;4;4\nDEFAULT = 0';

function read(text, files = { 'sheet.png': SHEET }, name = 'a.ani', warn = () => {}) {
  return readAni(join(folderWith({ [name]: text, ...files }), name), warn);
}
const slotsOf = (ani, ...numbers) =>
  ani.convert(numbers, () => {}).map((frame) => [...new Set(frame)]);

test('the grid is rows then columns, frames count across then down, and sizes round down', (t) => {
  const ani = read(GOOD);
  t.like(ani, { width: 2, height: 3, rows: 2, columns: 3 });
  t.deepEqual(Object.fromEntries(ani.actions), { MOVE: [5, 4, 4], DEFAULT: [0] });
  t.deepEqual(slotsOf(ani, 0, 2, 3, 5), [[0], [2], [3], [5]]);
});

test('a sheet that does not divide is warned of, and gaps after the grid are passed over', (t) => {
  const rows = ['..........', '.11.22.33.', '..........', '.44.55.66.', '..........'];
  const sheet = pngOf(10, 5, (x, y) => opaque(DEFAULT_PALETTE[Number(rows[y][x]) || 0]));
  function cut(grid) {
    const warnings = [];
    const text = `${GOOD.replace('2;3', grid)}\nSPACING = 1`;
    const ani = read(text, { 'sheet.png': sheet }, 'a.ani', (each) => warnings.push(each));
    t.true(ani.actions.has('SPACING'));
    return { slots: slotsOf(ani, 0, 2, 4).join(' '), warnings };
  }
  for (const grid of ['2;3 margin 1 spacing 1', '2;3;4;4; Spacing=1, margin = 1']) {
    t.deepEqual(cut(grid), { slots: '1 3 5', warnings: [] });
  }
  t.regex(
    cut('2;3').warnings[0],
    /a\.ani:2: the sheet's 10 px do not divide into 3 columns; .*spacing/,
  );
  t.regex(
    cut('2;3 spacing 2').warnings.join(),
    /^[^,]*5 px do not divide into 2 rows with margin 0/,
  );
  t.throws(() => cut('2;3 margin 4'), { message: /no room for 2 rows of 3 with these gaps/ });
});

test('the scaling variant gives each frame that size, with nothing from its neighbours', (t) => {
  for (const [width, height] of [
    [9, 4],
    [1, 1],
  ]) {
    const ani = read(GOOD.replace('2;3', `2;3;${width};${height}`));
    t.like(ani, { width, height, cell: { width: 2, height: 3 } });
    t.is(ani.convert([4], () => {})[0].length, width * height);
    t.deepEqual(slotsOf(ani, 4), [[4]]);
  }
});

test('it reads the same however it was saved, and takes any action name', (t) => {
  const messy =
    '\ufeff\r\n# hero\r\nSprite_Sheet=sheet.png \r\n\t2 ; 3;\r\n\r\nmove\t=\t5; 4; 4;\r\ndefault=0\r\n';
  t.deepEqual(read(messy).actions, read(GOOD).actions);
  t.deepEqual([...read(`${GOOD}\nSauté 2 = 1\n__proto__ = 2`).actions.keys()].slice(2), [
    'SAUTÉ 2',
    '__PROTO__',
  ]);
});

test('an action that is given twice is warned of, and the later one is used', (t) => {
  const warnings = [];
  t.deepEqual(
    read(`${GOOD}\nMOVE = 1`, undefined, undefined, (text) => warnings.push(text)).actions.get(
      'MOVE',
    ),
    [1],
  );
  t.regex(warnings.join(), /a\.ani:5: "MOVE" is given twice/);
});

test('the sheet is looked for beside the file and then above it, with either slash and in any case', (t) => {
  const other = pngOf(3, 2, () => opaque(DEFAULT_PALETTE[9]));
  const firstSlot = (path, files) =>
    slotsOf(read(GOOD.replace('sheet.png', path), files, 'game/res/ani/a.ani'), 0)[0][0];
  t.is(firstSlot('res/Art/é.png', { 'game/res/Art/é.png': SHEET }), 0);
  t.is(firstSlot('RES\\art\\É.PNG', { 'game/res/Art/é.png': SHEET }), 0);
  t.is(
    firstSlot('x/s.png', { 'game/x/s.png': SHEET, 'game/res/ani/x/s.png': other }),
    9,
    'the nearest',
  );
  t.is(
    firstSlot('x/s.png', { 'game/x/s.png': SHEET, 'game/res/ani/s.png': other }),
    0,
    'the whole path',
  );
  t.is(firstSlot('x/s.png', { 'game/res/ani/s.png': other }), 9, 'or else its last name');
});

test('its colours are those of the palette.hex beside it, and merging is warned of', (t) => {
  const ani = read(GOOD, { 'sheet.png': SHEET, 'palette.hex': 'ffffff\n0c0c0c' });
  t.deepEqual(slotsOf(ani, 0), [[1]]);
  const warnings = [];
  ani.convert([0, 1, 2, 3], (text) => warnings.push(text));
  t.regex(warnings.join(), /4 colours were merged into 2/);
});

for (const [text, message] of [
  ['', /a\.ani: it is empty/],
  ['2;3\nDEFAULT = 0', /a\.ani:1: "2;3" names no sheet/],
  ['sprite_sheet = sheet.png\n', /a\.ani:1: it ends here; add the grid/],
  [
    GOOD.replace('sheet.png', 'no/such-sheet.png'),
    /a\.ani:1: the sheet "no\/such-sheet\.png" is not beside/,
  ],
  [GOOD.replace('sheet.png', 'a.ani'), /a\.ani:1: in its sheet, .*a\.ani: it is not a PNG/],
  [GOOD.replace('2;3', '2x3'), /a\.ani:2: "2x3" is not a grid/],
  [GOOD.replace('2;3', '0;3'), /a\.ani:2: "0;3" is not a grid/],
  [GOOD.replace('2;3', '2;3;8'), /a\.ani:2: "2;3;8" is not a grid/],
  [GOOD.replace('2;3', '8;3'), /a\.ani:2: a sheet of 7×7 has no room for 8 rows of 3/],
  [
    GOOD.replace('2;3', '2;3;9000;9000'),
    /a\.ani:2: this makes 6 frames of 9000×9000, and the limit/,
  ],
  [GOOD.replace('5;4', '6;4'), /a\.ani:3: there is no frame 6: the grid has frames 0 to 5/],
  [GOOD.replace('5;4', '5;-4'), /a\.ani:3: "MOVE = 5;-4;4" is not an action/],
  [GOOD.replace('= 0', '='), /a\.ani:4: "DEFAULT =" is not an action/],
  [GOOD.replace('DEFAULT', 'IDLE'), /a\.ani:4: it ends with no DEFAULT/],
]) {
  test(`it refuses ${JSON.stringify(text)} with its line`, (t) => {
    t.throws(() => read(text), { name: 'InputError', message });
  });
}
