#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import yargs from 'yargs';
import { errorCode } from '../../host/file-errors.js';
import { packageFile } from '../package-files.js';
import { boardsCommand } from './boards.js';
import { checkCommand } from './check.js';
import { exportCommand } from './export.js';
import { flashCommand } from './flash.js';
import { newCommand } from './new.js';
import { playCommand } from './play.js';
import { describeFailure, UsageError } from './report.js';
import { runCommand } from './run.js';
import { spritegenCommand } from './spritegen.js';
import { testCommand } from './test.js';

const MISSING_GAME = /^Not enough non-option arguments.*/;
const NAME_A_GAME = 'name a game, as in "boostercade run ironman"';
const MISSING_HEIGHT = /^Not enough arguments following: h$/;
const H_IS_HEIGHT = '-h takes a height in pixels; for help, run "boostercade spritegen --help"';

// A reader that has had enough, such as `head`, is not an error.
process.stdout.on('error', (error) => {
  if (errorCode(error) !== 'EPIPE') throw error;
});
// A fault in a user's game is then traced to the user's own files and lines.
process.setSourceMapsEnabled(true);

try {
  const parser = yargs(process.argv.slice(2));
  // Numbers are read from text, so the help would call them strings.
  // @ts-expect-error: missing from @types/yargs.
  parser.usageConfiguration({ 'hide-types': true });
  await parser
    .scriptName('boostercade')
    .usage('A microcontroller game console, simulated.\n\n$0 <command> [options]')
    .command(playCommand)
    .command(runCommand)
    .command(testCommand)
    .command(newCommand)
    .command(exportCommand)
    .command(boardsCommand)
    .command(flashCommand)
    .command(spritegenCommand)
    .command(checkCommand)
    .demandCommand(
      1,
      'name a command: play, run, test, new, export, boards, flash, spritegen or check',
    )
    .recommendCommands()
    .strict()
    .parserConfiguration({ 'dot-notation': false, 'camel-case-expansion': false })
    .locale('en')
    .version(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version)
    .wrap(Math.min(process.stdout.columns || 100, 100))
    .fail((message: string | null, error: Error) => {
      // yargs gives a message for bad usage, and none for what a command itself threw.
      throw message
        ? new UsageError(
            message.replace(MISSING_GAME, NAME_A_GAME).replace(MISSING_HEIGHT, H_IS_HEIGHT),
          )
        : error;
    })
    .parseAsync();
} catch (error) {
  console.error(describeFailure(error));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
