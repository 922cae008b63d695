// Mission Accomplished's level files. docs/mission.md has the format.

import { dirname, join, parse } from 'node:path';
import {
  BACKGROUND_SIZE,
  GAME_OVER_SIZE,
  type Level,
  type Spawn,
  TILE,
} from '../../../firmware/games/mission/level.js';
import { toText } from '../../../firmware/kit/number-text.js';
import { counted, InputError, quote, type Warn } from '../../../hal/input-error.js';
import { decodeText } from '../../io/decode-text.js';
import { filesAt, findFile, isFolder } from '../../io/find-file.js';
import type { RgbaImage } from '../../io/png.js';
import { KIB, MIB, readStart, readText } from '../../io/read-file.js';
import { resize } from '../convert/resize.js';
import type { Size } from '../limits.js';
import { readPicture } from '../pictures/read-picture.js';
import type { LevelReader, Uses } from '../readers.js';
import { LineReader } from './line-reader.js';
import { sharePalette, toSprite } from './mission-art.js';
import { settle } from './mission-spawn.js';

const MAX_FILE_BYTES = 8 * MIB;
const MAX_SIDE_TILES = 20_000;
const MAX_CELLS = 1_000_000;
const MAX_UNITS = MAX_SIDE_TILES * TILE;
const MAX_ENEMIES = 2000;
const MAX_TILES = 1000;
/** Pose sets, poses in a set, weapons and tracers. */
const MAX_OF_A_KIND = 32;
/** Over all of a level's images, before they are cut down. */
const MAX_IMAGE_PIXELS = 64_000_000;

export const MISSION: LevelReader<Level> = {
  // The original game gives its levels no ending of their own, so a folder's may be .txt files.
  filesAt(path, names) {
    if (!isFolder(path)) return [path];
    const files = filesAt(path, new RegExp(`${names.source}|\\.txt$`, 'i'), '.lvl levels');
    const levels = files.filter((file) => !/\.txt$/i.test(file) || startsLikeMission(file));
    return levels.length > 0 ? levels : files;
  },
  read: readMission,
  describe({ rows, enemies, art }) {
    const [width, height] = [rows[0]?.length ?? 0, rows.length];
    const foes = `${enemies.length} ${enemies.length === 1 ? 'enemy' : 'enemies'}`;
    return {
      summary: `${width}×${height} tiles of ${counted(art.tiles.length, 'kind')}, ${foes}`,
      facts: { width, height, enemies: enemies.length, tiles: art.tiles.length },
    };
  },
  recognises: startsLikeMission,
};

/** Whether its first line is a place, however mistyped, and its second a count. */
function startsLikeMission(file: string): boolean {
  return /^\s*-?\d[\d.]*[ \t,;]+-?\d+.*\s+\d/.test(decodeText(readStart(file, KIB)));
}

export function readMission(file: string, warn: Warn, uses: Uses = () => {}): Level {
  const lines = new LineReader(readText(file, MAX_FILE_BYTES), file, warn);
  const images = new Images(lines, uses);
  const count = (what: string, min: number, max = MAX_OF_A_KIND): number =>
    lines.numbers([`the number of ${what}`, min, max])[0];
  const each = <Item>(length: number, read: (ofMany: string, index: number) => Item): Item[] =>
    Array.from({ length }, (_, index) => read(`${index + 1} of ${length}`, index));

  const [x, y] = lines.numbers(["the player's x", 0, MAX_UNITS], ["the player's y", 0, MAX_UNITS]);
  const player = { x, y, poseSet: 0, weapon: 0, tracer: 0, line: lines.line };
  const poseSets = each(count('pose sets', 1), (_, set) =>
    each(count(`poses in set ${set}`, 2), (which) => images.sprite(`pose ${which} in set ${set}`)),
  );
  const weapons = each(count('weapons', 1), (which) => images.sprite(`weapon ${which}`));
  const tracers = each(count('tracers', 1), (which) => images.sprite(`tracer ${which}`));
  const reticle = images.sprite('the reticle');
  const enemies = each(count('enemies', 1, MAX_ENEMIES), (which) => {
    const [x, y, poseSet, weapon, tracer] = lines.numbers(
      [`the x of enemy ${which}`, 0, MAX_UNITS],
      ['its y', 0, MAX_UNITS],
      ['its pose set id', 0, poseSets.length - 1],
      ['its weapon id', 0, weapons.length - 1],
      ['its tracer id', 0, tracers.length - 1],
    );
    return { x, y, poseSet, weapon, tracer, line: lines.line };
  });
  const background = images.screen('the background', BACKGROUND_SIZE);
  const [tileCount, firstSolidId] = lines.numbers(
    ['the number of tiles', 0, MAX_TILES],
    ['the first solid id', 0, MAX_UNITS],
  );
  const tiles = each(tileCount, (which) => images.sprite(`tile ${which}`));
  const rows = readRows(lines, tileCount);
  const gameOver = images.screen('the game-over image', GAME_OVER_SIZE);

  const placed = ({ line, ...spawn }: Spawn & { line: number }): Spawn =>
    settle(spawn, rows, firstSolidId, (problem) => lines.warn(problem, line));
  const { palette, toImage } = sharePalette([...images.sprites.values()], [background, gameOver]);
  return {
    // "02 - Cold Harbour.lvl" is "Cold Harbour".
    name: parse(file).name.replace(/^\d+[\s._-]+(?=\S)/, ''),
    player: placed(player),
    enemies: enemies.map(placed),
    rows,
    firstSolidId,
    art: {
      palette,
      poseSets: poseSets.map((poses) => poses.map(toImage)),
      weapons: weapons.map(toImage),
      tracers: tracers.map(toImage),
      reticle: toImage(reticle),
      tiles: tiles.map(toImage),
      background: toImage(background),
      gameOver: toImage(gameOver),
    },
  };
}

