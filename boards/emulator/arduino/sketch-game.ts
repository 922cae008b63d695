// The entry of dist/uno-emulator.js, which stands alone and runs anywhere.

import { asGame } from '../../../hal/cartridge.js';
import type { Game } from '../../../hal/game.js';
import { fontsIn } from '../fonts/find-fonts.js';
import { type PackedImage, unpackSegment } from '../image/packed-image.js';
import { sketchCartridge } from './cartridge.js';

export function imageGame({ name, segments, functions, debug, fontSymbols }: PackedImage): Game {
  const image = { functions, debug, fontSymbols, segments: segments.map(unpackSegment) };
  return asGame({ ...sketchCartridge(name, image), findFonts: () => fontsIn(image) });
}
