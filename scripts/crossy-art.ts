// Converts Crossy's PNGs into the sprites and palettes that it imports. With --check, only compares.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../hal/input-error.js';
import { convertSheets } from './sheet-folders.js';

const ANIMATIONS = {
  walk: { frames: 4, fps: 10 },
  mobs: { frames: 2, fps: 4 },
  items: { frames: 2, fps: 3 },
};

try {
  for (const [path, content] of convertSheets('assets/crossy/art', ANIMATIONS)) {
    const file = join('assets/crossy/sprites', path);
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
