import { join } from 'node:path';
import test from 'ava';
import fc from 'fast-check';
import { FIXED_COLOURS } from '../../../../firmware/games/mission/level.js';
import { InputError } from '../../../../hal/input-error.js';
import { readLevelPack } from '../../../../simulator/formats/levels/level-pack.js';
import { readMission } from '../../../../simulator/formats/levels/mission.js';
import { LEVEL_FORMATS } from '../../../../simulator/formats/registry.js';
import { bmpOf } from '../../../support/bmp.js';
import { boostercade } from '../../../support/cli.js';
import { folderWith } from '../../../support/files.js';
import { MISSION_ART, MISSION_LINES } from '../../../support/mission.js';

const TEXT = `${MISSION_LINES.join('\n')}\n`;
const FILE = '02 - Côte.lvl';

function read(content) {
  const warnings = [];
  const file = join(folderWith({ ...MISSION_ART, 'art/bad.png': 'no', [FILE]: content }), FILE);
  return {
    level: readMission(file, (warning) => warnings.push(warning.replace(/^.*\.lvl:/, ''))),
    warnings,
  };
}

const withLine = (line, text) => MISSION_LINES.with(line - 1, text).join('\n');
const { level: LEVEL } = read(TEXT);

test('a whole level is read, in its own units and ids', (t) => {
  t.like(LEVEL, {
    name: 'Côte',
    player: { x: 32, y: 64, poseSet: 0, weapon: 0, tracer: 0 },
    enemies: [
      { x: 128, y: 64, poseSet: 1, weapon: 0, tracer: 1 },
      { x: 160, y: 0 },
    ],
    rows: ['000000', '000000', '001000', '222222'],
    firstSolidId: 2,
  });
});

test('an image may be a BMP', (t) => {
  const bmp = bmpOf({ width: 32, height: 32, depth: 24, pixels: 'f04020'.repeat(32 * 32) });
  const text = TEXT.replace(/^.*\.png$/m, 'hero.bmp');
  const file = join(folderWith({ ...MISSION_ART, 'hero.bmp': bmp, [FILE]: text }), FILE);
  const { palette, poseSets } = readMission(file, t.fail).art;
  const colours = [...new Set(poseSets[0][0])].map((slot) => palette[slot.charCodeAt(0) - 48]);
  t.deepEqual(colours, [0x2040f0]);
});

test("its images share 16 colours, in which a small sprite's survive a many-coloured sky", (t) => {
  const { palette, poseSets, weapons, background, gameOver } = LEVEL.art;
  t.deepEqual([palette.length, palette.slice(0, 4)], [16, FIXED_COLOURS]);
  const coloursOf = (image) => [...new Set(image)].map((slot) => palette[slot.charCodeAt(0) - 48]);
  t.deepEqual(poseSets.flat().map(coloursOf), [[0x2040f0], [0x20f0f0], [0xf08000], [0xf08000]]);
  t.is(weapons[0].replaceAll('O', '').length, 16, 'a line of one pixel is kept');
  t.deepEqual(
    [background.length, gameOver.length, coloursOf(background).length > 5],
    [128 * 128, 128 * 96, true],
  );
});

for (const [form, content] of Object.entries({
  'a BOM, CRLF, blank lines and trailing spaces': `\ufeff${MISSION_LINES.join(' \r\n\r\n')}`,
  tabs: TEXT.replace(/(\d) /g, '$1\t'),
  'backslashes and capitals': TEXT.toUpperCase().replaceAll('/', '\\'),
  'words after numbers, and lines after the end': `${TEXT.replace(/\d$/gm, '$& a note')}the end`,
})) {
  test(`it reads the same with ${form}`, (t) => {
    t.deepEqual(read(content), { level: LEVEL, warnings: [] });
  });
}

