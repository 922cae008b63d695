import test from 'ava';
import fc from 'fast-check';
import { drawText } from '../../../firmware/index.js';
import { Random } from '../../../firmware/kit/random.js';
import { makeGlyph } from '../../../hal/font.js';
import { Simulator } from '../../../simulator/core/simulator.js';
import { TextReader } from '../../../simulator/screen/text-reader.js';
import { gameOf } from '../../support/games.js';
import { canvasOf, fill, fontLike, KIT, letter } from '../../support/lettering.js';

const read = (canvas, ...fonts) =>
  new TextReader(fonts.length > 0 ? { findFonts: () => fonts } : {}).read(canvas);

const BACKGROUNDS = {
  plain: () => 0x1234,
  checks: (x, y) => 1 + ((x + y) % 2),
  stripes: (x) => 1 + ((x >> 1) % 3),
  gradient: (x, y) => 1 + x + y,
  dots: (x, y) => (x % 4 === 0 && y % 3 === 0 ? 7 : 8),
};

test('every character that drawText draws is read back', (t) => {
  const lines = [
    'Quick zephyrs blow,',
    'vexing daft Jim.',
    'THE FIVE BOXING',
    'WIZARDS JUMP QUICKLY',
    '0123456789 g k',
    'A!B"C#D$E%F&G\'H(I)',
    'J*K+L,M-N.O/P:Q;',
    'R<S=T>U?V@W[X\\Y]',
    'Z^a_b`c{d|e}f~g',
  ];
  const sim = new Simulator(
    gameOf(() => ({ draw: (lcd) => drawText(lcd, lines.join('\n'), 2, 2, 15) })),
  );
  t.is(sim.text, lines.join('\n'));
});

