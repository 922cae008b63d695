// The project's own files of each format, and the mutations of them.

import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { parseElf } from '../../../boards/emulator/image/elf.js';
import { readPalette } from '../../../simulator/formats/palette-file.js';
import { encodePalette } from '../../../simulator/formats/palettes/write-palette.js';
import { filesAt } from '../../../simulator/io/find-file.js';
import { packageFile } from '../../../simulator/io/package-files.js';
import { elfOf, hexOf, program } from '../../support/images.js';
import { Chance } from '../chance.js';
import {
  asepriteSpecimens,
  bmpSpecimens,
  paletteSpecimens,
  sheetSpecimens,
} from './art-specimens.js';
import { mapSpecimens } from './map-specimens.js';
import { mutate, type Specimen } from './mutate.js';

interface Format {
  readonly fixtures: () => Specimen[];
  /** A folder that has the pictures which they name, and where in it they belong. */
  readonly surroundings?: { readonly folder: string; readonly place: string };
}

const filesIn = (folders: readonly string[], names: RegExp): string[] =>
  folders.flatMap((folder) => filesAt(packageFile(folder), names, 'fixtures'));

const specimensIn = (folders: readonly string[], names: RegExp): Specimen[] =>
  filesIn(folders, names).map((file) => ({ ending: extname(file), bytes: readFileSync(file) }));

/** As the manual says to do before editing one. A checksum alone refuses nearly every change. */
const withoutChecksum = ({ ending, bytes }: Specimen): Specimen => ({
  ending,
  bytes: Buffer.from(bytes.toString().replace(/.*"checksum".*\n/, '')),
});

const asBinaryPalette = (file: string): Specimen => ({
  ending: '.palette',
  bytes: encodePalette(readPalette(file), '.palette'),
});

/** Nearly all of the time to read a level goes on its pictures, which are not what is mutated. */
const withOnePicture = ({ ending, bytes }: Specimen): Specimen => ({
  ending,
  bytes: Buffer.from(bytes.toString().replace(/[\w-]+\.png/g, 'reticle.png')),
});

const withGaps = ({ ending, bytes }: Specimen): Specimen => ({
  ending,
  bytes: Buffer.from(bytes.toString().replace(/^\d+;.*/m, '$& margin 1 spacing 2')),
});

const IMAGES = ['test/fixtures/images'];

/** Nearly all of a real image is code and debug information. This is all headers and tables. */
const smallElf = (): Specimen => ({
  ending: '.elf',
  bytes: elfOf({
    sections: [
      { name: '.comment', text: 'GCC' },
      { name: '.bss', address: 0x2000_0000, size: 64 },
    ],
    symbols: [
      ['main', 9, 2],
      ['C$$IO$$', 9],
      ['__CIOBUF_', 0x2000_0000, 64, 1],
    ],
  }),
});

const smallHex = (): Specimen => ({
  ending: '.hex',
  bytes: Buffer.from(hexOf(program(), { address: 0x2000_0000, bytes: Buffer.alloc(40) })),
});

/** Views into the file. */
const debugSectionsOf = (file: Buffer): Uint8Array[] =>
  parseElf(file, 'fixture.elf')
    .sections.filter(({ name }) => name.startsWith('.debug_'))
    .map(({ bytes }) => bytes);

/** In place, since a byte more or less would spoil the ELF file round it, which is then refused whole. */
function mutateDwarf(fixture: Buffer, chance: Chance): Buffer {
  const file = Buffer.from(fixture);
  const sections = debugSectionsOf(file);
  while (file.equals(fixture)) {
    const section = chance.pick(sections);
    const other = Buffer.from(chance.pick(sections));
    mutate(Buffer.from(section), other, false, chance).copy(section);
  }
  return file;
}

export const FORMATS = {
  play: {
    fixtures: () => specimensIn(['test/plays', 'test/fixtures', 'firmware/templates'], /\.play$/),
  },
  save: {
    fixtures: () =>
      specimensIn(['test/fixtures/saves'], /\.json$/).flatMap((save) => [
        save,
        withoutChecksum(save),
      ]),
  },
  sprite: { fixtures: () => specimensIn(['assets'], /\.sprite$/) },
  anisprite: { fixtures: () => specimensIn(['assets'], /\.anisprite$/) },
  palette: {
    fixtures: () => [
      ...specimensIn(['assets', 'firmware/templates'], /\.hex$/),
      ...filesIn(['assets'], /^palette\.hex$/).map(asBinaryPalette),
    ],
  },
  'editor-palette': { fixtures: paletteSpecimens },
  aseprite: { fixtures: asepriteSpecimens },
  sheet: {
    fixtures: sheetSpecimens,
    surroundings: { folder: 'assets/two-worlds/avatars', place: '.' },
  },
  map: {
    fixtures: mapSpecimens,
    surroundings: { folder: 'assets/two-worlds/avatars', place: '.' },
  },
  bmp: { fixtures: bmpSpecimens },
  ani: {
    fixtures: () => specimensIn(['assets'], /\.ani$/).flatMap((ani) => [ani, withGaps(ani)]),
    surroundings: { folder: 'assets/two-worlds/avatars', place: '.' },
  },
  gal: { fixtures: () => specimensIn(['assets'], /\.gal$/) },
  yaml: { fixtures: () => specimensIn(['assets/make-it-hit', 'test/fixtures'], /\.yaml$/) },
  lvl: {
    fixtures: () =>
      specimensIn(['assets'], /\.lvl$/).flatMap((level) => [
        level,
        ...Array<Specimen>(7).fill(withOnePicture(level)),
      ]),
    surroundings: { folder: 'assets/mission', place: 'levels' },
  },
  elf: { fixtures: () => specimensIn(IMAGES, /\.elf$/).flatMap((elf) => [elf, smallElf()]) },
  dwarf: {
    fixtures: () =>
      specimensIn([...IMAGES, 'firmware/templates'], /\.elf$/).filter(
        ({ bytes }) => debugSectionsOf(bytes).length > 0,
      ),
  },
  'intel-hex': {
    fixtures: () => [...specimensIn(['boards/device/images'], /\.hex$/), smallHex()],
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

export const surroundingsOf = (name: FormatName): Format['surroundings'] =>
  (FORMATS[name] as Format).surroundings;

/** Gives any of a format's mutations by its number, so that one can be made again after a hang. */
export function mutationsOf(name: FormatName, seed: number): (number: number) => Specimen {
  const fixtures = FORMATS[name].fixtures();
  return (number) => {
    const chance = new Chance(seed, name, number);
    const { ending, bytes } = chance.pick(fixtures);
    if (name === 'dwarf') return { ending, bytes: mutateDwarf(bytes, chance) };
    const isText = !/sprite|palette|elf|aseprite|bmp/.test(ending);
    return { ending, bytes: mutate(bytes, chance.pick(fixtures).bytes, isText, chance) };
  };
}
