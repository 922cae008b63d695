import { createRequire } from 'node:module';
import test from 'ava';
import { decodePicture } from '../../../../simulator/formats/pictures/read-picture.js';
import { hex, opaque, pixelsOf } from '../../../support/art.js';
import { asepriteChunk, asepriteOf, paletteChunk } from '../../../support/aseprite.js';

const PALETTE = [0x101010, 0xff0000, 0x00ff00, 0x0000ff];
const [K, R, G, B] = PALETTE.map(opaque);
const fileOf = (spec) => asepriteOf({ width: 2, height: 1, palette: PALETTE, ...spec });
const decode = (bytes, warn = () => {}) => decodePicture(bytes, 'a.aseprite', warn);
const framesOf = (spec) => decode(fileOf(spec)).frames.map(pixelsOf);
/** One frame, with a cel for each layer that has pixels. */
const flatten = (layers, spec = {}) =>
  framesOf({
    layers,
    frames: [{ cels: layers.flatMap(({ cel }, layer) => (cel ? { layer, ...cel } : [])) }],
    ...spec,
  })[0];
const filled = (...pixels) => ({ cel: { pixels } });

test('indexed, greyscale and RGBA files give their colours, and each frame its duration', (t) => {
  t.deepEqual(flatten([filled(0, 2)]), [0, G]);
  t.deepEqual(flatten([filled(0, 2)], { transparentIndex: 2 }), [K, 0]);
  t.deepEqual(flatten([{ ...filled(0, 2), flags: 9 }]), [K, G], 'a background has no holes');
  t.deepEqual(flatten([filled(0x80ff, 0xff00)], { depth: 16 }), [0x808080ff, 0]);
  t.deepEqual(flatten([{ cel: { pixels: [0x11223344, B], isRaw: true } }], { depth: 32 }), [
    0x11223344,
    B,
  ]);
  t.deepEqual(
    decode(fileOf({ frames: [{ durationMs: 33 }, { durationMs: 700 }] })).delaysMs,
    [33, 700],
  );
});

test('a cel has its own place, and is cut at the edges', (t) => {
  const cel = { x: -1, y: -1, width: 2, pixels: [1, 1, 2, 3] };
  t.deepEqual(flatten([{ cel }]), [B, 0]);
  t.deepEqual(flatten([{ cel: { ...cel, x: 1, y: 0 } }]), [0, R]);
});

test('hidden layers, all in a hidden group, and reference layers are left out', (t) => {
  const layers = [
    filled(1, 1),
    { ...filled(2, 2), flags: 0, blendMode: 12 },
    { kind: 'group', flags: 0 },
    { kind: 'group', level: 1 },
    { ...filled(2, 2), level: 2 },
    { kind: 'group', opacity: 0 },
    { ...filled(0, 3), level: 1 },
    { ...filled(2, 2), flags: 65 },
  ];
  t.deepEqual(flatten(layers), [R, B]);
});

test("a layer's opacity and its cel's multiply, if the header says that layers have one", (t) => {
  const layers = [filled(1, 0), { opacity: 128, cel: { pixels: [3, 3], opacity: 128 } }];
  t.deepEqual(flatten(layers), [0xbf0040ff, 0x0000ff40]);
  t.deepEqual(flatten(layers, { flags: 0 }), [0x7f0080ff, 0x0000ff80]);
});

test('a group that is drawn apart fades as one', (t) => {
  const inGroup = (...pixels) => ({ ...filled(...pixels), level: 1 });
  const layers = [{ kind: 'group', opacity: 128 }, inGroup(1, 1), inGroup(0, 3)];
  t.deepEqual(flatten(layers, { flags: 3 }), [0xff000080, 0x0000ff80]);
});

test('a z-index moves a cel by that many layers, and wins a tie', (t) => {
  const topOf = (...zIndexes) =>
    flatten(zIndexes.map((zIndex, at) => ({ cel: { pixels: [at + 1, 0], zIndex } })))[0];
  t.deepEqual([topOf(0, 0, 0), topOf(1, 0, 0), topOf(2, 0, 0), topOf(0, 0, -1)], [B, B, R, G]);
});

test('blend modes mix with what is behind, and are plain where nothing is', (t) => {
  const mix = (blendMode) =>
    flatten([filled(0x40c080ff, 0), { ...filled(0x8040ffff, R), blendMode }], { depth: 32 });
  t.deepEqual(mix(1), [0x203080ff, R]);
  t.deepEqual(
    [2, 4, 5, 10, 16, 17].map((mode) => mix(mode)[0]),
    [0xa0d0ffff, 0x404080ff, 0x80c0ffff, 0x40807fff, 0xc0ffffff, 0x008000ff],
  );
});

test("a linked cel has the other's pixels, in its own frame's palette", (t) => {
  const frames = [
    { pixels: [1, 2] },
    { cels: [{ link: 0 }], chunks: [paletteChunk([0x0000ff], 2, 4)] },
    {},
  ];
  t.deepEqual(framesOf({ frames }), [
    [R, G],
    [R, B],
    [0, 0],
  ]);
});

test('the old kinds of palette are read, and the old count of chunks', (t) => {
  const withOld = (type, colour) =>
    fileOf({
      palette: [],
      frames: [{ pixels: [1, 0], chunks: [asepriteChunk(type, hex(`0100 0101 ${colour}`))] }],
    });
  t.deepEqual(pixelsOf(decode(withOld(0x0004, '00ff00')).frames[0]), [G, 0]);
  t.deepEqual(pixelsOf(decode(withOld(0x0011, '3f0000').fill(0, 140, 144)).frames[0]), [R, 0]);
});

