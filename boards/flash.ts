import { spawnSync } from 'node:child_process';
import { basename, dirname, resolve } from 'node:path';
import { errorCode, InputError } from '../hal/input-error.js';
import { SerialLine } from './bridge/serial-line.js';
import { listPorts, namedPort, systemBinding } from './bridge/usb-ports.js';
import type { BoardModel } from './models.js';

export interface FlashOptions {
  readonly port: string | undefined;
  readonly baud: number | undefined;
  /** The user's own file, if the image is a copy that will not outlast the command. */
  readonly original?: string;
}

interface Flasher {
  readonly program: string;
  readonly brewFormula: string;
  readonly alternative: string;
  readonly ifItFails: string;
  arguments(imageName: string, options: FlashOptions): Promise<string[]>;
}

const FLASHERS: Readonly<Record<BoardModel, Flasher>> = {
  msp432: {
    program: 'openocd',
    brewFormula: 'open-ocd',
    alternative: "TI's UniFlash",
    ifItFails:
      'check that the LaunchPad is plugged in, and that no debugger has it open\n' +
      "If that is not it, update its XDS110's firmware, which may be too old for openocd: connect to it " +
      "once from TI's UniFlash or Code Composer Studio, or use their xdsdfu",
    arguments: async (imageName) => [
      ...['-f', 'board/ti_msp432_launchpad.cfg'],
      ...['-c', `program ${imageName} verify reset exit`],
    ],
  },
  uno: {
    program: 'avrdude',
    brewFormula: 'avrdude',
    alternative: 'any AVR flasher',
    ifItFails: 'for a Nano with the old bootloader, add --baud 57600',
    arguments: async (imageName, { port, baud = 115_200 }) => [
      ...['-p', 'atmega328p', '-c', 'arduino'],
      ...['-P', await checkedPort(port), '-b', String(baud)],
      ...['-D', '-U', `flash:w:${imageName}:i`],
    ],
  },
};

/** Runs the board's own flasher, whose output goes to the terminal. */
export async function flashBoard(
  model: BoardModel,
  imageFile: string,
  options: FlashOptions,
): Promise<void> {
  const flasher = FLASHERS[model];
  const { program } = flasher;
  if (errorCode(spawnSync(program, ['--version']).error) === 'ENOENT') {
    throw new InputError(
      `flashing needs ${program}, which is missing; ${howToInstall(flasher)}\n` +
        `Or write this image with ${flasher.alternative}: ${options.original ?? imageFile}`,
    );
  }
  // Both programs parse the image's name as part of a command, where a space, a brace or a drive
  // letter is special. Running them in the image's folder keeps the name free of those.
  const args = await flasher.arguments(basename(imageFile), options);
  const { status, error } = spawnSync(program, args, { cwd: dirname(imageFile), stdio: 'inherit' });
  if (error) throw new InputError(`${program} did not start (${error.message}); reinstall it`);
  if (status !== 0) {
    throw new InputError(`${program} failed, so the board is not flashed; ${flasher.ifItFails}`);
  }
}

function howToInstall({ program, brewFormula }: Flasher): string {
  if (process.platform === 'linux') return `install it, as with "sudo apt install ${program}"`;
  if (process.platform === 'darwin') return `install it, as with "brew install ${brewFormula}"`;
  return 'install it, and add its folder to PATH';
}

/** Finds the port and opens it once, so that any problem gets our message instead of avrdude's. */
async function checkedPort(given: string | undefined): Promise<string> {
  const binding = await systemBinding();
  let path = given;
  if (path === undefined) {
    const paths = (await listPorts(binding)).flatMap((port) =>
      port.model === 'uno' ? port.path : [],
    );
    if (paths.length > 1) {
      throw new InputError(`${paths.join(' and ')} could each be the board; choose with --port`);
    }
    path = paths[0];
  }
  if (path === undefined) {
    throw new InputError(
      'no Uno or Nano is plugged in; use a cable that carries data, or add --port',
    );
  }
  await namedPort(binding, path).paths();
  await (await SerialLine.open(binding, path)).close();
  return process.platform === 'win32' ? path : resolve(path);
}
