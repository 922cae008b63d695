import { resolve } from 'node:path';
import type { CommandModule } from 'yargs';
import { UsageError } from '../io/usage-error.js';
import { builtInGames } from '../loader/find-game.js';
import { choiceOption } from './options.js';
import { terminal } from './terminal.js';

const NAME_A_FOLDER = 'name a folder, as in "boostercade new my-game"';

const ASSIGNMENTS = ['ironman'] as const;
const TEMPLATES = ['catch', 'platformer'] as const;

interface NewArguments {
  folder: string | undefined;
  c: boolean | undefined;
  template: (typeof TEMPLATES)[number] | undefined;
  assignment: (typeof ASSIGNMENTS)[number] | undefined;
}

export const newCommand: CommandModule<object, NewArguments> = {
  command: 'new [folder]',
  describe: 'Start a game of your own, with its art and its tests',
  builder: (yargs) =>
    yargs
      .positional('folder', { type: 'string', describe: 'A new or empty folder' })
      .option('c', { type: 'boolean', describe: 'In C, as firmware for the MSP432 LaunchPad' })
      .option('template', choiceOption('template', TEMPLATES, 'The game to start from'))
      .option(
        'assignment',
        choiceOption('assignment', ASSIGNMENTS, 'A brief, a skeleton and a rubric for a course'),
      ),
  async handler({ folder, c, template, assignment }) {
    if (!folder) throw new UsageError(NAME_A_FOLDER);
    if (template && assignment) {
      throw new UsageError('an assignment has its own skeleton; leave out --template');
    }
    if (template === 'platformer' && c) {
      throw new UsageError('the platformer is in TypeScript; leave out --c or --template');
    }
    const { createGame } = await import('./new/create-game.js');
    const name = createGame(folder, c ? 'C' : 'TypeScript', { template, assignment });
    const steps = (assignment ? stepsForAssignment : c ? stepsForC : stepsForTypeScript)(folder);
    const made = assignment
      ? `the ${assignment} assignment. Its rules are in BRIEF.md`
      : `the game ${name}`;
    terminal.print(`Made ${made}. Next:\n\n${steps.map((step) => `  ${step}`).join('\n')}`);
  },
};

function stepsForAssignment(folder: string): string[] {
  return [
    ...goInto(folder),
    'npm start    # play the skeleton',
    'npm test     # mark it against rubric/',
  ];
}

function stepsForTypeScript(folder: string): string[] {
  return [...goInto(folder), 'npm start    # play it; save game.ts and it reloads', 'npm test'];
}

function stepsForC(folder: string): string[] {
  const hint = '    # play it; save game.c and it reloads';
  if (process.env.npm_command !== 'exec') {
    return [...goInto(folder), `boostercade play .${hint}`, 'boostercade test'];
  }
  // npx finds the command only from here, since the new folder has no copy of it.
  const path = forShell(builtInGames().includes(folder.toLowerCase()) ? `./${folder}` : folder);
  return [`npx boostercade play ${path}${hint}`, `npx boostercade test ${path}`];
}

function goInto(folder: string): string[] {
  return resolve(folder) === process.cwd() ? [] : [`cd ${forShell(folder)}`];
}

/** So that the line can be pasted. */
function forShell(path: string): string {
  const safe = path.startsWith('-') ? `./${path}` : path;
  if (/^[\p{L}\p{N}_./:-]+$/u.test(safe)) return safe;
  return process.platform === 'win32' ? `"${safe}"` : `'${safe.replaceAll("'", "'\\''")}'`;
}
