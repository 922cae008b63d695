import type { CommandModule } from 'yargs';
import type { BoardModel } from '../../boards/models.js';
import { InputError } from '../../hal/input-error.js';
import { filesAt, noFilesIn } from '../io/find-file.js';
import { onOneLine } from '../io/terminal.js';
import { UsageError } from '../io/usage-error.js';
import { withWildcardsFilled } from '../io/wildcards.js';
import { describeFailure } from '../loader/describe-failure.js';
import { IMAGE_GROUP, IMAGE_OPTIONS } from './image-options.js';
import { terminal } from './terminal.js';

const CHECKABLE = 'files of a kind that can be checked';

interface CheckArguments {
  readonly files: string[] | undefined;
  readonly json: boolean | undefined;
  readonly dot: boolean | undefined;
  readonly chip: BoardModel | undefined;
}

export const checkCommand: CommandModule<object, CheckArguments> = {
  command: 'check [files..]',
  describe: 'Say what each file is, or what is wrong with it',
  builder: (yargs) =>
    yargs
      .positional('files', {
        type: 'string',
        array: true,
        describe:
          'Firmware images, pictures, Aseprite files, sprites, palettes, .ani files, levels, automata and play scripts, or folders of them',
      })
      .option('json', { type: 'boolean', describe: 'Print a line of JSON for each file' })
      .option('dot', { type: 'boolean', describe: 'Print GAL automata as graphs, for Graphviz' })
      .option('chip', { ...IMAGE_OPTIONS.chip, group: IMAGE_GROUP }),
  handler: check,
};

async function check({ files: paths = [], json, dot, chip }: CheckArguments): Promise<void> {
  if (paths.length === 0)
    throw new UsageError('name a file or a folder, as in "boostercade check hero.sprite"');
  if (json && dot) throw new UsageError('--json and --dot each print it all; choose one');
  const { CHECKABLE_NAME, findChecker, isUnrelated } = await import('../formats/identify.js');

  function fail(file: string, kind: string, error: unknown): void {
    const message = describeFailure(error);
    terminal.printError(message);
    if (json) terminal.print(JSON.stringify({ file, kind, error: message }));
    process.exitCode = 1;
  }

  async function checkFile(file: string): Promise<void> {
    let kind = 'unknown';
    try {
      const checker = await findChecker(file);
      kind = checker.kind;
      const { summary, facts, graphs } = checker.check(file, terminal.warn, chip);
      if (dot && !graphs) throw new InputError('--dot draws automata; name a .gal file', { file });
      if (dot) terminal.print(graphs?.join('\n') ?? '');
      else
        terminal.print(
          json
            ? JSON.stringify({ file, kind, ...facts })
            : onOneLine(`${file}: ${kind}, ${summary}`),
        );
    } catch (error) {
      fail(file, kind, error);
    }
  }

  async function checkPath(path: string): Promise<void> {
    try {
      const names = dot ? /\.gal$/i : CHECKABLE_NAME;
      const files: string[] = [];
      for (const file of filesAt(path, names, CHECKABLE)) {
        if (file === path || !(await isUnrelated(file))) files.push(file);
      }
      if (files.length === 0) throw noFilesIn(path, CHECKABLE);
      for (const file of files) await checkFile(file);
    } catch (error) {
      fail(path, 'folder', error);
    }
  }

  for (const pattern of paths) {
    try {
      for (const path of withWildcardsFilled(pattern)) await checkPath(path);
    } catch (error) {
      fail(pattern, 'unknown', error);
    }
  }
}
