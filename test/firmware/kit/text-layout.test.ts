import test from 'ava';
import fc from 'fast-check';
import { drawText, textWidth } from '../../../firmware/kit/text.js';
import { drawable, shorten, wrap } from '../../../firmware/kit/text-layout.js';
import { Framebuffer } from '../../../hal/framebuffer.js';
import { warningsOf } from '../../support/warnings.js';

test('wrapped text fits, and loses nothing but spaces', (t) => {
  const property = fc.property(
    fc.string({ maxLength: 200, size: 'max' }),
    fc.integer({ min: 6, max: 128 }),
    (text, px) => {
      const lines = wrap(text, px);
      const squeezed = (each) => each.replaceAll(' ', '');
      return (
        lines.every((line) => textWidth(line) <= px) && squeezed(lines.join('')) === squeezed(text)
      );
    },
  );
  t.notThrows(() => fc.assert(property, { seed: 6, numRuns: 200 }));
  t.deepEqual(wrap('one two three', textWidth('one two')), ['one two', 'three']);
});

test('text is shortened only if it must be, and then fits', (t) => {
  const px = textWidth('Slingshot');
  t.is(shorten('Slingshot', px), 'Slingshot');
  t.regex(shorten('Slingshots', px), /^Slings\w*\.\.\.$/);
  t.true(textWidth(shorten('Slingshots', px)) <= px);
});

test('what the font lacks becomes the nearest that it has, or a box', (t) => {
  t.is(drawable('\u1ea3 \ufb01n\u2122\t中\n'), 'a finTM \ufffd\n');
});

test("a level's name keeps its accents, and draws with no warning whatever is in it", (t) => {
  t.is(drawable('Größe d’e\u0301te\u0301… Việt'), 'Größe d’été… Viêt');
  const name = shorten(drawable('Ελλάδα 🙂\u0007\ud800'), 128);
  t.deepEqual(
    warningsOf(() => drawText(new Framebuffer(), name, 0, 0, 1)),
    [],
  );
});
