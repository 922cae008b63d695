import type { CommandModule, InferredOptionTypes } from 'yargs';
import type { LinkSummary } from '../../boards/bridge/link-stats.js';
import { frameColours, frameHash } from '../../hal/frame.js';
import type { ScriptResult } from '../guest/node/game-service.js';
import { isSameFile } from '../io/find-file.js';
import { onOneLine } from '../io/terminal.js';
import { UsageError } from '../io/usage-error.js';
import { writeOutput } from '../io/write-file.js';
import { type GameLocation, targetIn } from '../loader/find-game.js';
import { levelOf, levelWarnings } from '../loader/levels.js';
import { openGame } from '../loader/load-game.js';
import { lcdImage } from '../script/lcd-image.js';
import { parseScript } from '../script/parse.js';
import type { ScriptRun } from '../script/perform.js';
import { recordingOf } from '../script/recording.js';
import { checkRecordable } from '../script/recording-file.js';
import { MAX_TICKS, type Script } from '../script/script.js';
import { checkScriptSize, readScript } from '../script/script-file.js';
import { SaveFile } from '../session/save-file.js';
import { BOARD_GROUP, BOARD_OPTIONS, chooseBoard } from './board-options.js';
import { DETERMINISM_OPTION, GAME_OPTIONS, LEVEL_OPTION, timeLimitMs } from './game-options.js';
import {
  checkChipTools,
  GDB_OPTION,
  IMAGE_GROUP,
  IMAGE_OPTIONS,
  namedGame,
} from './image-options.js';
import { GAME_DESCRIPTION, seedOption, textOption, wholeNumberOption } from './options.js';
import { describeProfile } from './profile-text.js';
import { RunConsole } from './run-console.js';
import { checkOutputs, OUTPUT_OPTIONS } from './run-outputs.js';
import { gameOutputToStderr, terminal } from './terminal.js';

const OPTIONS = {
  ...LEVEL_OPTION,
  seed: seedOption("the script's, or 1"),
  script: textOption('script', 'A play script or recording to run'),
  ticks: wholeNumberOption('ticks', 0, MAX_TICKS, 'Ticks to run after the script'),
  ...OUTPUT_OPTIONS,
  json: {
    type: 'boolean',
    describe: 'Print {ticks, state, frame} as JSON; for an image, serial too; with a board, link',
  },
  'data-dir': textOption('data-dir', 'Folder of save files; default: none, storage starts empty'),
  ...DETERMINISM_OPTION,
  ...GAME_OPTIONS,
  ...IMAGE_OPTIONS,
  ...GDB_OPTION,
  profile: {
    type: 'boolean',
    describe: "Print the processor's load, the stack's use and the busiest functions",
  },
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
      .group([...Object.keys(IMAGE_OPTIONS), 'gdb', 'profile'], IMAGE_GROUP)
      .group(Object.keys(BOARD_OPTIONS), BOARD_GROUP),
  handler: run,
};

async function run(args: RunArguments): Promise<void> {
  checkOutputs(args);
  if (args.record !== undefined) checkRecordable(args.record);
  if (args.record && args.script && isSameFile(args.record, args.script)) {
    throw new UsageError('--record would replace the script; name another file');
  }
  // A program may be reading stdout.
  const board = chooseBoard(args, terminal.printError);
  if (board && args['verify-determinism']) {
    throw new UsageError('--verify-determinism needs no board; leave out --board');
  }
  const script = args.script === undefined ? parseScript('', '') : readScript(args.script);
  const location = {
    ...namedGame(args),
    level: args.level ?? levelOf(script),
  };
  const firmware = location.image && new RunConsole(args.json === true);
  const build = await openGame(location, {
    timeLimitMs: timeLimitMs(args),
    onOutput: args.json ? gameOutputToStderr : terminal.gameOutput,
    chipListener: firmware,
  });
  const { guest, warnings, level, imageFile = location.file } = build;
  checkChipTools(build, args);
  for (const warning of [...warnings, ...levelWarnings(script, level)]) terminal.warn(warning);
  const saveFile = openSaveFile(args['data-dir'], guest.name, script, location);

  const { gdb: port } = args;
  const isEndless = port !== undefined && (args.script ?? args.ticks) === undefined;
  await guest.call('setScript', {
    file: script.file,
    text: script.text,
    mode: 'replay',
    seed: args.seed,
    storage: saveFile?.data,
    extraTicks: isEndless ? MAX_TICKS : args.ticks,
    isProfiled: args.profile,
    faults: args.faults,
    verifiesDeterminism: args['verify-determinism'],
    keepsInput: args.record !== undefined,
    gif: args.gif === undefined ? undefined : { file: args.gif, scale: args.scale ?? 1 },
  });
  const onBoard =
    board &&
    (await (
      await import('../session/run-on-board.js')
    ).runOnBoard(guest, board, {
      hasScript: args.script !== undefined,
      warn: terminal.warn,
    }));
  const debug = async (run: ScriptRun): Promise<void> => {
    const { runWithGdb } = await import('../session/run-with-gdb.js');
    await runWithGdb(run, {
      port: port as number,
      imageFile,
      isEndless,
      terminal,
    });
  };
  const finishing =
    port === undefined ? guest.call('finishScript') : guest.call('finishScript', debug);
  const result = await finishing.catch((error: unknown) => {
    firmware?.end(true);
    throw error;
  });
  firmware?.end(false);
  for (const warning of result.warnings) terminal.warn(warning);

  const { ticks, state, profile } = result;
  const frame = frameHash(result.frame);
  // First, since a recording can still be refused, and a run that fails must leave no output.
  if (args.record !== undefined) {
    const text = recordingOf(targetIn(args.record, location, level?.hash), result.logs, frame);
    checkScriptSize(args.record, Buffer.byteLength(text));
    writeOutput(args.record, text);
  }
  if (args.screenshot !== undefined) {
    const { encodePng } = await import('../io/png.js');
    const image = lcdImage(onBoard?.panel ?? frameColours(result.frame), args.scale);
    writeOutput(args.screenshot, encodePng(image));
  }
  if (args.gif !== undefined && result.gif) writeOutput(args.gif, result.gif);
  saveFile?.save(result.stored);
  terminal.print(
    args.json
      ? JSON.stringify({
          ticks,
          state,
          frame,
          serial: firmware?.serial,
          profile,
          link: onBoard?.link,
        })
      : describeRun(guest.name, result) +
          (profile ? describeProfile(profile) : '') +
          (onBoard ? describeLink(onBoard.link) : ''),
  );
}

function openSaveFile(
  folder: string | undefined,
  gameName: string,
  script: Script,
  { image }: GameLocation,
): SaveFile | undefined {
  if (folder === undefined) return undefined;
  if (script.storage === undefined) {
    return new SaveFile(folder, gameName, terminal.warn, image !== undefined);
  }
  // Saving would put the scores of the day it was recorded in place of today's.
  terminal.warn(
    `${script.file} brings its own storage, so the saves in ${folder} are neither read nor changed`,
  );
  return undefined;
}

function describeRun(gameName: string, { ticks, state, variables, frame }: ScriptResult): string {
  const fields =
    variables?.map(({ name, text }) => [name, text] as const) ??
    Object.entries(state).map(([name, value]) => [onOneLine(name), JSON.stringify(value)] as const);
  const width = Math.max(...fields.map(([name]) => name.length));
  return [
    `${gameName} at tick ${ticks}, frame ${frameHash(frame)}`,
    ...fields.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`),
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
