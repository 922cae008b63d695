import { join } from 'node:path';
import test from 'ava';
import { readJsonSheet } from '../../../../simulator/formats/aseprite/json-sheet.js';
import { grey, pixelsOf, pngOf } from '../../../support/art.js';
import { sheetDataOf } from '../../../support/aseprite.js';
import { folderWith, slashed } from '../../../support/files.js';

/** Each pixel's grey is its x, and then its y, in hex. */
const SHEET = pngOf(9, 3, (x, y) => grey(16 * x + y));
const RUN = { name: 'run', from: 1, to: 2, direction: 'PingPong_Reverse', repeat: '2' };
const GOOD = sheetDataOf(3, 3, { frameTags: [RUN] });

function read(json, files = { 'hero.png': SHEET }) {
  const text = typeof json === 'string' ? json : JSON.stringify(json);
  return readJsonSheet(join(folderWith({ 'a.json': text, ...files }), 'a.json'), () => {});
}
const drawn = (frame) =>
  pixelsOf(frame)
    .map((rgba) => (rgba ? rgba.toString(16).padStart(8, '0').slice(0, 2) : '..'))
    .join(' ');
const [FIRST] = Object.values(GOOD.frames);
const withFrames = (...changes) => ({
  frames: changes.map((change) => ({ ...FIRST, filename: 'f', ...change })),
  meta: { image: 'hero.png' },
});
const named = (names, meta) => ({
  frames: Object.values(GOOD.frames).map((frame, at) => ({ ...frame, filename: names[at] })),
  meta: { ...GOOD.meta, ...meta },
});

test('the hash and array forms give the same frames, durations and actions', (t) => {
  for (const json of [GOOD, named(Object.keys(GOOD.frames)), `\ufeff${JSON.stringify(GOOD)}\r\n`]) {
    const { frames, delaysMs, actions } = read(json);
    t.is(drawn(frames[2]), '60 70 80 61 71 81 62 72 82');
    t.deepEqual(delaysMs, [50, 100, 150]);
    t.deepEqual(Object.fromEntries(actions), {
      DEFAULT: { frameNumbers: [0, 1, 2], loops: true },
      RUN: { frameNumbers: [2, 1, 2], loops: false },
    });
  }
});

test('a trimmed frame goes back in its place, less any inner padding', (t) => {
  const { frames } = read(
    withFrames(
      { frame: { x: 4, y: 1, w: 2, h: 1 }, spriteSourceSize: { x: 1, y: 2, w: 2, h: 1 } },
      { frame: { x: 4, y: 0, w: 3, h: 3 }, spriteSourceSize: { x: 0, y: 1, w: 1, h: 1 } },
    ),
  );
  t.deepEqual(frames.map(drawn), ['.. .. .. .. .. .. .. 41 51', '.. .. .. 51 .. .. .. .. ..']);
});

test("after Split Tags, a tag's frames are found by their names", (t) => {
  const names = ['hero #idle 0.aseprite', 'hero #run 0.aseprite', 'hero #run 1.aseprite'];
  const { actions } = read(named(names, { frameTags: [{ name: 'run', from: 4, to: 5 }] }));
  t.deepEqual(actions.get('RUN').frameNumbers, [1, 2]);
});

test("the sheet is found by its path, by that path's last name, or by the JSON's name", (t) => {
  for (const [image, file] of [
    ['Art\\Hero.png', 'art/hero.png'],
    ['C:\\Users\\me\\hero.png', 'hero.png'],
    ['old-name.png', 'a.png'],
    [undefined, 'a.png'],
  ]) {
    const { sheetFile } = read(sheetDataOf(3, 3, { image }), { [file]: SHEET });
    // Windows and macOS find it in the letter case that it was asked for.
    t.true(slashed(sheetFile).toLowerCase().endsWith(file));
  }
});

test('a sheet that would be misdrawn is refused, and says why', (t) => {
  const layers = [{ name: 'Body' }, { name: 'Sword' }];
  for (const [json, message] of [
    [withFrames({ rotated: true }), /a\.json: the frame "f" is rotated/],
    [withFrames({}, { sourceSize: { w: 4, h: 3 } }), /"f" is 4×3, and the first is 3×3/],
    [withFrames({ frame: { x: 7, y: 0, w: 3, h: 3 } }), /reaches outside the sheet of 9×3/],
    [withFrames({ spriteSourceSize: { x: 1, y: 0, w: 3, h: 3 } }), /outside its own sourceSize/],
    [withFrames({ spriteSourceSize: { w: 2, h: 3 } }), /spriteSourceSize that does not fit/],
    [withFrames({ duration: -1 }), /"f" needs a whole number from 0 to 65535 as its duration/],
    [withFrames({ sourceSize: { w: 60000, h: 3 } }), /it is 60000×3, and the limit/],
    [sheetDataOf(2, 3), /for a sheet of 6×3, and .*hero\.png is 9×3/],
    [sheetDataOf(3, 3, { image: 'gone.png' }), /its sheet "gone\.png" is not there/],
    [sheetDataOf(3, 3, { image: 'a.json' }), /in its sheet, .*a\.json: it is not a PNG/],
    [
      sheetDataOf(3, 3, { frameTags: [{ ...RUN, direction: 'up' }] }),
      /"run" has an unknown direction/,
    ],
    [named(['h 0.ase', 'h 2.ase', 'h 3.ase']), /the tag "run" cannot be found.*Ignore Empty/],
    [named(['h (Body) 0.ase', 'h (Body) 1.ase', 'h (Sword) 0.ase'], { layers }), /Split Layers/],
    [{ frames: [] }, /it is not an Aseprite sheet/],
    ['{\n"frames": {,', /a\.json:2: /],
  ]) {
    t.throws(() => read(json), { name: 'InputError', message });
  }
});
