import { dirname } from 'node:path';
import type { CommandModule, InferredOptionTypes } from 'yargs';
import type { LinkSummary } from '../../boards/bridge/link-stats.js';
import { frameColours } from '../../hal/frame.js';
import { TakeKeeper } from '../core/input-recorder.js';
import type { Simulator } from '../core/simulator.js';
import type { GifFilm } from '../formats/pictures/gif-recorder.js';
import { ScriptRunner } from '../guest/process/script-service.js';
import { isSameFile } from '../io/find-file.js';
import { writeOutput } from '../io/write-file.js';
import { findGame, subjectFrom } from '../loader/find-game.js';
import { levelOf, warnIfLevelChanged } from '../loader/levels.js';
import { lcdImage } from '../script/lcd-image.js';
import {
  type FrameJudge,
  type PerformOptions,
  type RunObserver,
  scriptTicks,
} from '../script/perform.js';
import { recordingOf } from '../script/recording.js';
import { checkRecordable } from '../script/recording-file.js';
import { leastTicks, MAX_TICKS, type Script } from '../script/script.js';
import { readScript } from '../script/script-file.js';
import type { BoardChoice } from '../session/board-adapter.js';
import type { BoardRun } from '../session/run-on-board.js';
import { SaveFile } from '../session/save-file.js';
import { BOARD_GROUP, BOARD_OPTIONS, chooseBoard } from './board-options.js';
import { DETERMINISM_OPTION, GAME_OPTIONS, LEVEL_OPTION, timeLimitMs } from './game-options.js';
import { GAME_DESCRIPTION, seedOption, textOption, wholeNumberOption } from './options.js';
import { checkOutputs, filming, OUTPUT_OPTIONS } from './run-outputs.js';
import { logToStderr, UsageError, warn } from './terminal.js';

const OPTIONS = {
  ...LEVEL_OPTION,
  seed: seedOption("the script's, or 1"),
  script: textOption('script', 'A play script or recording to run'),
  ticks: wholeNumberOption('ticks', 0, MAX_TICKS, 'Ticks to run after the script'),
  ...OUTPUT_OPTIONS,
  json: {
    type: 'boolean',
    describe: 'Print {ticks, state, frame} as JSON; with a board, link too',
  },
  'data-dir': textOption('data-dir', 'Folder of save files; default: none, storage starts empty'),
  ...DETERMINISM_OPTION,
  ...GAME_OPTIONS,
  ...BOARD_OPTIONS,
} as const;

type RunArguments = InferredOptionTypes<typeof OPTIONS> & { game: string };

export const runCommand: CommandModule<object, RunArguments> = {
  command: 'run <game>',
  describe: 'Run a game without a window, at full speed',
  builder: (yargs) =>
    yargs
      .positional('game', { type: 'string', describe: GAME_DESCRIPTION, demandOption: true })
      .options(OPTIONS)
      .group(Object.keys(BOARD_OPTIONS), BOARD_GROUP),
  handler: run,
};

