import { deflateSync } from 'node:zlib';
import test from 'ava';
import {
  dataOf,
  objectLayer,
  pngOfRows,
  tileLayer,
  tileset,
  tmj,
  tmx,
  XML_TILESET,
} from '../../../support/tiled.js';

const CSV = '<data encoding="csv">1,1,1,1</data>';
const layer = (attributes, data = CSV) => `<layer name="a" ${attributes}>\n${data}</layer>`;
const base64 = (compression, bytes) =>
  tmx(
    layer(
      '',
      `<data encoding="base64" compression="${compression}">${bytes.toString('base64')}</data>`,
    ),
  );
const withTileset = (fields, data = [1, 1, 1, 1]) =>
  tmj({ tilesets: [tileset(fields)], layers: [tileLayer(data)] });

function refuses(t, cases) {
  for (const [text, message, files] of cases) {
    t.throws(() => dataOf(text, files), { name: 'InputError', message }, String(message));
  }
}

test('what cannot be drawn as Tiled draws it is refused by name, with its line and the cure', (t) => {
  const frames = [
    { id: 0, image: 'sheet.png', animation: [{ tileid: 1, duration: 9 }] },
    { id: 1, image: 'dot.png' },
  ];
  refuses(t, [
    [
      tmx('', 'orientation="isometric"'),
      /level:2: "isometric" maps are not supported; .* Orientation to Orthogonal$/,
    ],
    [tmj({ orientation: 'hexagonal' }), /level:16: "hexagonal" maps/],
    [base64('zstd', Buffer.alloc(4)), /level:5: Zstandard .* Tile Layer Format to CSV/],
    [
      tmx(layer('opacity="0.5"')),
      /level:4: the layer "a" has an opacity of 0\.5, .* or hide the layer$/,
    ],
    [
      tmx(`<group name="g" tintcolor="#ff0000">\n${layer('')}</group>`),
      /level:4: the layer "g" has a tint/,
    ],
    [tmx(layer('mode="multiply"')), /the blend mode "multiply"/],
    [
      withTileset({ tilewidth: 4, tilerendersize: 'grid' }),
      /is 4×2, and stretching .* Tile Render Size/,
    ],
    [
      withTileset({ image: undefined, tiles: frames }),
      /is 4×4, and has a frame of 1×1/,
      { 'dot.png': pngOfRows('1') },
    ],
    [
      withTileset({ columns: 3 }),
      /"sheet\.png" is now 2 tiles wide, and was 3 .* adjust the tiles/,
    ],
    [
      tmx('').replace('source="sheet.png"/>', 'format="png"><data/></image>'),
      /level:3: a picture inside the file/,
    ],
  ]);
});

test('mixing colours is no fault where the map draws nothing', (t) => {
  const layers = [
    layer('opacity="0.5" visible="0"'),
    layer('opacity="0"'),
    layer('tintcolor="#ffffffff"'),
    '<objectgroup opacity="0.3" tintcolor="#123456"/>',
  ];
  t.deepEqual(
    dataOf(tmx(layers.join(''))).contents.layers.map(({ hiddenAt }) => hiddenAt),
    [0, 0, -1, -1],
  );
});