test('a tilemap layer is laid out, with its flips', (t) => {
  const tileset = { side: 2, pixels: [0, 0, 0, 0, 1, 2, 3, 0] };
  const drawn = (tile) =>
    flatten([{ kind: 'tilemap', cel: { width: 2, x: -2, tiles: [0, tile] } }], {
      height: 2,
      tileset,
    });
  t.deepEqual([1, 0x80000001, 0x40000001, 0x20000001, 0xa0000001].map(drawn), [
    [R, G, B, 0],
    [G, R, 0, B],
    [B, 0, R, G],
    [R, B, G, 0],
    [B, R, 0, G],
  ]);
});

test("layers with UUIDs are read, which ase-parser's own parse() cannot do", (t) => {
  const bytes = fileOf({ flags: 5, frames: [{ pixels: [1, 2] }] });
  t.deepEqual(pixelsOf(decode(bytes).frames[0]), [R, G]);
  const parser = new (createRequire(import.meta.url)('ase-parser'))(bytes);
  parser.parse();
  t.deepEqual(parser.frames[0].cels, []);
});

test('tags are actions, in their direction and as often as they repeat', (t) => {
  function played(tag) {
    const tags = [{ name: 'Run', from: 1, to: 3, ...tag }];
    const { actions } = decode(fileOf({ frames: [{}, {}, {}, {}], tags }));
    const { frameNumbers, loops } = actions.get('RUN');
    return frameNumbers.join('') + (loops ? '…' : '');
  }
  for (const [direction, ...wanted] of [
    ['forward', '123…', '123', '123123123'],
    ['reverse', '321…', '321', '321321321'],
    ['pingpong', '1232…', '123', '1232123'],
    ['pingpong_reverse', '3212…', '321', '3212321'],
  ]) {
    t.deepEqual(
      [0, 1, 3].map((repeat) => played({ direction, repeat })),
      wanted,
    );
  }
  t.deepEqual(
    [0, 2].map((repeat) => played({ direction: 'pingpong', to: 1, repeat })),
    ['1…', '11'],
  );
});

test('DEFAULT is the tag of that name, or else every frame, and the first of two tags is used', (t) => {
  const warnings = [];
  const defaultOf = (...names) => {
    const tags = names.map((name, at) => ({ name, from: at, to: at }));
    const bytes = fileOf({ frames: [{}, {}, {}], tags });
    return decode(bytes, (text) => warnings.push(text)).actions.get('DEFAULT').frameNumbers;
  };
  t.deepEqual([defaultOf(), defaultOf('a', 'Default', 'DEFAULT')], [[0, 1, 2], [1]]);
  t.regex(warnings.join(), /^a\.aseprite: the tag "DEFAULT" is given twice[^,]*,[^,]*$/);
});

test('pixels that are not square are warned of', (t) => {
  const warnings = [];
  decode(fileOf({ frames: [{}] }).fill(2, 34, 35), (text) => warnings.push(text));
  t.regex(warnings.join(), /its pixels are not square/);
});

test('what is not supported, damaged or too large is refused by name', (t) => {
  const one = [{ pixels: [1, 2] }];
  /** Claims another size for the last cel, whose packed pixels take 10 bytes. */
  const claiming = (width, height, frames = one) => {
    const bytes = fileOf({ frames });
    const at = bytes.indexOf(hex('0200 0100 789c'));
    bytes.writeUInt16LE(width, at);
    bytes.writeUInt16LE(height, at + 2);
    return bytes;
  };
  const links = [...one, ...Array(3).fill({ cels: [{ link: 0 }] })];
  const nested = Array.from({ length: 18 }, (_, level) => ({ kind: 'group', level }));
  for (const [bytes, message] of [
    [
      fileOf({ frames: one, layers: [{ name: 'Tint', blendMode: 12 }] }),
      /"Tint" has the blend mode Hue/,
    ],
    [fileOf({ frames: [{ cels: [{ link: 0 }] }] }), /damaged \(a cel of frame 1 is linked to none/],
    [fileOf({ frames: [{ cels: [{ tiles: [1, 1] }] }] }), /"Layer" has no tileset/],
    [
      fileOf({ frames: one, tags: [{ name: 'a', from: 0, to: 1 }] }),
      /"a" has frames 0 to 1, and there/,
    ],
    [
      fileOf({ frames: links, tags: [{ name: 'a', from: 0, to: 3, repeat: 60000 }] }),
      /over 65536 frames/,
    ],
    [fileOf({ frames: one, layers: nested }), /groups are over 16 deep/],
    [fileOf({ frames: one, layers: Array(1025).fill({}) }), /limit is 1024/],
    [fileOf({ frames: [{}], width: 60000 }), /it is 60000×1, and the limit/],
    [fileOf({ frames: [{ chunks: [paletteChunk([0], 0, 1e9)] }] }), /its palette of 1000000000/],
    [claiming(1, 1), /more pixels than their size holds/],
    [claiming(3, 1), /fewer pixels than their size needs/],
    [claiming(9000, 9000), /a cel of the layer "Layer" is 9000×9000, and the limit/],
    [claiming(5000, 5000, links), /its layers pass the limit of 64 million pixels/],
  ]) {
    t.throws(() => decode(bytes), { name: 'InputError', message });
  }
});

test('a file that is cut short anywhere is refused', (t) => {
  const bytes = fileOf({ frames: [{ pixels: [1, 2] }, { pixels: [2, 1] }] });
  for (let length = 6; length < bytes.length; length++) {
    t.throws(() => decode(bytes.subarray(0, length)), { message: /damaged \(it is cut short\)/ });
  }
});
