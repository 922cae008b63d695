import type { CommandModule, InferredOptionTypes } from 'yargs';
import { BOARD_MODELS, modelNamed } from '../../boards/models.js';
import { quote } from '../../hal/input-error.js';
import { imageFile } from '../io/package-files.js';
import { suggest } from '../io/suggest.js';
import { UsageError } from '../io/usage-error.js';
import { textOption, wholeNumberOption } from './options.js';
import { terminal } from './terminal.js';

const OPTIONS = {
  port: textOption('port', "An Uno's port; default: the only one attached"),
  baud: wholeNumberOption('baud', 1, 2_000_000, "An Uno bootloader's rate; default: 115200"),
} as const;

type FlashArguments = InferredOptionTypes<typeof OPTIONS> & { board: string | undefined };

export const flashCommand: CommandModule<object, FlashArguments> = {
  command: 'flash [board]',
  describe: 'Write the bridge firmware to a board, once for all games',
  builder: (yargs) =>
    yargs
      .positional('board', { type: 'string', describe: 'msp432, or uno for an Uno or a Nano' })
      .options(OPTIONS),
  handler: flash,
};

async function flash({ board, port, baud }: FlashArguments): Promise<void> {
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
  const { flashBoard } = await import('../../boards/flash.js');
  await flashBoard(model, imageFile(model), { port, baud });
  terminal.print('Flashed. Check the board with "boostercade play selftest --board auto".');
}
