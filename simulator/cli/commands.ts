import { readFileSync } from 'node:fs';
import yargs from 'yargs';
import { packageFile } from '../io/package-files.js';
import { UsageError } from '../io/usage-error.js';
import { boardsCommand } from './boards.js';
import { checkCommand } from './check.js';
import { exportCommand } from './export.js';
import { flashCommand } from './flash.js';
import { gradeCommand } from './grade.js';
import { newCommand } from './new.js';
import { playCommand } from './play.js';
import { runCommand } from './run.js';
import { spritegenCommand } from './spritegen.js';
import { testCommand } from './test.js';

const MISSING_GAME = /^Not enough non-option arguments.*/;
const NAME_A_GAME = 'name a game, as in "boostercade run ironman"';
const NAME_A_CLASS =
  'name a rubric and the submissions, as in "boostercade grade rubric submissions/*"';
const MISSING_HEIGHT = /^Not enough arguments following: h$/;
const H_IS_HEIGHT = '-h takes a height in pixels; for help, run "boostercade spritegen --help"';

/**
 * yargs drops the words after `--`. They are all names, so this passes them on as ordinary words,
 * and makes a path of any that would be read as an option or as a request for help.
 */
function withNamesInPlace(words: readonly string[]): string[] {
  const dashes = words.includes('--') ? words.indexOf('--') : words.length;
  const names = words
    .slice(dashes + 1)
    .map((name) => name.replace(/^(?=-|(help|true|false)$)/, './'));
  return [...words.slice(0, dashes), ...names];
}

/** Runs the command that these words name. Bad usage throws a `UsageError`. */
export async function runCommandLine(words: readonly string[]): Promise<void> {
  const parser = yargs(withNamesInPlace(words));
  // Numbers are read from text, so the help would call them strings.
  // @ts-expect-error: missing from @types/yargs.
  parser.usageConfiguration({ 'hide-types': true });
  await parser
    .scriptName('boostercade')
    .usage('A microcontroller game console, simulated.\n\n$0 <command> [options]')
    .command(playCommand)
    .command(runCommand)
    .command(testCommand)
    .command(gradeCommand)
    .command(newCommand)
    .command(exportCommand)
    .command(boardsCommand)
    .command(flashCommand)
    .command(spritegenCommand)
    .command(checkCommand)
    .demandCommand(
      1,
      'name a command: play, run, test, grade, new, export, boards, flash, spritegen or check',
    )
    .recommendCommands()
    .strict()
    // Exiting at once after --help would hide a failure to write it.
    .exitProcess(false)
    .parserConfiguration({ 'dot-notation': false, 'camel-case-expansion': false })
    .locale('en')
    .version(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version)
    .wrap(Math.min(process.stdout.columns || 100, 100))
    // Once a command is under way, yargs lays out a help that nobody will see. Unwrapped is quicker.
    .middleware(() => void parser.wrap(null))
    .fail((message: string | null, error: Error) => {
      // yargs gives a message for bad usage, and none for what a command itself threw.
      throw message
        ? new UsageError(
            message
              .replace(MISSING_GAME, words[0] === 'grade' ? NAME_A_CLASS : NAME_A_GAME)
              .replace(MISSING_HEIGHT, H_IS_HEIGHT),
          )
        : error;
    })
    .parseAsync();
}
