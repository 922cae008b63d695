import type { CommandModule, InferredOptionTypes } from 'yargs';
import { DEFAULT_TIME_LIMIT_MS } from '../guest/watchdog.js';
import { KIB } from '../io/read-file.js';
import { UsageError } from '../io/usage-error.js';
import { writeOutput } from '../io/write-file.js';
import { findGame } from '../loader/find-game.js';
import { openGame } from '../loader/load-game.js';
import { LEVEL_OPTION } from './game-options.js';
import { GAME_DESCRIPTION, textOption } from './options.js';
import { terminal } from './terminal.js';

const OPTIONS = {
  ...LEVEL_OPTION,
  output: { ...textOption('output', 'The page to write; default: NAME.html'), alias: 'o' },
} as const;

type ExportArguments = InferredOptionTypes<typeof OPTIONS> & { game: string };

export const exportCommand: CommandModule<object, ExportArguments> = {
  command: 'export <game>',
  describe: 'Make one web page of a game, which plays offline',
  builder: (yargs) =>
    yargs
      .positional('game', { type: 'string', describe: GAME_DESCRIPTION, demandOption: true })
      .options(OPTIONS),
  handler: exportGame,
};

async function exportGame({ game: nameOrPath, level, output }: ExportArguments): Promise<void> {
  if (output !== undefined && !/\.html?$/i.test(output)) {
    throw new UsageError('-o writes a web page; end its name in .html');
  }
  const options = { timeLimitMs: DEFAULT_TIME_LIMIT_MS, onOutput: terminal.gameOutput };
  const { guest, code, warnings } = await openGame({ ...findGame(nameOrPath), level }, options);
  for (const warning of warnings) terminal.warn(warning);
  // A game that cannot get through its first tick is not worth sending to anyone.
  await guest.call('setScript', { file: '', text: 'wait 1', mode: 'test' });
  await guest.call('finishScript');
  const page = await (await import('../loader/export-page.js')).exportPage(guest.name, code);
  const file = output ?? `${guest.name}.html`;
  writeOutput(file, page);
  const size = `${Math.ceil(Buffer.byteLength(page) / KIB)} KiB`;
  terminal.print(`Wrote ${file} (${size}). Open it in a browser, or put it on any web site.`);
}
