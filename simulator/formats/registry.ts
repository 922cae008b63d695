// Every format is listed here and nowhere else. `check`, a game's imports, `--level` and the
// package's own build all look it up here. A reader is loaded only when it is needed.

import { PALETTE_ENDINGS } from './palettes/endings.js';
import type { FileReader, LevelReader } from './readers.js';

export interface FileFormat {
  /** What `check` calls it. */
  readonly kind: string;
  readonly endings: readonly string[];
  /** Whether a game can import it, in which case its reader has `toExpression`. */
  readonly isImportable?: boolean;
  readonly load: () => Promise<FileReader>;
}

export interface LevelFormat {
  /** The built-in game that takes it as `--level`. It is also what `check` calls it. */
  readonly game: string;
  readonly endings: readonly string[];
  readonly load: () => Promise<LevelReader>;
}

const reader = (name: keyof typeof import('./file-readers.js')) => async (): Promise<FileReader> =>
  (await import('./file-readers.js'))[name];

const pictureReader =
  (name: keyof typeof import('./picture-readers.js')) => async (): Promise<FileReader> =>
    (await import('./picture-readers.js'))[name];

export const FILE_FORMATS: readonly FileFormat[] = [
  { kind: 'png', endings: ['png'], isImportable: true, load: pictureReader('PNG') },
  { kind: 'jpeg', endings: ['jpg', 'jpeg'], isImportable: true, load: pictureReader('STILL') },
  { kind: 'bmp', endings: ['bmp'], isImportable: true, load: pictureReader('STILL') },
  { kind: 'gif', endings: ['gif'], isImportable: true, load: pictureReader('GIF') },
  {
    kind: 'aseprite',
    endings: ['aseprite', 'ase'],
    isImportable: true,
    load: pictureReader('ASEPRITE'),
  },
  {
    kind: 'aseprite-sheet',
    endings: ['json'],
    isImportable: true,
    load: pictureReader('JSON_SHEET'),
  },
  { kind: 'sprite', endings: ['sprite', 'font'], isImportable: true, load: reader('SPRITE') },
  { kind: 'anisprite', endings: ['anisprite'], isImportable: true, load: reader('ANISPRITE') },
  {
    kind: 'palette',
    endings: ['hex', 'palette', 'gpl', 'pal'],
    isImportable: true,
    load: reader('PALETTE'),
  },
  { kind: 'palette', endings: ['txt'], isImportable: true, load: reader('PAINT_NET_PALETTE') },
  { kind: 'ani', endings: ['ani'], isImportable: true, load: reader('ANI') },
  { kind: 'play', endings: ['play'], load: reader('PLAY_SCRIPT') },
  { kind: 'gal', endings: ['gal'], isImportable: true, load: reader('GAL') },
  {
    // Tilesets are checked with the maps that name them, since `.tsx` also means TypeScript.
    kind: 'map',
    endings: ['tmx', 'tmj'],
    isImportable: true,
    load: async () => (await import('./tiled/reader.js')).TILED_MAP,
  },
  {
    // A `.hex` file is this or a palette, by its content.
    kind: 'firmware',
    endings: ['out', 'axf', 'elf', 'ihex'],
    load: async () => (await import('./image-finding.js')).FIRMWARE,
  },
];

export const IMPORTABLE_FORMATS = FILE_FORMATS.filter(({ isImportable }) => isImportable);

/** What may follow a file's name in an import, to take it as one kind and give it that type. */
export const IMPORT_SUFFIXES: readonly (FileFormat & { readonly suffix: string })[] = [
  { suffix: '?palette', kind: 'palette', endings: PALETTE_ENDINGS, load: reader('PALETTE') },
  {
    suffix: '?animations',
    kind: 'aseprite-sheet',
    endings: ['json'],
    load: pictureReader('JSON_SHEET'),
  },
];

export const LEVEL_FORMATS: readonly LevelFormat[] = [
  {
    game: 'make-it-hit',
    endings: ['yaml', 'yml'],
    load: async () => (await import('./levels/make-it-hit.js')).MAKE_IT_HIT,
  },
  {
    game: 'mission',
    endings: ['lvl', 'level', 'mission'],
    load: async () => (await import('./levels/mission.js')).MISSION,
  },
  {
    game: 'two-worlds',
    endings: ['gal', 'ani'],
    load: async () => (await import('./levels/two-worlds.js')).TWO_WORLDS,
  },
];

type Format = FileFormat | LevelFormat;

export function endingsOf(formats: readonly Format[]): string[] {
  return [...new Set(formats.flatMap(({ endings }) => endings))];
}

/** Matches the name of a file in any of these formats, in any letter case. */
export function namesOf(formats: readonly Format[]): RegExp {
  return new RegExp(`\\.(${endingsOf(formats).join('|')})$`, 'i');
}

export function formatNamed<Kind extends Format>(
  file: string,
  formats: readonly Kind[],
): Kind | undefined {
  return formats.find((format) => namesOf([format]).test(file));
}
