import { dirname } from 'node:path';
import type { CommandModule, InferredOptionTypes } from 'yargs';
import { counted, InputError, messageOf } from '../../hal/input-error.js';
import { ScriptRunner } from '../guest/process/script-service.js';
import { filesAt } from '../io/find-file.js';
import { findGame, type GameLocation, isSourceFile } from '../loader/find-game.js';
import { levelOf, warnIfLevelChanged } from '../loader/levels.js';
import { countChecks, type Script } from '../script/script.js';
import { readScript } from '../script/script-file.js';
import { DETERMINISM_OPTION, GAME_OPTIONS, timeLimitMs } from './game-options.js';
import { textOption } from './options.js';
import { describeFailure, logToStderr, UsageError, warn } from './terminal.js';
import { PLAIN_REPORTER, startTap } from './test-reporters.js';

const OPTIONS = {
  update: { type: 'boolean', describe: 'Rewrite the golden frames that differ' },
  game: textOption('game', 'Run the scripts against this game instead of their own'),
  tap: { type: 'boolean', describe: 'Print the results as TAP, for CI and for grading' },
  ...DETERMINISM_OPTION,
  ...GAME_OPTIONS,
} as const;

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
      .options(OPTIONS),
  handler: test,
};

async function test(args: TestArguments): Promise<void> {
  const files = findScripts(args.files?.length ? args.files : ['.']);
  if (args.tap) logToStderr();
  const runners = new Map<string, Promise<ScriptRunner>>();
  function open(location: GameLocation): Promise<ScriptRunner> {
    const key = JSON.stringify([location.file, location.level]);
    const runner = runners.get(key) ?? ScriptRunner.open(location, timeLimitMs(args));
    runners.set(key, runner);
    return runner;
  }
  // A grader wants a line for every script, even if the game does not compile.
  if (!args.tap && args.game !== undefined) await open(findGame(args.game));

  const reporter = args.tap ? startTap(files.length) : PLAIN_REPORTER;
  let failed = 0;
  for (const file of files) {
    try {
      const script = readScript(file);
      const game = args.game === undefined ? gameOf(script) : findGame(args.game);
      const runner = await open({ ...game, level: levelOf(script) });
      warnIfLevelChanged(script, runner.bundle.level);
      reporter.passed(file, await testScript(script, runner, args));
    } catch (error) {
      failed++;
      reporter.failed(file, describeFailure(error));
    }
  }
  reporter.ended(files.length - failed, failed);
  if (failed > 0) process.exitCode = 1;
}

function findScripts(paths: readonly string[]): string[] {
  const source = paths.find(isSourceFile);
  if (source !== undefined) {
    throw new UsageError(
      `${source} is not a play script; name its folder, or put --game before it`,
    );
  }
  return [...new Set(paths.flatMap((path) => filesAt(path, /\.play$/i, '.play files')))];
}

/** Throws if the script fails, and otherwise says how much it checked. */
async function testScript(
  script: Script,
  runner: ScriptRunner,
  args: TestArguments,
): Promise<string> {
  if (script.steps.length === 0) {
    throw new InputError('it has nothing to run; add a line like "expect screen intro"', {
      file: script.file,
    });
  }
  const { GoldenFrames } = await import('../script/golden-frames.js');
  const goldens = new GoldenFrames(script.file, args.update ? 'update' : 'test', warn);
  const options = { judgeFrame: goldens.judge, faults: args.faults };
  const isVerified = args['verify-determinism'];
  const sim = isVerified
    ? runner.performAndVerify(script, options)
    : runner.perform(script, options);
  // A recording that ends in an exception has no final frame, and the exception may be in draw().
  runner.call(() => sim.picture);
  const updated = goldens.writeUpdates();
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
    return findGame(game.name, dirname(file));
  } catch (error) {
    throw new InputError(messageOf(error), { file, line: game.line });
  }
}
