// What a linked ELF file says of the program in it.

import { InputError } from '../../../hal/input-error.js';
import { RAM_ADDRESS, RAM_BYTES, RAM_CODE_ADDRESS } from '../msp432/memory-map.js';
import {
  type ElfFile,
  type ElfSymbol,
  ET_EXEC,
  ET_REL,
  identifyElf,
  PT_INTERP,
  PT_LOAD,
  parseElf,
} from './elf.js';
import type { CioChannel, FirmwareImage, FunctionSymbol, Segment, Span } from './image.js';
import { stackSpaceIn } from './stack-space.js';
import { BUILD_FOR_MSP432, otherChip } from './which-chip.js';

const EM_ARM = 40;
const MAX_FONT_SYMBOLS = 1000;
export const EM_AVR = 83;
const OTHER_MACHINES: Readonly<Record<number, string>> = {
  3: 'a PC (x86)',
  8: 'a MIPS chip, such as a PIC32',
  62: 'a PC (x86-64)',
  94: 'an Xtensa chip, such as an ESP32',
  105: 'an MSP430',
  141: 'a C2000',
  183: 'a 64-bit ARM computer',
  243: 'a RISC-V chip',
};

export type Compiler = 'Code Composer' | 'Keil' | 'IAR' | 'clang' | 'gcc';

/** Libraries leave their own compiler's mark, and gcc's are linked by others, so it comes last. */
const COMMENT_MARKS: readonly (readonly [RegExp, Compiler])[] = [
  [/\barmlink\b/i, 'Keil'],
  [/\bIAR\b/, 'IAR'],
  [/\bTI (ARM )?clang\b/i, 'Code Composer'],
  [/\bclang\b/, 'clang'],
  [/\bGCC\b/, 'gcc'],
];
const MAX_COMMENT_BYTES = 64 * 1024;

/** Refuses all but a linked program for an AVR, or for a 32-bit little-endian ARM with no operating system. */
export function parseProgramElf(bytes: Uint8Array, file: string): ElfFile {
  const { is32Bit, isBigEndian, type, machine } = identifyElf(bytes, file);
  const refusal = (problem: string): InputError => new InputError(problem, { file });
  if (machine !== EM_ARM && machine !== EM_AVR) {
    throw refusal(otherChip(OTHER_MACHINES[machine] ?? `another chip (ELF machine ${machine})`));
  }
  if (!is32Bit) throw refusal(otherChip('a 64-bit processor'));
  if (isBigEndian) throw refusal(otherChip('a big-endian ARM'));
  if (type === ET_REL) {
    throw refusal(
      'it is an object file, which is not linked yet; name the .out, .axf or .elf that the linker makes',
    );
  }
  const elf = parseElf(bytes, file);
  if (type !== ET_EXEC || elf.programHeaders.some((header) => header.type === PT_INTERP)) {
    throw refusal(`it is a program or a library for Linux, not firmware; ${BUILD_FOR_MSP432}`);
  }
  return elf;
}

export function imageIn(elf: ElfFile): FirmwareImage {
  return {
    segments: segmentsIn(elf),
    functions: functionsIn(elf),
    cio: cioIn(elf),
    stack: stackSpaceIn(elf),
    fontSymbols: fontSymbolsIn(elf),
  };
}

/** A table that is not `const` runs from RAM, and is loaded somewhere else. */
function fontSymbolsIn({ symbols, programHeaders }: ElfFile): Span[] {
  return symbols
    .filter(({ isObject, name }) => isObject && /font|ascii/i.test(name))
    .slice(0, MAX_FONT_SYMBOLS)
    .flatMap(({ value, size }) => {
      const home = programHeaders.find(
        ({ type, virtualAddress, bytes }) =>
          type === PT_LOAD && value >= virtualAddress && value < virtualAddress + bytes.length,
      );
      return home ? [{ address: value - home.virtualAddress + home.physicalAddress, size }] : [];
    });
}

