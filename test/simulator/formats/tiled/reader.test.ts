import { rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import test from 'ava';
import { loadGame, Simulator } from 'boostercade/simulator';
import { findChecker } from '../../../../simulator/formats/identify.js';
import { AssetCache } from '../../../../simulator/loader/asset-cache.js';
import { bundleGame } from '../../../../simulator/loader/bundle-game.js';
import { folderWith } from '../../../support/files.js';
import { examplesIn } from '../../../support/manual.js';
import { rowsOf } from '../../../support/pictures.js';
import {
  flags,
  objectLayer,
  pngOfRows,
  SHEET,
  tileLayer,
  tileset,
  tmj,
} from '../../../support/tiled.js';

const TILES = [
  { id: 1, properties: flags({ solid: true }) },
  { id: 2, type: 'oneWay' },
];
const FILES = {
  'game.ts': `
    import { defineGame, TileMap } from 'boostercade';
    import level from './level.tmj';
    export default defineGame('map', () => {
      const map = new TileMap(level);
      const hero = map.object('hero');
      return {
        update: () => void map.move(hero, 0, 1),
        draw: (lcd) => map.draw(lcd),
        inspect: () => ({ screen: 'game', hero, text: JSON.stringify(map.properties) }),
      };
    });`,
  'level.tmj': tmj({
    properties: [{ name: '__proto__', value: '</script>`\u2028é"\\' }],
    tilesets: [{ firstgid: 1, source: 'art/sheet.tsj' }],
    layers: [tileLayer([0, 1, 2, 2]), objectLayer([{ template: 'hero.tx', y: -3 }])],
  }),
  'art/sheet.tsj': JSON.stringify(tileset({ tiles: TILES })),
  'art/sheet.png': SHEET,
  'hero.tx': '<template><object name="hero" width="1" height="1"/></template>',
};

test('a game imports a map, and its text stays text', async (t) => {
  const sim = new Simulator(await loadGame(join(folderWith(FILES), 'game.ts')));
  sim.step(9);
  t.like(sim.state, { hero: { y: 1 }, text: '{"__proto__":"</script>`\u2028é\\"\\\\"}' });
  t.deepEqual(rowsOf(sim.pixels, 0, 0, 4, 4), ['..12', '..34', '5555', '5555']);
});

test('each file of a map is watched, even while it is missing, and saving it changes the build', async (t) => {
  const folder = folderWith(FILES);
  const assets = new AssetCache();
  async function build() {
    const inputs = { files: new Set(), folders: new Set(), assets };
    const { code } = await bundleGame(join(folder, 'game.ts'), inputs).catch(() => ({}));
    return { code, watched: [...inputs.files].map((file) => relative(folder, file)) };
  }
  let last = await build();
  for (const [name, content] of Object.entries({
    'level.tmj': FILES['level.tmj'].replace('-3', '-30'),
    'art/sheet.tsj': JSON.stringify(tileset()),
    'art/sheet.png': pngOfRows('11112222', '11112222'),
    'hero.tx': FILES['hero.tx'].replace('"1"', '"1.5"'),
    'art/palette.hex': '13a10e\n0037da',
  })) {
    t.true(last.watched.includes(join(name)), name);
    writeFileSync(join(folder, name), content);
    const next = await build();
    t.true(next.code !== undefined && next.code !== last.code, name);
    last = next;
  }
  rmSync(join(folder, 'art/sheet.png'));
  const { code, watched } = await build();
  t.deepEqual([code, watched.includes(join('art/sheet.png'))], [undefined, true]);
});

test("the manual's game runs, lands on the ground and takes a coin", async (t) => {
  const tiles = [
    { id: 0, type: 'solid' },
    { id: 1, type: 'coin' },
  ];
  const start = { name: 'start', x: 0, y: 0, point: true };
  const cells = { width: 4, height: 2, tilewidth: 8, tileheight: 8 };
  const folder = folderWith({
    ...examplesIn('docs/tile-maps.md'),
    'hero.png': pngOfRows('1'),
    'sheet.png': pngOfRows(...Array(8).fill('1'.repeat(16))),
    'level.tmj': tmj({
      ...cells,
      tilesets: [tileset({ tilewidth: 8, tileheight: 8, tiles })],
      layers: [tileLayer([0, 0, 2, 0, 1, 1, 1, 1]), objectLayer([start])],
    }),
  });
  const sim = new Simulator(await loadGame(join(folder, 'game.ts')));
  sim.stick('right');
  sim.step(30);
  t.like(sim.state, { coins: 1, hero: { x: 26, y: 0 } });
  t.true(sim.pixels.includes(1));
});

test('check describes a map', async (t) => {
  const file = join(folderWith(FILES), 'level.tmj');
  const { kind, check } = await findChecker(file);
  const { summary, facts } = check(file, t.fail);
  t.is(
    `${kind}, ${summary}`,
    'map, 2×2 cells of 2×2 px; 2 layers: "a", "things"; 4 tiles, of which the map uses 1 as solid and 0 as one-way; 1 object',
  );
  t.like(facts, { columns: 2, layers: ['a', 'things'], tilesets: ['sheet'], solid: 1, objects: 1 });
});
