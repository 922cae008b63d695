import test from 'ava';
import { findRows } from '../../../simulator/screen/find-glyphs.js';
import { joinLines } from '../../../simulator/screen/lines.js';
import { readRows } from '../../../simulator/screen/read-rows.js';
import { typefacesOf } from '../../../simulator/screen/text-reader.js';
import { SOURCES, watchText } from '../../support/drawn-text.js';

const STRIDE = 13;
/** These are part of the road's picture, in the kit's font. */
const PAINTED = { ironman: 'SCORE\nBEST\nS1: pause' };

for (const name of Object.keys(SOURCES)) {
  test.serial(`${name}: each letter and digit that shows whole is read, and nothing else`, (t) => {
    let characters = 0;
    watchText(name, STRIDE, ({ colours, whole, screen, where }) => {
      const readings = readRows(colours, findRows(colours, typefacesOf({})));
      if (name in PAINTED && screen === 'game') return t.is(joinLines(readings), PAINTED[name]);
      const read = readings.flatMap(({ row, glyphs }) =>
        glyphs.map(({ shape, penX }) => `${shape.character} ${penX} ${row.cellTop}`),
      );
      const drawn = whole.map(({ character, x, y }) => `${character} ${x} ${y}`);
      const invented = read.filter((glyph) => !drawn.includes(glyph));
      const missed = drawn.filter((glyph) => /^[a-z\d]/i.test(glyph) && !read.includes(glyph));
      t.deepEqual({ invented, missed }, { invented: [], missed: [] }, where);
      characters += read.length;
    });
    t.true(characters > 500);
  });
}
