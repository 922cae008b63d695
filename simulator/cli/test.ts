import type { CommandModule, InferredOptionTypes } from 'yargs';
import { counted, InputError, locate, messageOf, quote, type Warn } from '../../hal/input-error.js';
import { OnceEach } from '../../hal/report.js';
import { IMAGE_NAME } from '../formats/image-kinds.js';
import type { GuestOptions } from '../guest/node/launch.js';
import { filesAt, isFolder, isSameFile } from '../io/find-file.js';
import { UsageError } from '../io/usage-error.js';
import { withWildcardsFilled } from '../io/wildcards.js';
import { describeFailure } from '../loader/describe-failure.js';
import { allowingBuild, findGame, type GameLocation, isSourceFile } from '../loader/find-game.js';
import { levelOf, levelWarnings } from '../loader/levels.js';
import { type GameGuest, type LoadedGame, openGame } from '../loader/load-game.js';
import { isInProject } from '../loader/make/project.js';
import { writeUpdates } from '../script/golden-frames.js';
import { countChecks, placeOf, type Script } from '../script/script.js';
import { readScript, withoutPieces } from '../script/script-file.js';
import { DETERMINISM_OPTION, GAME_OPTIONS, timeLimitMs } from './game-options.js';
import { IMAGE_GROUP, IMAGE_OPTIONS, withImageOptions } from './image-options.js';
import { seedOption, textOption } from './options.js';
import { checkReportFiles } from './report-files.js';
import { SerialLog } from './serial-text.js';
import { gameOutputToStderr, terminal } from './terminal.js';
import { asTapComments, PLAIN_REPORTER, startTap, withJunit } from './test-reporters.js';

const ONE_GAME = textOption('game', 'Run the scripts against this game instead of their own');

const OPTIONS = {
  update: { type: 'boolean', describe: 'Rewrite the golden frames that differ' },
  game: {
    ...ONE_GAME,
    coerce(given: unknown): string {
      const game = ONE_GAME.coerce(given);
      if (Array.isArray(given) && new Set(given).size > 1) {
        terminal.warn(
          `--game is given ${given.length} times, and only the last, ${quote(game)}, is tested; to mark several, use "boostercade grade RUBRIC GAME..."`,
        );
      }
      return game;
    },
  },
  seed: seedOption("each script's own, or 1"),
  tap: { type: 'boolean', describe: 'Print the results as TAP' },
  junit: textOption('junit', 'Also write the results to this file, as JUnit XML'),
  ...DETERMINISM_OPTION,
  ...GAME_OPTIONS,
  ...IMAGE_OPTIONS,
} as const;

const KEEPS_GOLDENS =
  'with --game, --update keeps the old golden frames, and makes only the pictures that are missing; to replace one, delete it, or name the game in the script\'s "game" line';

type TestArguments = InferredOptionTypes<typeof OPTIONS> & { files: string[] | undefined };

export const testCommand: CommandModule<object, TestArguments> = {
  command: 'test [files..]',
  describe: 'Run play scripts as tests',
  builder: (yargs) =>
    yargs
      .positional('files', {
        type: 'string',
        array: true,
        describe: 'Scripts, or folders to search for .play files; default: this folder',
      })
      .options(OPTIONS)
      .group(Object.keys(IMAGE_OPTIONS), IMAGE_GROUP),
  handler: test,
};

