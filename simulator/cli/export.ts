import type { CommandModule, InferredOptionTypes } from 'yargs';
import { Simulator } from '../core/simulator.js';
import { DEFAULT_TIME_LIMIT_MS } from '../guest/heartbeat.js';
import { ScriptRunner } from '../guest/process/script-service.js';
import { KIB } from '../io/read-file.js';
import { writeOutput } from '../io/write-file.js';
import { findGame } from '../loader/find-game.js';
import { LEVEL_OPTION } from './game-options.js';
import { GAME_DESCRIPTION, textOption } from './options.js';
import { UsageError } from './terminal.js';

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
  const runner = await ScriptRunner.open({ ...findGame(nameOrPath), level }, DEFAULT_TIME_LIMIT_MS);
  const { game, bundle } = runner;
  // A game that cannot get through its first tick is not worth sending to anyone.
  runner.call(() => {
    const sim = new Simulator(game);
    sim.step();
    return sim.picture;
  });
  const page = await (await import('../loader/export-page.js')).exportPage(game.name, bundle.code);
  const file = output ?? `${game.name}.html`;
  writeOutput(file, page);
  const size = `${Math.ceil(Buffer.byteLength(page) / KIB)} KiB`;
  console.log(`Wrote ${file} (${size}). Open it in a browser, or put it on any web site.`);
}
