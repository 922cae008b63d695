import { join } from 'node:path';
import test from 'ava';
import { convertSheets } from '../../scripts/sheet-folders.js';
import { encodePng } from '../../simulator/io/png.js';
import { folderWith } from '../support/files.js';

const COLOURS = { '.': '00000000', R: 'ff0000ff', B: '0000ffff', G: '00ff00ff' };
const pngOf = (...rows) =>
  encodePng({
    width: rows[0].length,
    height: rows.length,
    data: Buffer.from(
      rows.join('').replace(/./g, (letter) => COLOURS[letter]),
      'hex',
    ),
  });
const SWATCHES = pngOf('..R...B.........');
const convert = (files) => convertSheets(folderWith(files), { walk: { frames: 2, fps: 5 } });

test('PNGs become sprites, animations and a palette, in the slots of their swatches', (t) => {
  const made = convert({
    'a/colours.png': SWATCHES,
    'a/rock.png': pngOf('R.B'),
    'a/walk.png': pngOf('RB', 'B.'),
  });
  t.deepEqual([...made.get(join('a', 'rock.sprite'))], [0, 3, 0, 1, 2, 31, 6]);
  t.deepEqual([...made.get(join('a', 'walk.anisprite'))], [0, 2, 0, 1, 0, 0, 0, 2, 5, 2, 6, 6, 31]);
  t.regex(String(made.get(join('a', 'colours.hex'))), /^555555\n555555\nff0000\n/);
});

test('a stray colour, uneven frames and a short row of swatches are refused', (t) => {
  const refusal = (files) => t.throws(() => convert({ 'colours.png': SWATCHES, ...files })).message;
  t.regex(refusal({ 'rock.png': pngOf('RG') }), /rock.png.*\(1, 0\) is 00ff00; repaint/);
  t.regex(refusal({ 'walk.png': pngOf('R', 'R', 'R') }), /walk.png.*2 frames of one height/);
  t.regex(refusal({ 'colours.png': pngOf('RB') }), /colours.png.*make it 16×1/);
});