async function test(args: TestArguments): Promise<void> {
  const paths = args.files?.length ? args.files.flatMap(withWildcardsFilled) : ['.'];
  const files = findScripts(paths);
  checkReportFiles({ junit: args.junit });
  // A project's own tests have it built. A class's folders, or a teacher's scripts, do not.
  const withBuild = (game: GameLocation): GameLocation =>
    allowingBuild(
      game,
      (project) => args.build ?? paths.every((path) => isInProject(path, project)),
    );
  const warnOnce = withoutRepeats(terminal.warn);
  const chipWarnings = new OnceEach();
  let [gameFile, serial] = ['', new SerialLog()];
  const open = oneGameAtATime(warnOnce, {
    timeLimitMs: timeLimitMs(args),
    onOutput: args.tap ? (text) => gameOutputToStderr(asTapComments(text)) : terminal.gameOutput,
    chipListener: {
      printed: (text) => serial.add(text),
      warn(warning) {
        if (chipWarnings.isNew(warning, gameFile))
          terminal.warn(locate(warning, { file: gameFile }));
      },
    },
  });
  // A grader wants a line for every script, even if the game does not compile.
  if (!args.tap && args.game !== undefined)
    await open(withBuild(withImageOptions(findGame(args.game), args)));

  const printer = args.tap ? startTap(files.length) : PLAIN_REPORTER;
  const reporter = args.junit === undefined ? printer : withJunit(printer, args.junit);
  let failed = 0;
  for (const file of files) {
    serial = new SerialLog();
    try {
      const script = readScript(file);
      const found = args.game === undefined ? gameOf(script) : findGame(args.game);
      // Scripts for images and for other games may be run together.
      const game = found.image ? withBuild(withImageOptions(found, args)) : found;
      gameFile = game.file;
      const { guest, level } = await open({ ...game, level: levelOf(script) });
      for (const warning of levelWarnings(script, level)) terminal.warn(warning);
      const isStandIn = args.game !== undefined && !isOwnGame(script, found);
      if (isStandIn && args.update) warnOnce(KEEPS_GOLDENS);
      reporter.passed(file, await testScript(script, guest, args, isStandIn));
    } catch (error) {
      failed++;
      reporter.failed(file, describeFailure(error) + serial.excerpt);
    }
  }
  reporter.ended(files.length - failed, failed);
  if (failed > 0) process.exitCode = 1;
}

/** Only the latest game stays loaded, so memory does not grow with the number of games. */
function oneGameAtATime(
  warn: Warn,
  options: GuestOptions,
): (location: GameLocation) => Promise<LoadedGame> {
  let latest: { readonly key: string; readonly loading: Promise<LoadedGame> } | undefined;
  return async (location) => {
    const key = JSON.stringify([location.file, location.level, location.image?.project]);
    if (latest?.key !== key) {
      (await latest?.loading.catch(() => undefined))?.guest.end();
      latest = { key, loading: openGame(location, options) };
    }
    const loaded = await latest.loading;
    for (const warning of loaded.warnings) warn(warning);
    return loaded;
  };
}

function withoutRepeats(warn: Warn): Warn {
  const shown = new Set<string>();
  return (warning) => {
    if (!shown.has(warning)) warn(warning);
    shown.add(warning);
  };
}

function findScripts(paths: readonly string[]): string[] {
  const source = paths.find(
    (path) => isSourceFile(path) || (IMAGE_NAME.test(path) && !isFolder(path)),
  );
  if (source !== undefined) {
    throw new UsageError(
      `${source} is not a play script; name its folder, or put --game before it`,
    );
  }
  const files = [...new Set(paths.flatMap((path) => filesAt(path, /\.play$/i, '.play files')))];
  const whole = new Set([...paths, ...withoutPieces(files, 'game')]);
  return files.filter((file) => whole.has(file));
}

/** Throws if the script fails, and otherwise says how much it checked. */
async function testScript(
  script: Script,
  guest: GameGuest,
  args: TestArguments,
  isStandIn: boolean,
): Promise<string> {
  if (script.steps.length === 0) {
    throw new InputError('it has nothing to run; add a line like "expect screen intro"', {
      file: script.file,
    });
  }
  const isVerified = args['verify-determinism'];
  await guest.call('setScript', {
    file: script.file,
    text: script.text,
    mode: args.update ? 'update' : 'test',
    isStandIn,
    seed: args.seed,
    faults: args.faults,
    verifiesDeterminism: isVerified,
  });
  const { updates } = await guest.call('finishScript');
  const updated = writeUpdates(updates);
  const checks = countChecks(script);
  return [
    checks === 0 ? 'ran, but checks nothing' : counted(checks, 'check'),
    ...(isVerified ? ['deterministic'] : []),
    ...(updated > 0 ? [`${counted(updated, 'frame')} updated`] : []),
  ].join(', ');
}

function gameOf({ file, game }: Script): GameLocation {
  if (game === undefined) {
    throw new InputError(
      'it names no game; start it with a line like "game ironman", or pass --game',
      { file },
    );
  }
  try {
    return findGame(game.name, game.file);
  } catch (error) {
    throw new InputError(messageOf(error), placeOf(game));
  }
}

function isOwnGame(script: Script, game: GameLocation): boolean {
  try {
    return isSameFile(gameOf(script).file, game.file);
  } catch {
    return false;
  }
}
