import type { CommandModule, InferredOptionTypes } from 'yargs';
import { findGame } from '../loader/find-game.js';
import { defaultDataFolder } from '../session/save-file.js';
import { BOARD_GROUP, BOARD_OPTIONS, chooseBoard } from './board-options.js';
import { GAME_OPTIONS, LEVEL_OPTION, timeLimitMs } from './game-options.js';
import { GAME_DESCRIPTION, seedOption, textOption } from './options.js';
import { stopOnSignals, WINDOW_OPTIONS } from './real-time.js';
import { UsageError, warn } from './terminal.js';

const OPTIONS = {
  ...LEVEL_OPTION,
  seed: seedOption('a new one for each run'),
  record: textOption('record', 'Write what you play to this file, as a play script'),
  ...WINDOW_OPTIONS,
  'data-dir': textOption('data-dir', 'Folder of save files; default: your data folder'),
  ...GAME_OPTIONS,
  ...BOARD_OPTIONS,
  mirror: { type: 'boolean', describe: "Show the board's game in the window too" },
} as const;

type PlayArguments = InferredOptionTypes<typeof OPTIONS> & { game: string };

export const playCommand: CommandModule<object, PlayArguments> = {
  command: 'play [game]',
  describe: 'Play a game in a window, or on a board; yours reloads as you save',
  builder: (yargs) =>
    yargs
      .positional('game', { type: 'string', describe: GAME_DESCRIPTION, default: 'ironman' })
      .options(OPTIONS)
      .group([...Object.keys(BOARD_OPTIONS), 'mirror'], BOARD_GROUP),
  handler: play,
};

async function play(args: PlayArguments): Promise<void> {
  const board = chooseBoard(args);
  if (args.mirror && !board) throw new UsageError('--mirror shows a board; add --board auto');
  const { TimeLimit } = await import('../guest/process/launch.js');
  const { Cartridge } = await import('../loader/hot-reload.js');
  const { Sitting } = await import('../session/play-session.js');
  const limit = new TimeLimit(timeLimitMs(args));
  const location = { ...findGame(args.game), level: args.level };
  const sitting = new Sitting(await Cartridge.open(location, limit), {
    limit,
    seed: args.seed,
    faults: args.faults ?? [],
    dataFolder: args['data-dir'] ?? defaultDataFolder(),
    recordingFile: args.record,
    stopping: stopOnSignals(),
  });
  const window = { port: args['http-port'], shouldOpen: args.open };

  try {
    if (board === undefined) {
      await (await import('../session/show-window.js')).showWindow(sitting, window);
    } else {
      const { playOnBoard } = await import('../session/play-on-board.js');
      const hasWindow = args.mirror === true || board.emulated !== undefined;
      await playOnBoard(sitting, board, hasWindow ? window : undefined);
    }
    if (sitting.log?.recording?.isEmpty)
      warn(`nothing was played, so ${args.record} was not written`);
  } finally {
    sitting.end();
  }
  if (sitting.trouble) process.exitCode = 1;
}
