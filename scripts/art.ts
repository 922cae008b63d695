// Makes the art that comes from other art: the sprites and palettes that Crossy imports, the
// Ironman assignment's, and the kit's font as data. With --check, only compares.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../hal/input-error.js';
import { assignmentArt } from './assignment-art.js';
import { kitFontData, readerFont } from './kit-font.js';
import { convertSheets } from './sheet-folders.js';

const ANIMATIONS = {
  walk: { frames: 4, fps: 10 },
  mobs: { frames: 2, fps: 4 },
  items: { frames: 2, fps: 3 },
};

try {
  const crossy = [...convertSheets('assets/crossy/art', ANIMATIONS)].map(
    ([path, content]) => [join('assets/crossy/sprites', path), content] as const,
  );
  const fonts = [
    ['firmware/kit/text/kit-font-data.ts', Buffer.from(kitFontData())],
    ['simulator/screen/kit-font.ts', Buffer.from(readerFont())],
  ] as const;
  for (const [file, content] of [...crossy, ...assignmentArt(), ...fonts]) {
    if (!process.argv.includes('--check')) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    } else if (!existsSync(file) || !readFileSync(file).equals(content)) {
      throw new InputError('it is not what its PNG makes; run "npm run art"', { file });
    }
  }
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exit(1);
}