test('words are read in any colour, at any scale and place, on any background', (t) => {
  const property = fc.property(
    fc.constantFrom('Go', 'Best 12', 'Hi!', '7', '10', 'I win', 'x: 3.5', 'Ill'),
    fc.constantFrom(...Object.values(BACKGROUNDS)),
    fc.record({
      scale: fc.integer({ min: 1, max: 3 }),
      colour: fc.integer({ min: 0x2000, max: 0xffff }),
    }),
    fc.nat(15),
    fc.nat(100),
    (text, background, options, x, y) => {
      t.is(read(letter(canvasOf(background), text, x, y, options)), text);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
  t.is(read(letter(canvasOf(), '3', 20, 1, { scale: 18 })), '3');
});

test('small letters and decimals are read on a pattern, set close or on a grid', (t) => {
  const fixed = fontLike({ width: 6 });
  for (const [font, pitch] of [[KIT], [fixed], [fixed, 8]]) {
    for (const background of Object.values(BACKGROUNDS)) {
      for (const text of [
        'built-in',
        'it is on',
        'Both, too',
        '2.5',
        '0,5',
        'A.I.',
        'a|b',
        'a 0.10 ms',
      ]) {
        t.is(read(letter(canvasOf(background), text, 3, 8, { font, pitch }), font), text);
      }
    }
  }
});

test('text against each edge of the LCD is read, and a letter over the edge is not', (t) => {
  const canvas = letter(letter(canvasOf(), 'TOP', 0, 0), 'END', 111, 121);
  t.is(read(letter(canvas, 'SHOWN', -2, 50)), 'TOP\nHOWN\nEND');
});

test('lines go from top to bottom, and what is level shares one', (t) => {
  const canvas = canvasOf();
  letter(canvas, 'Lives 3', 80, 40, { colour: 0xf800 });
  letter(canvas, 'Score', 2, 41);
  letter(canvas, '12', 40, 37, { scale: 2 });
  letter(canvas, 'Title', 50, 5);
  t.is(read(canvas), 'Title\nScore 12 Lives 3');
});

test('lines with no gap between them are read', (t) => {
  const canvas = letter(letter(canvasOf(), 'gypsy jig', 4, 10), 'THE END', 4, 19);
  t.is(read(canvas), 'gypsy jig\nTHE END');
});

test('a shadow or an outline is not read as more text', (t) => {
  for (const offsets of [
    [[1, 1]],
    [[2, 2]],
    [
      [-1, 0],
      [1, 0],
      [0, -1],
      [0, 1],
    ],
  ]) {
    const canvas = canvasOf(BACKGROUNDS.stripes);
    for (const [dx, dy] of offsets)
      letter(canvas, 'Level 10: Fill it', 9 + dx, 9 + dy, { colour: 99 });
    t.is(read(letter(canvas, 'Level 10: Fill it', 9, 9)), 'Level 10: Fill it');
  }
});

test('each letter may have a colour of its own', (t) => {
  t.is(
    read(letter(canvasOf(), 'Hello, all', 5, 5, { colour: (at) => 100 + at - (at === 5 ? 1 : 0) })),
    'Hello, all',
  );
});

test('an arrow in another colour, some way from its row, is read on a pattern', (t) => {
  const canvas = letter(canvasOf(BACKGROUNDS.stripes), 'Play', 20, 9);
  t.is(read(letter(canvas, '>', 6, 9, { colour: 99 })), '> Play');
});

test('what has been covered or wiped is gone', (t) => {
  const canvas = letter(canvasOf(), 'Hello World', 4, 4);
  t.is(read(fill(canvas.slice(), 30, 0, 90, 20, 5)), 'Hello');
  t.is(read(fill(canvas.slice(), 0, 7, 128, 2, 5)), '');
  t.is(read(letter(canvas, 'Hello World', 4, 4, { colour: 0 })), '');
});

test('text that is drawn a character at a time keeps its words', (t) => {
  for (const pitch of [6, 7, 8]) {
    t.is(read(letter(canvasOf(), 'Will it fit? 1.5', 0, 4, { pitch })), 'Will it fit? 1.5');
  }
});

test('on a grid that is narrower than the font, a glyph that the next cell has cut is read', (t) => {
  const wide = makeGlyph(
    109,
    { width: 9, height: 9, advance: 9 },
    (x, y) => y >= 2 && y < 7 && (y === 2 ? x < 8 : x % 4 === 0),
  );
  const font = fontLike({ width: 9 }).with(109 - 32, wide);
  const canvas = letter(canvasOf(), 'Play Game now', 0, 4, { font, pitch: 8, paper: 0 });
  t.is(read(canvas, font), 'Play Game now');
});

test('glyphs that touch are read', (t) => {
  const font = fontLike({ margin: 0 });
  t.is(read(letter(canvasOf(), 'GAME OVER 2048', 3, 3, { font }), font), 'GAME OVER 2048');
});

test('two fonts may share a screen, and only those of the program are read', (t) => {
  const mirrored = KIT.map((glyph) =>
    makeGlyph(
      glyph.character.charCodeAt(0),
      glyph,
      (x, y) => glyph.ink[(8 - y) * glyph.width + x] === 1,
    ),
  );
  const canvas = letter(letter(canvasOf(), 'Start', 3, 3), 'Pause', 3, 30, { font: mirrored });
  t.is(read(canvas, KIT, mirrored), 'Start\nPause');
  t.is(read(canvas, mirrored), 'Pause');
});

test("of two characters with the same pixels, the one of its neighbours' kind is taken", (t) => {
  const font = KIT.map((glyph) =>
    glyph.character === 'O' ? { ...KIT[16], character: 'O' } : glyph,
  );
  t.is(read(letter(canvasOf(), 'NO 100 GO', 3, 3, { font }), font), 'NO 100 GO');
});

test('noise, patterns and plain shapes have no text', (t) => {
  const random = new Random(1);
  for (const colours of [2, 3, 16]) {
    for (let round = 0; round < 5; round++) t.is(read(canvasOf(() => random.int(1, colours))), '');
  }
  for (const background of Object.values(BACKGROUNDS)) t.is(read(canvasOf(background)), '');
  for (const art of ['. . .', '|', '-', '+', 'o', 'vvvv', ')( )(', '///']) {
    t.is(read(letter(canvasOf(), art, 9, 9)), '', art);
  }
});

test('no font is looked for until text is asked for, and then only once', (t) => {
  let searches = 0;
  const findFonts = () => [KIT, ++searches].slice(0, 1);
  const readers = [new TextReader({ findFonts }), new TextReader({ findFonts })];
  t.is(searches, 0);
  for (const reader of readers) t.is(reader.read(letter(canvasOf(), 'Yes', 0, 0)), 'Yes');
  t.is(searches, 1);
});
