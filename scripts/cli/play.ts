import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative } from 'node:path';
import type { CommandModule, InferredOptionTypes } from 'yargs';
import { defaultDataFolder, SaveFile } from '../../simulator/save-file.js';
import { findGame, type GameLocation } from '../games/find-game.js';
import { openGame } from '../games/load-game.js';
import { packageFile } from '../package-files.js';
import { GAME_DESCRIPTION, seedOption, textOption, wholeNumberOption } from './options.js';
import { warn } from './report.js';

const OPTIONS = {
  seed: seedOption('a new one for each run'),
  record: textOption('record', 'Write what you play to this file, as a play script'),
  'http-port': wholeNumberOption('http-port', 0, 65535, 'Serve the window on this port; 0 is any'),
  open: {
    type: 'boolean',
    default: true,
    describe: 'Open the window; --no-open only prints its URL',
  },
  'data-dir': textOption('data-dir', 'Folder of save files; default: your data folder'),
} as const;

type PlayArguments = InferredOptionTypes<typeof OPTIONS> & { game: string };

export const playCommand: CommandModule<object, PlayArguments> = {
  command: 'play [game]',
  describe: 'Play a game in a window',
  builder: (yargs) =>
    yargs
      .positional('game', { type: 'string', describe: GAME_DESCRIPTION, default: 'ironman' })
      .options(OPTIONS),
  handler: play,
};

async function play(args: PlayArguments): Promise<void> {
  const { RecordingFile } = await import('../../simulator/window/recording-file.js');
  const { WindowSession } = await import('../../simulator/window/session.js');
  const location = findGame(args.game);
  const { game, bundle } = await openGame(location);
  const saveFile = new SaveFile(args['data-dir'] ?? defaultDataFolder(), game.name, warn);
  const recording =
    args.record === undefined
      ? undefined
      : new RecordingFile(
          args.record,
          nameFrom(dirname(args.record), location),
          saveFile.data,
          warn,
        );

  const session = new WindowSession({
    gameName: game.name,
    files: new Map([...pageFiles(), ['/game.js', bundle()]]),
    seed: args.seed,
    port: args['http-port'],
    shouldOpen: args.open,
    saveFile,
    recording,
    say: console.log,
    warn,
  });
  await session.run();

  if (recording?.write()) console.log(`Recorded to ${args.record}`);
  else if (recording) warn(`nothing was played, so ${args.record} was not written`);
  if (session.hasFaulted) process.exitCode = 1;
}

function pageFiles(): [path: string, content: string][] {
  return readdirSync(packageFile('dist/window')).map((name) => [
    `/${name}`,
    readFileSync(packageFile('dist/window', name), 'utf8'),
  ]);
}

/** How a script in `folder` names this game. */
function nameFrom(folder: string, { isBuiltIn, file }: GameLocation): string {
  if (isBuiltIn) return basename(file, '.js');
  const path = relative(folder, file).replaceAll('\\', '/');
  return path.startsWith('../') || isAbsolute(path) ? path : `./${path}`;
}
