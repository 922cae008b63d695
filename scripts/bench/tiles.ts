// What a full screen of scrolling 8×8 tiles costs, against a bare fill and a loop over the tiles.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { Random } from '../../firmware/kit/random.js';
import { LCD_PIXELS } from '../../hal/constants.js';
import { DEFAULT_PALETTE } from '../../hal/palette.js';
import { loadBuiltLibrary } from '../built-library.js';
import { amount } from './quick.js';
import { timeFills } from './simulator/tick-cost.js';
import { median, printRow, verdict, whole } from './table.js';

const MAX_FILLS = 40;
const TILE_PX = 8;
const SIZES = [
  { columns: 64, rows: 32 },
  { columns: amount(4096, 256), rows: amount(1024, 64) },
];
const TICKS = amount(4000, 50);
const WARM_UP_ROUNDS = amount(3, 0);
const ROUNDS = amount(15, 1);

/** The sheet has a row of 16 opaque tiles, and then one of tiles with holes. Its last is animated. */
const KINDS_IN_ROW = 16;
const ANIMATED_GID = 2 * KINDS_IN_ROW;
const random = new Random(1);
const opaque = (): number => random.int(1, KINDS_IN_ROW);
const holed = (): number => random.int(KINDS_IN_ROW + 1, ANIMATED_GID - 1);
const byChance = (...shares: (readonly [percent: number, gid: () => number])[]): number => {
  let roll = random.int(0, 99);
  for (const [percent, gid] of shares) {
    if (roll < percent) return gid();
    roll -= percent;
  }
  return 0;
};

/** Each gives a cell of each of its layers. */
const SCENES: Readonly<Record<string, readonly (() => number)[]>> = {
  opaque: [opaque],
  'two layers': [opaque, () => byChance([30, holed])],
  platforms: [() => byChance([30, opaque], [10, holed], [2, () => ANIMATED_GID])],
  'holes in every tile': [holed],
};

/** The view bounces about the map, 2 px across and 1 px down a tick. */
const GAME = `
  import { defineGame, TileMap, translated } from 'boostercade';
  import level from './level.tmj';
  const bounce = (px, most) => most - Math.abs((px % (2 * most)) - most);
  export default defineGame('tiles', (hal) => {
    let map = new TileMap(level);
    const layers = map.layers.map(({ name }) => name);
    let ticks = 0;
    // The loop that an author would write, over a plain array, which is filled before the timing.
    const cells = hal.level.isByTile && layers.map(() => []);
    function drawByTile(lcd, left, top) {
      for (let layer = 0; layer < layers.length; layer++) {
        for (let row = top >> 3; row * 8 < top + 128; row++) {
          const tiles = (cells[layer][row] ??= new Array(map.columns));
          for (let column = left >> 3; column * 8 < left + 128; column++) {
            if (tiles[column] === undefined) {
              tiles[column] = map.tileAt(column, row, layers[layer])?.frameAt(0) ?? null;
            }
            if (tiles[column]) lcd.drawSprite(tiles[column], column * 8 - left, row * 8 - top);
          }
        }
      }
    }
    return {
      update() {
        ticks = (ticks + 1) % ${TICKS};
        // Each round has a new map, of which nothing has been unpacked or composed.
        if (ticks === 0) map = new TileMap(level);
      },
      draw(lcd) {
        const left = bounce(2 * ticks + (ticks >> 4), map.width - 128);
        const top = bounce(ticks, map.height - 128);
        if (cells) drawByTile(lcd, left, top);
        else map.draw(translated(lcd, -left, -top), ticks);
      },
    };
  });`;

function sheet(): Buffer {
  const png = new PNG({ width: KINDS_IN_ROW * TILE_PX, height: 2 * TILE_PX });
  for (let at = 0; at < png.width * png.height; at++) {
    const isHole = at >= png.width * TILE_PX && random.int(0, 2) === 0;
    png.data.writeUIntBE(DEFAULT_PALETTE[random.int(0, 15)] as number, 4 * at, 3);
    png.data[4 * at + 3] = isHole ? 0 : 255;
  }
  return PNG.sync.write(png);
}

function mapText(cellsOf: readonly (() => number)[], columns: number, rows: number): string {
  const size = { width: columns, height: rows };
  const tileSize = { tilewidth: TILE_PX, tileheight: TILE_PX };
  const animation = [1, 2, 3].map((back) => ({ tileid: ANIMATED_GID - back, duration: 150 }));
  const tiles = [{ id: ANIMATED_GID - 1, animation }];
  const layers = cellsOf.map((cell, at) => ({
    type: 'tilelayer',
    name: `layer ${at}`,
    ...size,
    encoding: 'base64',
    compression: 'zlib',
    data: deflateSync(new Uint32Array(columns * rows).map(cell), { level: 1 }).toString('base64'),
  }));
  const tilesets = [{ firstgid: 1, image: 'sheet.png', ...tileSize, tiles }];
  return JSON.stringify({ type: 'map', ...size, ...tileSize, tilesets, layers });
}

const { loadGame, Simulator } = await loadBuiltLibrary();
type Game = Awaited<ReturnType<typeof loadGame>>;
const array = new Uint8Array(LCD_PIXELS);
let checksum = 0;

function nsPerFill(): number {
  return (timeFills(array, 10 * TICKS) * 1e6) / (10 * TICKS);
}

/** A whole tick, with its drawing. */
function nsPerTick(sim: InstanceType<typeof Simulator>): number {
  const startMs = performance.now();
  for (let tick = 0; tick < TICKS; tick++) {
    sim.step();
    checksum += sim.pixels[tick] as number;
  }
  return ((performance.now() - startMs) * 1e6) / TICKS;
}

function measure(game: Game): { fills: number; cells: string[] } {
  const start = (isByTile: boolean): InstanceType<typeof Simulator> =>
    new Simulator(game, { level: { isByTile } });
  const startMs = performance.now();
  const sim = start(false);
  checksum += sim.pixels[0] as number;
  const startUpMs = performance.now() - startMs;
  const byTile = start(true);
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => ({
    fill: nsPerFill(),
    kit: nsPerTick(sim),
    loop: nsPerTick(byTile),
  })).slice(WARM_UP_ROUNDS);
  const fills = median(rounds.map(({ kit, fill }) => kit / fill));
  const cells = [
    startUpMs.toFixed(1),
    whole(median(rounds.map(({ kit }) => kit))),
    whole(median(rounds.map(({ fill }) => fill))),
    fills.toFixed(1),
    median(rounds.map(({ loop, fill }) => loop / fill)).toFixed(1),
  ];
  return { fills, cells };
}

console.log(`\nA tick that scrolls a full screen of 8×8 tiles: medians of ${ROUNDS} rounds\n`);
printRow('', 'start, ms', 'ns', 'fill, ns', '× fill', 'loop, × fill');
let mostFills = 0;
for (const [name, cellsOf] of Object.entries(SCENES)) {
  for (const { columns, rows } of SIZES) {
    const folder = mkdtempSync(join(tmpdir(), 'boostercade-tiles-'));
    try {
      writeFileSync(join(folder, 'sheet.png'), sheet());
      writeFileSync(join(folder, 'level.tmj'), mapText(cellsOf, columns, rows));
      writeFileSync(join(folder, 'game.js'), GAME);
      const { fills, cells } = measure(await loadGame(join(folder, 'game.js')));
      printRow(`${name}, ${columns}×${rows}`, ...cells);
      mostFills = Math.max(mostFills, fills);
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}
console.log(
  `\nAll at most ${MAX_FILLS} × fill: ${verdict(mostFills <= MAX_FILLS)} (checksum ${checksum})`,
);