async function run(args: RunArguments): Promise<void> {
  checkOutputs(args);
  if (args.record !== undefined) checkRecordable(args.record);
  if (args.record && args.script && isSameFile(args.record, args.script)) {
    throw new UsageError('--record would replace the script; name another file');
  }
  const board = chooseBoard(args);
  if (board && args['verify-determinism']) {
    throw new UsageError('--verify-determinism needs no board; leave out --board');
  }
  if (args.json) logToStderr();
  const script = args.script === undefined ? { file: '', steps: [] } : readScript(args.script);
  const location = { ...findGame(args.game), level: args.level ?? levelOf(script) };
  const runner = await ScriptRunner.open(location, timeLimitMs(args));
  warnIfLevelChanged(script, runner.bundle.level);
  const { name } = runner.game;
  const saveFile = openSaveFile(args['data-dir'], name, script);

  const keeper = new TakeKeeper();
  const observers: RunObserver[] = args.record === undefined ? [] : [keeper];
  let film: GifFilm | undefined;
  if (args.gif !== undefined) {
    film = new (await import('../formats/pictures/gif-recorder.js')).GifFilm(args.scale ?? 1);
    observers.push(filming(film, args.gif, leastTicks(script) + (args.ticks ?? 0)));
  }
  const { sim, link, panel } = await perform(runner, script, board, args, {
    seed: args.seed,
    storage: saveFile?.data,
    judgeFrame: await frameJudgeFor(script),
    extraTicks: args.ticks,
    faults: args.faults,
    observers,
  });

  // Made first: it draws and inspects, and a game that fails at either must leave no output.
  const report = runner.call(() =>
    args.json
      ? JSON.stringify({ ticks: sim.ticks, state: sim.state, frame: sim.frame, link })
      : describeRun(name, sim) + (link ? describeLink(link) : ''),
  );
  if (args.screenshot !== undefined) {
    const { encodePng } = await import('../io/png.js');
    const image = lcdImage(panel ?? frameColours(sim.picture), args.scale);
    writeOutput(args.screenshot, encodePng(image));
  }
  if (film?.isEmpty) film.add(sim.picture);
  if (film && args.gif !== undefined) writeOutput(args.gif, film.end());
  if (args.record !== undefined) {
    const subject = subjectFrom(dirname(args.record), location, runner.bundle.level?.hash);
    writeOutput(args.record, recordingOf(subject, keeper.takes, sim.frame));
  }
  saveFile?.save(sim.storage);
  process.stdout.write(`${report}\n`);
}

async function perform(
  runner: ScriptRunner,
  script: Script,
  board: BoardChoice | undefined,
  args: RunArguments,
  options: PerformOptions,
): Promise<Pick<BoardRun, 'sim'> & Partial<BoardRun>> {
  if (args['verify-determinism']) return { sim: runner.performAndVerify(script, options) };
  if (board === undefined) return { sim: runner.perform(script, options) };
  const { runOnBoard } = await import('../session/run-on-board.js');
  const ticks = scriptTicks(script, runner.game, options);
  return runOnBoard(
    board,
    (sample) =>
      runner.call(() => {
        const next = ticks.next(sample);
        // Drawn now, while the time limit holds.
        void next.value.picture;
        return next;
      }),
    { hasScript: args.script !== undefined, warn },
  );
}

/** Judging loads the PNG codec, which a run with no script is spared. */
async function frameJudgeFor({ file, steps }: Script): Promise<FrameJudge> {
  if (steps.length === 0) return () => undefined;
  const { GoldenFrames } = await import('../script/golden-frames.js');
  return new GoldenFrames(file, 'replay', warn).judge;
}

function openSaveFile(
  folder: string | undefined,
  gameName: string,
  script: Script,
): SaveFile | undefined {
  if (folder === undefined) return undefined;
  if (script.storage === undefined) return new SaveFile(folder, gameName, warn);
  // Saving would put the scores of the day it was recorded in place of today's.
  warn(
    `${script.file} brings its own storage, so the saves in ${folder} are neither read nor changed`,
  );
  return undefined;
}

function describeRun(gameName: string, sim: Simulator): string {
  const fields = Object.entries(sim.state);
  const width = Math.max(...fields.map(([name]) => name.length));
  return [
    `${gameName} at tick ${sim.ticks}, frame ${sim.frame}`,
    ...fields.map(([name, value]) => `  ${name.padEnd(width)}  ${JSON.stringify(value)}`),
  ].join('\n');
}

function describeLink(link: LinkSummary): string {
  return [
    `\nlink at ${link.baud} baud`,
    `  frames shown   ${link.framesShown} of ${link.frames}`,
    `  bytes a frame  ${link.bytesMean} on average, ${link.bytesP99} at the 99th percentile`,
    `  overruns       ${link.overruns}`,
    `  resyncs        ${link.resyncs}`,
  ].join('\n');
}