test('a damaged file is refused at its line', (t) => {
  const good = tmj({ layers: [tileLayer([1, 1, 1, 1])] });
  refuses(t, [
    [' \n', /level: it is empty/],
    ['hello', /level: it is neither XML nor JSON/],
    ['{"name": "a package"}', /level:1: it is not a Tiled map/],
    [XML_TILESET, /level:1: it is a tileset, not a map/],
    [good.slice(0, -30), /level:2\d: it is not valid JSON \(it ends too soon\)/],
    [good.replace('"width": 2,', '"width": 2'), /level:4: it is not valid JSON \(comma expected\)/],
    [
      `\n${tmx('<layer>\n</group>')}`,
      /level:6: it is not valid XML \(Missing end tag for element layer\)/,
    ],
    [
      good.replace('"height": 2', '"height": "tall"'),
      /level:4: "height" is "tall", and must be a whole number from 1 to 16384/,
    ],
    [tmj({ tilewidth: undefined }), /level:1: "tilewidth" is missing/],
    [tmj({ layers: [7] }), /"layers" is a list, and must be a list of objects/],
    [
      tmx(layer('', '<data encoding="csv">\n1,1,\n1,x\n</data>')),
      /level:7: "x" is not a tile's number/,
    ],
    [
      tmx(layer('', '<data encoding="csv">1,1,1</data>')),
      /level:5: the layer "a" has 3 cells, and 2×2 needs 4/,
    ],
    [
      tmx(layer('', '<data encoding="csv">1,1,1,5</data>')),
      /level:5: the tile at \(1, 1\) of the layer "a" is in none/,
    ],
    [
      base64('zlib', deflateSync(Buffer.alloc(16)).subarray(0, 6)),
      /level:5: .* are damaged zlib data/,
    ],
    [base64('', Buffer.alloc(15)), /end partway through one/],
    [tmj({ layers: [objectLayer([{ gid: 9 }])] }), /this object's tile is in none of the tilesets/],
    [
      withTileset({ tiles: [{ id: 0, animation: [{ tileid: 9, duration: 1 }] }] }),
      /tile 9, which the tileset lacks/,
    ],
    [
      tmx('<properties><property name="hp" type="int" value="lots"/></properties>'),
      /level:4: the property "hp" is "lots"/,
    ],
  ]);
});

test('a file that it names is blamed on the line that names it, or on its own', (t) => {
  const external = tmx('', '', '<tileset firstgid="1" source="a.tsx"/>');
  refuses(t, [
    [external, /level:3: the tileset "a\.tsx" is not there; .* Locate File$/],
    [external, /a\.tsx: it is neither XML nor JSON/, { 'a.tsx': 'export default <p/>;' }],
    [
      external,
      /a\.tsx:2: the picture "b\.png" is not there/,
      { 'a.tsx': '<tileset tilewidth="2" tileheight="2">\n<image source="b.png"/></tileset>' },
    ],
    [tmx(''), /level:3: in its picture, .*sheet\.png: it is empty/, { 'sheet.png': '' }],
    [tmx('<objectgroup><object template="level"/></objectgroup>'), /it is a map, not a template/],
  ]);
});

test('past a limit it is refused before it is unpacked, and no entity is expanded', (t) => {
  const entity = '?><!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b SYSTEM "sheet.png">]>';
  const far = [0, 20_000].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }));
  const template = JSON.stringify({ type: 'template', object: { name: 'x'.repeat(1e6) } });
  refuses(t, [
    [tmj({ width: 16_384, height: 16_384, layers: [tileLayer([])] }), /may have 8,388,608 cells/],
    [base64('zlib', deflateSync(Buffer.alloc(1e7))), /are more than its 4/],
    [
      tmj({ infinite: true, layers: [tileLayer(undefined, { chunks: far })] }),
      /span 20001×1 cells/,
    ],
    [tmx('<objectgroup/>'.repeat(257)), /may have 256 layers/],
    [
      tmj({ layers: [objectLayer(Array(20).fill({ template: 'a.tj' }))] }),
      /characters of objects/,
      { 'a.tj': template },
    ],
    [`{"layers":${'['.repeat(1e5)}`, /level:1: it is nested deeper than the limit of 64/],
    [tmx(`${'<group>'.repeat(70)}${'</group>'.repeat(70)}`), /level:4: it is nested deeper/],
    [tmx('<a/>'.repeat(500_000)), /level:4: it has more than the limit of 500,000 elements/],
    [`{"a":[${'[],'.repeat(500_000)}`, /level:1: it has more than the limit of 500,000/],
    [tmx(`<polygon points="${'0,0 '.repeat(500_000)}"/>`), /level:4: it has more than the limit/],
    [tmx('<group>'.repeat(1e5)), /level: it is nested deeper/],
    [
      tmx('', 'class="&a;"').replace('?>', entity),
      /level:2: it is not valid XML \(Named entity isn't defined/,
    ],
    [tmx('&b;').replace('?>', entity), /level:4: it is not valid XML \(Named entity isn't defined/],
  ]);
});