/** By program headers, since Keil's section headers give where data is copied to, not loaded. */
function segmentsIn({ programHeaders, sections }: ElfFile): Segment[] {
  // GNU ld may stretch a segment back to the start of the file. No debugger loads those headers.
  const firstOffset = sections
    .filter(({ isAllocated, bytes }) => isAllocated && bytes.length > 0)
    .reduce((least, { offset }) => Math.min(least, offset), Infinity);
  return programHeaders
    .filter(({ type }) => type === PT_LOAD)
    .map(({ offset, physicalAddress, bytes }) => {
      const skipped = offset === 0 && firstOffset < Infinity ? firstOffset : 0;
      return { address: physicalAddress + skipped, bytes: bytes.subarray(skipped) };
    })
    .filter(({ bytes }) => bytes.length > 0);
}

/** In order of address, and one for each. */
function functionsIn({ symbols }: ElfFile): FunctionSymbol[] {
  // Code Composer gives a static function no size, but does give it a section.
  const sectioned = new Set(symbols.map(({ name }) => /^\.text:(.+)/.exec(name)?.[1]));
  const candidates = symbols
    .filter(({ isFunction, name }) => isFunction && /^(?!\$|C\$\$)./.test(name))
    // Any other local one with no size is a label in assembly.
    .filter(({ isLocal, size, name }) => size > 0 || !isLocal || sectioned.has(name))
    .map(({ name, value, size }) => ({ name, address: withoutThumbBit(value), size }))
    .sort((a, b) => a.address - b.address || b.size - a.size || aliasRank(a) - aliasRank(b));
  // Code Composer and Keil mark labels inside a function as functions too.
  let freeFrom = 0;
  return candidates.filter(({ address, size }, index) => {
    if (address === candidates[index - 1]?.address) return false;
    if (size === 0 && address < freeFrom) return false;
    freeFrom = address + size;
    return true;
  });
}

/** A default handler also goes by the name of each interrupt that has no other. */
function aliasRank({ name }: FunctionSymbol): number {
  return /default/i.test(name) ? 0 : 1;
}

function cioIn({ symbols }: ElfFile): CioChannel | undefined {
  const named = (...names: string[]): ElfSymbol | undefined =>
    symbols.find(({ name }) => names.includes(name));
  const [label, buffer] = [named('C$$IO$$'), named('__CIOBUF_', '_CIOBUF_')];
  if (label === undefined || buffer === undefined) return undefined;
  return { breakAddress: withoutThumbBit(label.value), bufferAddress: buffer.value };
}

export function compilerOf({ sections }: ElfFile): Compiler | undefined {
  const textOf = (section: string): string =>
    new TextDecoder().decode(
      sections.find(({ name }) => name === section)?.bytes.subarray(0, MAX_COMMENT_BYTES),
    );
  // TI's linker writes no comment, but signs the build attributes.
  if (/\bTI\0.{0,8}Linker/s.test(textOf('.ARM.attributes'))) return 'Code Composer';
  const comment = textOf('.comment');
  return COMMENT_MARKS.find(([mark]) => mark.test(comment))?.[1];
}

/** All that the linker has set aside: data, code in RAM, and a stack and heap that have sections. */
export function ramBytesOf({ sections, programHeaders }: ElfFile): number {
  const spans =
    sections.length > 0
      ? sections.filter(({ isAllocated }) => isAllocated)
      : programHeaders
          .filter(({ type }) => type === PT_LOAD)
          .map((header) => ({ address: header.virtualAddress, size: header.memoryBytes }));
  // The RAM has two addresses, and a linker may fill the same bytes at both.
  const used = new Uint8Array(RAM_BYTES);
  for (const { address, size } of spans) {
    const start = address - (address < RAM_ADDRESS ? RAM_CODE_ADDRESS : RAM_ADDRESS);
    if (start >= 0) used.fill(1, start, start + size);
  }
  return used.reduce((sum, byte) => sum + byte, 0);
}

function withoutThumbBit(address: number): number {
  return address - (address % 2);
}
