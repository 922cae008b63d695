import { join } from 'node:path';
import type { CommandModule, InferredOptionTypes } from 'yargs';
import type { FlashOptions } from '../../boards/flash.js';
import { BOARD_MODELS, type BoardModel, modelNamed } from '../../boards/models.js';
import { InputError, quote } from '../../hal/input-error.js';
import { isFolder } from '../io/find-file.js';
import { imageFile } from '../io/package-files.js';
import { suggest } from '../io/suggest.js';
import { makeTemporaryFolder, removeTemporaryFolder } from '../io/temporary-folder.js';
import { UsageError } from '../io/usage-error.js';
import { writeOutput } from '../io/write-file.js';
import { findBuild } from '../loader/find-build.js';
import { projectBeside, projectIn } from '../loader/make/project.js';
import { BUILD_OPTION } from './image-options.js';
import { textOption, wholeNumberOption } from './options.js';
import { terminal } from './terminal.js';

const OPTIONS = {
  image: textOption('image', "Write this image of your own, or this project's, instead"),
  ...BUILD_OPTION,
  port: textOption('port', "An Uno's port; default: the only one attached"),
  baud: wholeNumberOption('baud', 1, 2_000_000, "An Uno bootloader's rate; default: 115200"),
} as const;

type FlashArguments = InferredOptionTypes<typeof OPTIONS> & { board: string | undefined };

export const flashCommand: CommandModule<object, FlashArguments> = {
  command: 'flash [board]',
  describe: 'Write the bridge firmware to a board, once for all games; or your own image',
  builder: (yargs) =>
    yargs
      .positional('board', { type: 'string', describe: 'msp432, or uno for an Uno or a Nano' })
      .options(OPTIONS),
  handler: flash,
};

async function flash({ board, image, build = true, port, baud }: FlashArguments): Promise<void> {
  if (!board)
    throw new UsageError('name a board: "boostercade flash msp432" or "boostercade flash uno"');
  const model = modelNamed(board);
  if (model === undefined) {
    throw new UsageError(
      `there is no firmware for ${quote(board)}; ${suggest(board, BOARD_MODELS)}`,
    );
  }
  if (model === 'msp432' && (port ?? baud) !== undefined) {
    throw new UsageError('an msp432 is flashed through its debugger; leave out --port and --baud');
  }
  if (image !== undefined) return flashImage(model, await imageAt(image, build), { port, baud });
  const { flashBoard } = await import('../../boards/flash.js');
  await flashBoard(model, imageFile(model), { port, baud });
  terminal.print('Flashed. Check the board with "boostercade play selftest --board auto".');
}

async function imageAt(path: string, mayBuild: boolean): Promise<string> {
  const project = isFolder(path) ? projectIn(path) : projectBeside(path);
  if (project) {
    const { ProjectBuilder } = await import('../loader/make/builder.js');
    const { file, warnings } = await new ProjectBuilder().ready({ ...project, mayBuild });
    for (const warning of warnings) terminal.warn(warning);
    return file;
  }
  const file = isFolder(path) ? findBuild(path) : path;
  if (file !== undefined) return file;
  throw new InputError("it has no compiled image; name the image's file", { file: path });
}

/** The flasher gets a checked copy under a fixed name, so no name of the user's reaches its Tcl. */
async function flashImage(model: BoardModel, file: string, options: FlashOptions): Promise<void> {
  const { flashContentsOf } = await import('../formats/firmware-image.js');
  const { flashBoard } = await import('../../boards/flash.js');
  const hex = flashContentsOf(file, model, terminal.warn);
  const folder = makeTemporaryFolder();
  try {
    const copy = join(folder, 'image.hex');
    writeOutput(copy, hex);
    await flashBoard(model, copy, { ...options, original: file });
  } finally {
    removeTemporaryFolder(folder);
  }
  terminal.print(`Flashed ${file}. To use --board again, first run "boostercade flash ${model}".`);
}
