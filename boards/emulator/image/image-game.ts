// The entry of dist/emulator.js, which stands alone and runs anywhere.

import { asGame } from '../../../hal/cartridge.js';
import type { Game } from '../../../hal/game.js';
import { fontsIn } from '../fonts/find-fonts.js';
import { imageCartridge } from '../launchpad/cartridge.js';
import { type PackedImage, unpackSegment } from './packed-image.js';

export function imageGame({ name, segments, rom, ...symbols }: PackedImage): Game {
  const image = { ...symbols, segments: segments.map(unpackSegment) };
  const cartridge = imageCartridge(name, image, rom.map(unpackSegment));
  return asGame({ ...cartridge, findFonts: () => fontsIn(image) });
}
