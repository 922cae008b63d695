// Compiles the boards' firmware into boards/device/images/. With --check, only compares.

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type Canvas, deviceArguments, waitingPictureHeader } from './device-sources.js';

interface Target {
  readonly toolPrefix: string;
  readonly debianPackages: string;
  readonly canvas: Canvas;
  readonly flags: readonly string[];
}

const TARGETS: Readonly<Record<string, Target>> = {
  msp432: {
    toolPrefix: 'arm-none-eabi-',
    debianPackages: 'gcc-arm-none-eabi',
    canvas: 'buffered',
    flags: [
      // The chip is a Cortex-M4. It runs the M0's instructions too, and so can the emulator.
      '-mcpu=cortex-m0',
      '-mthumb',
      '-ffreestanding',
      // With no C library, a loop must not be turned into a call of memset.
      '-fno-tree-loop-distribute-patterns',
      '-nostdlib',
      '-Tboards/device/msp432/link.ld',
      '-lgcc',
    ],
  },
  uno: {
    toolPrefix: 'avr-',
    debianPackages: 'gcc-avr avr-libc',
    canvas: 'direct',
    flags: ['-mmcu=atmega328p', '-fshort-enums', '-mrelax'],
  },
};

const BUILD_FOLDER = 'build/device';

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function compile(board: string, { toolPrefix, debianPackages, canvas, flags }: Target): string {
  function run(tool: string, ...args: string[]): void {
    const { error, status } = spawnSync(toolPrefix + tool, args, { stdio: 'inherit' });
    if (error) fail(`${toolPrefix}${tool} is missing; on Debian, install ${debianPackages}`);
    if (status !== 0) process.exit(1);
  }
  const [elf, hex] = [`${BUILD_FOLDER}/${board}.elf`, `${BUILD_FOLDER}/${board}.hex`];
  const sources = deviceArguments(`boards/device/${board}`, canvas);
  run('gcc', '-O2', '-flto', '-g', '-Wl,--fatal-warnings', ...sources, ...flags, '-o', elf);
  run('objcopy', '-O', 'ihex', elf, hex);
  run('size', elf);
  return readFileSync(hex, 'utf8').replaceAll('\r\n', '\n');
}

function keep(file: string, content: string): void {
  if (!process.argv.includes('--check')) {
    writeFileSync(file, content);
  } else if (!existsSync(file) || readFileSync(file, 'utf8') !== content) {
    fail(`${file} is not what its sources build; run "npm run images" with Debian 12's compilers`);
  }
}

mkdirSync(BUILD_FOLDER, { recursive: true });
keep('boards/device/core/waiting_picture.h', waitingPictureHeader());
for (const [board, target] of Object.entries(TARGETS)) {
  keep(`boards/device/images/${board}.hex`, compile(board, target));
}
