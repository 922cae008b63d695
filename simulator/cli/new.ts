import { resolve } from 'node:path';
import type { CommandModule } from 'yargs';
import { UsageError } from '../io/usage-error.js';
import { terminal } from './terminal.js';

const NAME_A_FOLDER = 'name a folder, as in "boostercade new my-game"';

export const newCommand: CommandModule<object, { folder: string | undefined }> = {
  command: 'new [folder]',
  describe: 'Start a game of your own, with its art and its tests',
  builder: (yargs) =>
    yargs.positional('folder', { type: 'string', describe: 'A new or empty folder' }),
  async handler({ folder }) {
    if (!folder) throw new UsageError(NAME_A_FOLDER);
    const name = (await import('./new/create-game.js')).createGame(folder);
    const steps = [
      ...(resolve(folder) === process.cwd() ? [] : [`cd ${forShell(folder)}`]),
      'npm start    # play it; save game.ts and it reloads',
      'npm test',
    ];
    terminal.print(
      `Made the game ${name}. Next:\n\n${steps.map((step) => `  ${step}`).join('\n')}`,
    );
  },
};

/** So that the line can be pasted. */
function forShell(path: string): string {
  const safe = path.startsWith('-') ? `./${path}` : path;
  if (/^[\p{L}\p{N}_./:-]+$/u.test(safe)) return safe;
  return process.platform === 'win32' ? `"${safe}"` : `'${safe.replaceAll("'", "'\\''")}'`;
}
