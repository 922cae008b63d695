// Whatever is listed here has been released, and stays. Add to it on purpose; never take away.

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import test from 'ava';
import * as library from 'boostercade';
import * as simulatorLibrary from 'boostercade/simulator';
import { packageFile } from '../simulator/io/package-files.js';

const manifest = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
const manual = ['library', 'drawing', 'text', 'tile-maps', 'music', 'menus']
  .map((page) => readFileSync(packageFile(`docs/${page}.md`), 'utf8'))
  .join('');
const namesIn = (list) => list.trim().split(/\s+/).sort();

const ENTRIES = {
  '.': {
    module: library,
    values: `
      Animation AnimationSet Automaton Buttons Colour CuePlayer DEFAULT_PALETTE HighScores LCD_SIZE
      Menu Random STICK_CENTER STICK_MAX Screens Sprite Stick TICK_MS TRANSPARENT cosDegrees
      defineGame drawText sinDegrees splitSheet spritesTouch textWidth
      Font textHeight textLines
      drawCircle drawEllipse drawRect drawTriangle fillCircle fillEllipse fillTriangle
      aimSprite scaleSprite turnSprite Camera Particles boxesOverlap clipped translated
      Music Tune TileMap mapFromRows
      Ui initialsScreen listScreen menuScreen pagesScreen pauseScreen scoresScreen themeFor`,
    types: `
      ButtonName Cue Firmware GalAction GalWorld Game GameState Hal Json Lcd Palette Screen
      Box Burst Choice Page TextOptions Theme MapData MapObject Tile`,
  },
  './simulator': {
    module: simulatorLibrary,
    values: 'Simulator loadGame loadLevel',
    types: 'Check SimulatorOptions StickPosition',
  },
};

/** Each name that an entry's types export, with the declarations that it comes from. */
function declaredExports(entry) {
  const file = packageFile(manifest.exports[entry].types);
  return [
    ...readFileSync(file, 'utf8').matchAll(/export (?:type )?\{([^}]+)\} from '(.+?)\.js'/g),
  ].flatMap(([, names, from]) => {
    const source = readFileSync(join(dirname(file), `${from}.d.ts`), 'utf8');
    return names
      .replace(/,\s*$/, '')
      .split(',')
      .map((name) => ({ name: name.replace('type ', '').trim(), source }));
  });
}

test('the package has these entries', (t) => {
  t.deepEqual(Object.keys(manifest.exports), [...Object.keys(ENTRIES), './package.json']);
});

// The source can pass where its declarations do not: a signature that destructures an @internal
// member still names it once the member has been stripped.
test("every shipped declaration compiles, in a strict project without Node's types", (t) => {
  const cwd = packageFile('dist/types');
  const files = readdirSync(cwd, { recursive: true }).filter((name) => name.endsWith('.d.ts'));
  const options = '--ignoreConfig --strict --noEmit --module nodenext --target es2022'.split(' ');
  const { status, stdout } = spawnSync(
    process.execPath,
    [packageFile('node_modules/typescript/bin/tsc'), ...options, ...files],
    { cwd, encoding: 'utf8' },
  );
  t.deepEqual({ status, stdout }, { status: 0, stdout: '' });
});

for (const [entry, { module, values, types }] of Object.entries(ENTRIES)) {
  test(`${entry} exports exactly the released names`, (t) => {
    t.deepEqual(Object.keys(module), namesIn(values));
    t.deepEqual(
      declaredExports(entry)
        .map(({ name }) => name)
        .sort(),
      namesIn(`${values} ${types}`),
    );
  });

  test(`every export of ${entry} has a comment for the editor and a place in the manual`, (t) => {
    for (const { name, source } of declaredExports(entry)) {
      t.regex(source, new RegExp(`\\*/\\nexport (declare )?\\w+ ${name}\\b`), name);
      t.regex(manual, new RegExp(`\`(new )?${name}\\b`), name);
    }
  });
}
