import { join } from 'node:path';
import test from 'ava';
import { DEFAULT_PALETTE } from '../../../hal/palette.js';
import { encodePalette } from '../../../simulator/formats/palettes/write-palette.js';
import { readPngSprite } from '../../../simulator/formats/png-sprite.js';
import { opaque, pngOf } from '../../support/art.js';
import { folderWith } from '../../support/files.js';

const RED = 0xff0000;
/** The slot that red has in the default palette, with a warning. */
const NO_PALETTE = 4;
/** A palette with red in this slot. */
const redAt = (slot, name) => ({ [name]: encodePalette([...Array(slot).fill(0xff), RED], name) });

function slotOf(files, rgb = RED, warn = () => {}) {
  const folder = folderWith({ 'game/art/hero/a.png': pngOf(1, 1, () => opaque(rgb)), ...files });
  return readPngSprite(join(folder, 'game/art/hero/a.png'), warn).at(0, 0);
}

test('a picture takes the nearest palette.* above it, and .hex before the others', (t) => {
  for (const ending of ['hex', 'palette', 'GPL', 'pal', 'txt', 'png']) {
    t.is(slotOf({ ...redAt(1, `game/art/palette.${ending}`), ...redAt(2, 'game/palette.hex') }), 1);
  }
  t.is(slotOf({ ...redAt(1, 'game/palette.gpl'), ...redAt(2, 'game/palette.hex') }), 2);
});

test("the search stops at the project's root", (t) => {
  for (const mark of ['game/package.json', 'game/.git/HEAD']) {
    t.is(slotOf({ [mark]: '', ...redAt(1, 'game/palette.hex') }), 1);
    t.is(slotOf({ [mark]: '', ...redAt(1, 'palette.hex') }), NO_PALETTE);
  }
});

test('with no project, it stops short of the home folder', (t) => {
  const folder = folderWith({
    'art/a.png': pngOf(1, 1, () => opaque(RED)),
    ...redAt(1, 'palette.hex'),
  });
  const slot = () => readPngSprite(join(folder, 'art/a.png'), () => {}).at(0, 0);
  t.is(slot(), 1);
  const { HOME, USERPROFILE = '' } = process.env;
  Object.assign(process.env, { HOME: folder, USERPROFILE: folder });
  t.is(slot(), NO_PALETTE);
  Object.assign(process.env, { HOME, USERPROFILE });
});

test('a palette.* that is none is passed over, with a warning unless it is notes', (t) => {
  const warnings = [];
  const files = {
    'game/art/hero/palette.txt': 'Use the warm one.',
    'game/art/palette.gpl': 'GIMP Palette\nred',
    ...redAt(2, 'game/palette.hex'),
  };
  t.is(
    slotOf(files, RED, (text) => warnings.push(text)),
    2,
  );
  t.is(warnings.length, 1);
  t.regex(
    warnings[0],
    /palette\.gpl:2: it is not used as its folder's palette, since "red" is not/,
  );
  t.throws(() => slotOf({ 'game/art/hero/palette.hex': 'red' }), { message: /palette\.hex:1: / });
});

test("art in the console's own colours keeps them, unless a palette.hex is beside it", (t) => {
  const blue = DEFAULT_PALETTE[9];
  t.is(slotOf(redAt(1, 'game/palette.hex'), blue, t.fail), 9);
  t.is(slotOf(redAt(1, 'game/art/hero/palette.gpl'), blue, t.fail), 9);
  t.is(slotOf(redAt(1, 'game/art/hero/palette.hex'), blue), 0);
  t.is(slotOf({ 'game/palette.hex': '000000\n3b78ff' }, blue, t.fail), 1);
});
