import type { CommandModule, InferredOptionTypes } from 'yargs';
import { FILTERS, type FilterName } from '../formats/convert/filters.js';
import { MAX_FPS, MAX_SIDE_PX } from '../formats/limits.js';
import { UsageError } from '../io/usage-error.js';
import { BOARD_OPTIONS, chooseBoard } from './board-options.js';
import { choiceOption, textOption, wholeNumberOption } from './options.js';
import { stopOnSignals, WINDOW_OPTIONS } from './real-time.js';
import { terminal } from './terminal.js';

const FILTER_NAMES = Object.keys(FILTERS) as FilterName[];

const OPTIONS = {
  output: {
    ...textOption('output', "A .sprite, .anisprite, .png or .gif; default: the file's own name"),
    alias: 'o',
  },
  width: {
    ...wholeNumberOption('width', 1, MAX_SIDE_PX, 'Width in pixels; alone, it keeps the shape'),
    alias: 'w',
  },
  height: { ...wholeNumberOption('height', 1, MAX_SIDE_PX, 'Height, likewise'), alias: 'h' },
  algorithm: {
    ...choiceOption('algorithm', FILTER_NAMES, 'How to resize; Bicubic unless given'),
    alias: 'a',
  },
  palette: {
    ...textOption('palette', "A palette file, PNG strip or Aseprite file; default: the console's"),
    alias: 'c',
  },
  'make-palette': textOption(
    'make-palette',
    'Find the best 16 colours, and write them to this .hex, .palette, .gpl, .pal, .txt or .png',
  ),
  'keep-order': { type: 'boolean', describe: "Make it in the picture's order, not darkest first" },
  dither: { type: 'boolean', describe: 'Mix pixels to make the colours in between' },
  fps: wholeNumberOption('fps', 1, MAX_FPS, "Frames a second; default: the file's own, or else 10"),
  watch: { type: 'boolean', alias: 'l', describe: 'Convert again on each save' },
  preview: { type: 'boolean', describe: 'Watch, and show the result on the console' },
  ...WINDOW_OPTIONS,
  ...BOARD_OPTIONS,
} as const;

type SpritegenArguments = InferredOptionTypes<typeof OPTIONS> & { file: string | undefined };

export const spritegenCommand: CommandModule<object, SpritegenArguments> = {
  command: 'spritegen [file]',
  describe: 'Convert a picture to a sprite, or back',
  builder: (yargs) =>
    yargs
      .positional('file', {
        type: 'string',
        describe:
          'A picture, an Aseprite file or JSON sheet, a folder of frames, a sprite or a palette',
      })
      .options(OPTIONS)
      .group([...Object.keys(WINDOW_OPTIONS), ...Object.keys(BOARD_OPTIONS)], 'With --preview:'),
  handler: spritegen,
};

async function spritegen(args: SpritegenArguments): Promise<void> {
  const { file, preview } = args;
  if (!file) throw new UsageError('name a picture, as in "boostercade spritegen hero.png -w 16"');
  const board = chooseBoard(args);
  if (!preview && (board || args['http-port'] !== undefined)) {
    throw new UsageError(`--${board ? 'board' : 'http-port'} says where to preview; add --preview`);
  }
  const { SpriteJob } = await import('../spritegen/sprite-job.js');
  const job = new SpriteJob(
    file,
    {
      output: args.output,
      width: args.width,
      height: args.height,
      filter: args.algorithm,
      paletteFile: args.palette,
      newPaletteFile: args['make-palette'],
      keepsOrder: args['keep-order'],
      isDithered: args.dither,
      fps: args.fps,
      isPreviewed: preview,
    },
    terminal,
  );
  if (!args.watch && !preview) {
    job.run();
    return;
  }

  const stopping = stopOnSignals();
  try {
    const status = job.watch(stopping.signal);
    if (preview) {
      const { showPreview } = await import('../spritegen/preview.js');
      await showPreview(status, {
        board,
        port: args['http-port'],
        shouldOpen: args.open,
        stopping,
        terminal,
      });
    } else {
      terminal.print(`Watching ${file}. Press Ctrl-C to stop.`);
    }
  } catch (error) {
    stopping.abort();
    throw error;
  }
}
