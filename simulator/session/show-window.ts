import { readdirSync, readFileSync } from 'node:fs';
import { BOARD_MODELS, COMMON_BAUDS, modelNamed } from '../../boards/models.js';
import { BITS_PER_UART_BYTE } from '../../boards/protocol/framing.js';
import { BASE_BAUD } from '../../boards/protocol/messages.js';
import { TICK_MS } from '../../hal/constants.js';
import { packageFile } from '../io/package-files.js';
import { builtInGames, type GameLocation, subjectFrom } from '../loader/find-game.js';
import { WindowSession } from '../window/browser-window.js';
import {
  type BoardView,
  GAME_PATH,
  type Questions,
  type WorkbenchFacts,
} from '../window/messages.js';
import type { Sitting } from './play-session.js';
import { saveTest, testFolder } from './saved-tests.js';

export interface WindowOptions {
  readonly port: number | undefined;
  readonly shouldOpen: boolean;
}

/** The game runs in this process, and the page asks what to show. */
interface Remote {
  readonly label: string;
  readonly isMirror: boolean;
  readonly link?: { readonly board: string; readonly baud: number | undefined };
  readonly view: (question: Questions['board']) => Promise<BoardView>;
}

/** Opens the window, and returns when it has closed. */
export function showWindow(
  sitting: Sitting,
  options: WindowOptions,
  remote?: Remote,
): Promise<void> {
  const { seed, faults, limit, stopping } = sitting.options;
  const pageFiles = new Map(
    readdirSync(packageFile('dist/window')).map((name) => [
      `/${name}`,
      readFileSync(packageFile('dist/window', name), 'utf8'),
    ]),
  );
  const session = new WindowSession({
    ...options,
    file: (path) => (path === GAME_PATH ? sitting.cartridge.opened.code : pageFiles.get(path)),
    welcome: () => ({
      gameName: sitting.cartridge.opened.game.name,
      seed: seed ?? null,
      storage: sitting.storage,
      isRecording: sitting.log?.recording !== undefined,
      faults,
      timeLimitMs: limit.limitMs,
      board: remote ? { label: remote.label, isMirror: remote.isMirror } : null,
      news: sitting.news,
      workbench: workbenchFacts(sitting, sitting.cartridge.location, remote?.link),
    }),
    // A game that runs here leaves the page nothing to report.
    receive: (report) => remote ?? sitting.receive(report),
    answers: {
      board: remote?.view,
      choose: ({ choice }) => sitting.choose(choice).then(() => null),
      async test({ text, screen }) {
        const { location, opened } = sitting.cartridge;
        const folder = location ? testFolder(location) : '.';
        const file = saveTest(folder, `${opened.game.name} ${screen}`, text);
        console.log(`Saved a test as ${file}`);
        return file;
      },
    },
    stopping,
    say: console.log,
  });
  // First, so that the page hears of a build before it hears of a fault in that build.
  sitting.prependListener('news', (news) => session.server.tell(news));
  sitting.on('switched', () => session.server.dismissPage('switched'));
  return session.run();
}

function workbenchFacts(
  { choices, cartridge }: Sitting,
  location: GameLocation | undefined,
  link: Remote['link'],
): WorkbenchFacts | null {
  if (location === undefined) return null;
  const baud = link?.baud ?? BASE_BAUD;
  const choice = choices.findIndex((each) => each.location.file === location.file);
  return {
    isBuiltIn: location.isBuiltIn,
    builtInGames: builtInGames(),
    choices: choices.map(({ label }, at) => (at === choice ? cartridge.opened.game.name : label)),
    choice,
    subject: subjectFrom(testFolder(location), location),
    link: {
      boards: BOARD_MODELS,
      board: modelNamed(link?.board ?? '') ?? BOARD_MODELS[0],
      rates: [...new Set([...COMMON_BAUDS, baud])]
        .sort((a, b) => a - b)
        .map((each) => ({
          baud: each,
          bytesPerTick: (each * TICK_MS) / BITS_PER_UART_BYTE / 1000,
        })),
      baud,
    },
  };
}