for (const [content, problem] of [
  [
    withLine(24, '0 0 0 0'),
    '24: expected row 2 of 4, with 6 tile ids, but the row is short: it has 4',
  ],
  [
    withLine(25, '0 0 3 0 0 0'),
    '25: expected a tile id in column 3, a whole number from 0 to 2, but found "3"',
  ],
  [withLine(22, '6 5'), '27: expected row 5 of 5, with 6 tile ids, but found "art/sky.png"'],
  [
    withLine(16, '128 64 2 0 1'),
    '16: expected its pose set id, a whole number from 0 to 1, but found "2"',
  ],
  [withLine(16, '128 64 1 1 1'), '16: expected its weapon id, which must be 0, but found "1"'],
  [
    withLine(17, '160 0 0 0'),
    '17: expected its tracer id, a whole number from 0 to 1, but the line ends',
  ],
  [
    withLine(1, '-5 64'),
    '1: expected the player\'s x, a whole number from 0 to 640000, but found "-5"',
  ],
  [
    withLine(3, '1'),
    '3: expected the number of poses in set 0, a whole number from 2 to 32, but found "1"',
  ],
  [
    withLine(15, '0'),
    '15: expected the number of enemies, a whole number from 1 to 2000, but found "0"',
  ],
  [
    withLine(10, 'art/bow.png'),
    '10: expected the path of weapon 1 of 1, but there is no image "art/bow.png"; write its path from the level\'s folder',
  ],
  [
    withLine(9, '2'),
    '11: expected the path of weapon 2 of 2, but there is no image "2"; check the count above it',
  ],
  [
    withLine(22, '20000 20000'),
    '22: the map is 20000×20000, and the limit is 1000000 tiles; make it smaller',
  ],
  [
    MISSION_LINES.slice(0, 26).join('\n'),
    '27: the file ends early; expected the path of the game-over image',
  ],
  ['', "1: the file ends early; expected the player's x, the player's y"],
]) {
  test(problem, (t) => {
    const error = t.throws(() => read(content), { instanceOf: InputError });
    t.is(`${error.place.line}: ${error.problem}`, problem);
  });
}

test('an image that is none is named with its line', (t) => {
  t.throws(() => read(withLine(14, 'art/bad.png')), {
    message: /\.lvl:14: expected an image for the reticle: .*bad\.png: it is not a PNG/,
  });
});

test('a place off the map, and a long row, are warned of', (t) => {
  const { level, warnings } = read(
    withLine(17, '900 0 0 0 0').replace('2 2 2 2 2 2', '2 2 2 2 2 2 2'),
  );
  t.deepEqual(
    [level.enemies[1].x, warnings.map((text) => text.slice(0, 24))],
    [160, ['26: the row has more tha', '17: 900 0 is off the map']],
  );
});

test('a start in a wall is moved the least that it can be, and one over nothing is warned of', (t) => {
  const walled = read(withLine(16, '132 64 1 0 1').replace('0 0 1 0 0 0', '0 0 1 0 0 2'));
  t.like(walled.level.enemies[0], { x: 128, y: 64 });
  t.regex(walled.warnings.join(), /^16: 132 64 is inside a solid tile, so 128 64 is used/);
  t.regex(read(withLine(26, '2 2 2 2 2 0')).warnings.join(), /^17: nothing solid is under 160 0/);
});

test('any damage gives a level or an error with a line', (t) => {
  const anyEdit = fc.tuple(
    fc.nat(TEXT.length),
    fc.nat(30),
    fc.constantFrom('', ...' \n-.09/', '99999999999'),
  );
  const property = fc.property(anyEdit, ([at, cut, put]) => {
    try {
      return read(TEXT.slice(0, at) + put + TEXT.slice(at + cut)).level.rows.length > 0;
    } catch (error) {
      return error instanceof InputError && error.place.line >= 1;
    }
  });
  t.notThrows(() => fc.assert(property, { seed: 7, numRuns: 120 }));
});

test("a folder's levels are found among its other text files, and their images are watched", async (t) => {
  const folder = folderWith({
    ...MISSION_ART,
    'b.TXT': TEXT,
    'a.lvl': TEXT,
    'readme.txt': 'Two levels.',
  });
  const used = [];
  const { levels } = await readLevelPack(
    LEVEL_FORMATS.find(({ game }) => game === 'mission'),
    folder,
    t.fail,
    (file) => used.push(file),
  );
  t.deepEqual(
    [levels.map(({ name }) => name), used.some((file) => file.endsWith('wall.png'))],
    [['a', 'b'], true],
  );
});

test('images are looked for beside the level and then in the working folder, by check and by run', async (t) => {
  const cwd = folderWith({
    ...MISSION_ART,
    'levels/one': TEXT,
    'levels/art/wall.png': 'nearer, and damaged',
    'good/two': TEXT,
  });
  t.regex(
    (await boostercade(['check', 'levels/one'], cwd)).stderr,
    /one:21: .*levels.art.wall\.png/,
  );
  const { stdout } = await boostercade(['check', 'good/two', '--json'], cwd);
  t.like(JSON.parse(stdout), { kind: 'mission', width: 6, height: 4, enemies: 2, tiles: 2 });
  const args = ['run', 'mission', '--level', 'good/two', '--ticks', '30', '--json'];
  const { state } = JSON.parse((await boostercade(args, cwd)).stdout);
  t.like(state, { screen: 'game', player: { x: 32, y: 64 } });
  t.deepEqual(
    JSON.parse((await boostercade([...args, '--board', 'emulated:uno'], cwd)).stdout).state,
    state,
  );
});