function readRows(lines: LineReader, tileCount: number): string[] {
  const [width, height] = lines.numbers(
    ["the map's width", 1, MAX_SIDE_TILES],
    ['its height', 1, MAX_SIDE_TILES],
  );
  if (width * height > MAX_CELLS) {
    lines.fail(
      `the map is ${width}×${height}, and the limit is ${MAX_CELLS} tiles; make it smaller`,
    );
  }
  let isWider = false;
  return Array.from({ length: height }, (_, row) => {
    const expected = `row ${row + 1} of ${height}, with ${width} tile ids`;
    const words = lines.words(expected);
    if (!/^[-+]?\d/.test(words[0] ?? ''))
      lines.fail(`expected ${expected}, but found ${quote(words.join(' '))}`);
    if (words.length < width)
      lines.fail(`expected ${expected}, but the row is short: it has ${words.length}`);
    if (!isWider && /^\d+$/.test(words[width] ?? '')) {
      isWider = true;
      lines.warn(
        `the row has more than ${width} ids, and the rest are ignored; check the map's width`,
      );
    }
    const ids = words
      .slice(0, width)
      .map((word, column) =>
        lines.number(word, [`a tile id in column ${column + 1}`, 0, tileCount]),
      );
    return toText(ids);
  });
}

/** Reads the image that each next line names. */
class Images {
  readonly sprites = new Map<string, RgbaImage>();
  private pixels = 0;

  constructor(
    private readonly lines: LineReader,
    private readonly uses: Uses,
  ) {}

  sprite(what: string): RgbaImage {
    const file = this.find(what);
    const sprite = this.sprites.get(file) ?? toSprite(this.read(file, what));
    this.sprites.set(file, sprite);
    return sprite;
  }

  /** Stretched, as in the original. */
  screen(what: string, size: Size): RgbaImage {
    return resize(this.read(this.find(what), what), size, 'Bilinear');
  }

  private find(what: string): string {
    const { lines, uses } = this;
    const path = lines.text(`the path of ${what}`);
    const folder = dirname(lines.file);
    const file =
      findFile(path, [folder, '.']) ?? findFile(path.replace(/^"(.*)"$/, '$1'), [folder, '.']);
    uses(file ?? join(folder, path.replaceAll('\\', '/')));
    if (file !== undefined) return file;
    const cure = /^[\d\s]+$/.test(path)
      ? 'check the count above it'
      : "write its path from the level's folder";
    return lines.fail(
      `expected the path of ${what}, but there is no image ${quote(path)}; ${cure}`,
    );
  }

  private read(file: string, what: string): RgbaImage {
    let image: RgbaImage;
    try {
      [image] = readPicture(file, (warning) => this.lines.warn(warning)).frames;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return this.lines.fail(`expected an image for ${what}: ${error.message}`);
    }
    this.pixels += image.width * image.height;
    if (this.pixels > MAX_IMAGE_PIXELS) {
      this.lines.fail(
        `the images pass the limit of ${MAX_IMAGE_PIXELS / 1e6} million pixels in all; make them smaller`,
      );
    }
    return image;
  }
}
