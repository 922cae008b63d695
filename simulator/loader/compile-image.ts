// Makes a firmware image into a game's module: the emulator, which is built already, and data.

import { existsSync, readFileSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Segment } from '../../boards/emulator/image/image.js';
import type { PackedImage, PackedSegment } from '../../boards/emulator/image/packed-image.js';
import type { BoardModel } from '../../boards/models.js';
import type { Game } from '../../hal/game.js';
import { InputError } from '../../hal/input-error.js';
import { readFirmwareImage, readRom } from '../formats/firmware-image.js';
import type { GameModule } from '../guest/game-module.js';
import { imageFile, packageFile } from '../io/package-files.js';
import type { BuildInputs, Bundle } from './bundle-game.js';
import { findRebuild } from './find-build.js';
import { builtInGames, type ImageChoice } from './find-game.js';
import { readSymbols } from './image-debug-info.js';

const EMULATORS: Readonly<Record<BoardModel, string>> = {
  msp432: 'dist/emulator.js',
  uno: 'dist/uno-emulator.js',
};
/** What the Arduino tools add to a sketch's name. All of one sketch's images share a save. */
const SKETCH_ENDINGS = /\.ino(\.[\w.]+)?(?=\.\w+$)/i;
const MAX_NAME_LENGTH = 40;

export function compileImage(found: string, choice: ImageChoice, inputs?: BuildInputs): Bundle {
  const { folder, chip, rom = imageFile('msp432-rom') } = choice;
  // The folders are watched too, since the next build may have another name.
  const watch = (path: string): unknown => inputs?.files.add(resolve(path));
  const file = folder === undefined ? found : (findRebuild(folder, watch) ?? found);
  watch(file);
  watch(rom);
  if (!existsSync(file)) throw new InputError('it is not there; build it again', { file });
  const contents = readFirmwareImage(file, chip);
  const { segments, cio, stack, fontSymbols } = contents;
  const { warnings, ...symbols } = readSymbols(file, contents);
  const isUno = contents.chip === 'uno';
  if (isUno && choice.rom !== undefined)
    throw new InputError('it is for the Uno, which has no ROM; leave out --rom', { file });
  const name = cartridgeName(isUno ? file.replace(SKETCH_ENDINGS, '') : file);
  const image = {
    name,
    chip: contents.chip,
    segments: segments.map(pack),
    ...symbols,
    cio,
    stack,
    fontSymbols,
    rom: isUno ? [] : readRom(rom).map(pack),
  };
  return { code: imageModule(image), warnings, image, imageFile: file };
}

export function imageModule(image: PackedImage): string {
  const data = `JSON.parse(${JSON.stringify(JSON.stringify(image))})`;
  return `${readFileSync(packageFile(EMULATORS[image.chip]), 'utf8')}\nexport default imageGame(${data});\n`;
}

/** The same module. Node can unload none, so here all images share one copy of the emulator. */
export async function importImage(image: PackedImage): Promise<GameModule> {
  const emulator: { imageGame(image: PackedImage): Game } = await import(
    pathToFileURL(packageFile(EMULATORS[image.chip])).href
  );
  return { default: emulator.imageGame(image) };
}

/** The file's name, as far as `defineGame` would allow it. */
export function cartridgeName(file: string): string {
  const words = parse(file)
    .name.normalize()
    .replace(/[^\p{L}\p{M}\p{N} _-]+/gu, '-')
    .replace(/^[^\p{L}\p{N}]+/u, '');
  const name = [...words]
    .slice(0, MAX_NAME_LENGTH)
    .join('')
    .replace(/[ _-]+$/, '');
  // Under a built-in game's name, it would save over that game's scores.
  if (builtInGames().includes(name.toLowerCase())) return `${name}-firmware`;
  return name || 'firmware';
}

function pack({ address, bytes }: Segment): PackedSegment {
  return { address, base64: Buffer.from(bytes).toString('base64') };
}
