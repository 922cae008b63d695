// Compiles the boards' firmware and the emulated MSP432's ROM into boards/device/images/, and the
// C starter's image. With --check, only compares.

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { deviceArguments, romArguments, waitingPictureHeader } from './device-sources.js';
import { starterFont } from './kit-font.js';
import { STARTER, STARTER_IMAGE, starterImage } from './starter-image.js';

interface Target {
  readonly toolPrefix: string;
  readonly debianPackages: string;
  readonly sources: readonly string[];
  readonly flags: readonly string[];
}

const ARM = { toolPrefix: 'arm-none-eabi-', debianPackages: 'gcc-arm-none-eabi' };

const BARE_ARM_FLAGS = [
  '-mthumb',
  '-ffreestanding',
  // With no C library, a loop must not be turned into a call of memset.
  '-fno-tree-loop-distribute-patterns',
  '-nostdlib',
  '-lgcc',
];

const TARGETS: Readonly<Record<string, Target>> = {
  msp432: {
    ...ARM,
    sources: deviceArguments('boards/device/msp432', 'buffered'),
    // The chip is a Cortex-M4, which runs the M0's instructions too.
    flags: ['-mcpu=cortex-m0', '-Tboards/device/msp432/link.ld', ...BARE_ARM_FLAGS],
  },
  'msp432-rom': {
    ...ARM,
    sources: romArguments(),
    flags: [
      '-mcpu=cortex-m4',
      // Its callers may have the FPU switched off.
      '-mfloat-abi=soft',
      // Flash starts at address 0.
      '-fno-delete-null-pointer-checks',
      '-Tboards/device/rom/link.ld',
      ...BARE_ARM_FLAGS,
    ],
  },
  uno: {
    toolPrefix: 'avr-',
    debianPackages: 'gcc-avr avr-libc',
    sources: deviceArguments('boards/device/uno', 'direct'),
    flags: ['-mmcu=atmega328p', '-fshort-enums', '-mrelax'],
  },
};

const BUILD_FOLDER = 'build/device';

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function compile(name: string, { toolPrefix, debianPackages, sources, flags }: Target): string {
  function run(tool: string, ...args: string[]): void {
    const { error, status } = spawnSync(toolPrefix + tool, args, { stdio: 'inherit' });
    if (error) fail(`${toolPrefix}${tool} is missing; on Debian, install ${debianPackages}`);
    if (status !== 0) process.exit(1);
  }
  const [elf, hex] = [`${BUILD_FOLDER}/${name}.elf`, `${BUILD_FOLDER}/${name}.hex`];
  run('gcc', '-O2', '-flto', '-g', '-Wl,--fatal-warnings', ...sources, ...flags, '-o', elf);
  run('objcopy', '-O', 'ihex', elf, hex);
  run('size', elf);
  return readFileSync(hex, 'utf8').replaceAll('\r\n', '\n');
}

function keep(file: string, content: string | Buffer): void {
  if (!process.argv.includes('--check')) {
    writeFileSync(file, content);
  } else if (!existsSync(file) || !readFileSync(file).equals(Buffer.from(content))) {
    fail(`${file} is not what its sources build; run "npm run images" with Debian 12's compilers`);
  }
}

mkdirSync(BUILD_FOLDER, { recursive: true });
keep('boards/device/core/waiting_picture.h', waitingPictureHeader());
for (const [name, target] of Object.entries(TARGETS)) {
  keep(`boards/device/images/${name}.hex`, compile(name, target));
}
keep(`${STARTER}/kit/font.c`, starterFont());
keep(
  `${STARTER}/${STARTER_IMAGE}`,
  starterImage() ?? fail(`${STARTER} did not build; it needs make and gcc-arm-none-eabi`),
);
