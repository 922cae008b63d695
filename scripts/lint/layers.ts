// What each folder may import. docs/architecture.md gives the reasons.

export interface Layer {
  /** A folder, ending in a slash, or one file. `*` is any one name, and makes each match a layer. */
  readonly path: string;
  /**
   * Other layers, single files, packages, and `node:` for Node's own modules. A layer may always
   * import its own files, and the layers inside it must list it like any other.
   */
  readonly mayImport: readonly string[];
}

const NODE = 'node:';
const HAL = 'hal/';
const KIT = ['firmware/kit/', 'firmware/index.ts'];
const IO = 'simulator/io/';
const SCREEN = 'simulator/screen/';
/** Apart, since the rest of its folder runs in a page too. */
const PICTURE_FILES = 'simulator/screen/picture-files.ts';
const CORE = [HAL, IO, SCREEN, PICTURE_FILES, 'simulator/core/'];
const SCRIPT = [...CORE, 'simulator/script/'];
const FORMATS = [...SCRIPT, 'simulator/formats/'];
const GUEST = [...FORMATS, 'simulator/guest/'];
const LOADER = [...GUEST, 'simulator/guest/node/', 'simulator/loader/'];
const PROTOCOL = ['boards/protocol/', 'boards/models.ts'];
const BOARDS = [...PROTOCOL, 'boards/bridge/', 'boards/emulator/'];
/** Apart, so that its library stays out of the emulator that a page carries. */
const HEX_READER = 'boards/emulator/image/intel-hex.ts';
const SESSION = [...LOADER, ...BOARDS, 'simulator/window/', 'simulator/gdb/', 'simulator/session/'];

/** A file belongs to the first of these that it matches. */
export const LAYERS: readonly Layer[] = [
  { path: HAL, mayImport: [] },

  { path: 'firmware/kit/', mayImport: [HAL, 'assets/kit/'] },
  { path: 'firmware/index.ts', mayImport: [HAL, 'firmware/kit/'] },
  { path: 'firmware/asset-types.d.ts', mayImport: [HAL, ...KIT] },
  { path: 'firmware/games/*/', mayImport: [HAL, ...KIT, 'assets/'] },
  { path: 'firmware/templates/ironman/', mayImport: ['boostercade', NODE] },
  { path: 'firmware/templates/*/', mayImport: ['boostercade', 'ava'] },

  { path: HEX_READER, mayImport: [HAL, 'boards/emulator/', 'nrf-intel-hex'] },
  { path: 'boards/protocol/', mayImport: [HAL] },
  { path: 'boards/models.ts', mayImport: ['boards/protocol/'] },
  { path: 'boards/emulator/', mayImport: [HAL, ...PROTOCOL, 'avr8js'] },
  {
    path: 'boards/bridge/',
    mayImport: [HAL, ...BOARDS, NODE, '@serialport/bindings-cpp', '@serialport/stream'],
  },
  { path: 'boards/flash.ts', mayImport: [HAL, ...BOARDS, NODE] },

  { path: IO, mayImport: [HAL, NODE, 'pngjs'] },
  { path: PICTURE_FILES, mayImport: [HAL, IO, SCREEN, NODE] },
  { path: SCREEN, mayImport: [HAL] },
  { path: 'simulator/core/', mayImport: [HAL, SCREEN, PICTURE_FILES] },
  { path: 'simulator/gdb/', mayImport: [...CORE, NODE] },
  { path: 'simulator/script/', mayImport: [...CORE, NODE] },
  {
    path: 'simulator/formats/',
    mayImport: [
      ...SCRIPT,
      ...KIT,
      'firmware/games/*/level.ts',
      'boards/models.ts',
      'boards/emulator/',
      HEX_READER,
      NODE,
      ...['@jsquash/jpeg', 'ase-parser', 'bmp-ts', 'jpeg-js', 'omggif', 'yaml'],
      ...['@rgrove/parse-xml', 'jsonc-parser'],
    ],
  },
  { path: 'simulator/guest/node/', mayImport: [...GUEST, NODE] },
  { path: 'simulator/guest/', mayImport: [...CORE, ...PROTOCOL] },
  {
    path: 'simulator/window/page/',
    mayImport: [...GUEST, 'simulator/window/', 'simulator/window/worker/'],
  },
  { path: 'simulator/window/worker/', mayImport: GUEST },
  { path: 'simulator/window/', mayImport: [...SCRIPT, NODE] },
  {
    path: 'simulator/loader/',
    mayImport: [...LOADER, ...KIT, 'boards/models.ts', 'boards/emulator/', NODE, 'esbuild'],
  },
  { path: 'simulator/grading/', mayImport: [...LOADER, NODE, 'esbuild'] },
  { path: 'simulator/session/', mayImport: [...SESSION, ...KIT, NODE] },
  { path: 'simulator/spritegen/', mayImport: [...SESSION, ...KIT, NODE] },
  {
    path: 'simulator/cli/',
    mayImport: [
      ...SESSION,
      'boards/flash.ts',
      'simulator/spritegen/',
      'simulator/grading/',
      NODE,
      'nanotar',
      'yargs',
    ],
  },
  { path: 'simulator/library.ts', mayImport: LOADER },
  {
    path: 'simulator/index.ts',
    mayImport: ['simulator/core/', 'simulator/guest/node/', 'simulator/library.ts'],
  },
];

/** The maintainers' tools and the tests may import anything. Nothing above may import them. */
export const UNRESTRICTED = ['scripts/', 'test/', 'ava.config.js'];
