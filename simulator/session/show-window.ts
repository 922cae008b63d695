import { readdirSync, readFileSync } from 'node:fs';
import { BOARD_MODELS, COMMON_BAUDS, modelNamed } from '../../boards/models.js';
import { BITS_PER_UART_BYTE } from '../../boards/protocol/framing.js';
import { BASE_BAUD } from '../../boards/protocol/messages.js';
import { TICK_MS } from '../../hal/constants.js';
import { InputError } from '../../hal/input-error.js';
import { packageFile } from '../io/package-files.js';
import { builtInGames } from '../loader/find-game.js';
import { BrowserWindow } from '../window/browser-window.js';
import {
  type BoardView,
  GAME_PATH,
  type Requests,
  type WorkbenchSetup,
} from '../window/messages.js';
import type { PlaySession } from './play-session.js';
import { imageExcerpt } from './problems.js';
import { saveTest } from './saved-tests.js';

export interface WindowOptions {
  readonly port: number | undefined;
  readonly shouldOpen: boolean;
}

/** The timeline is in this process, and the page asks what to show. */
interface Remote {
  readonly label: string;
  readonly isMirror: boolean;
  readonly isDebugged?: boolean;
  readonly link?: { readonly board: string; readonly baud: number | undefined };
  readonly view: (request: Requests['board']) => Promise<BoardView>;
}

/** Opens the window, and returns when it has closed. */
export function showWindow(
  session: PlaySession,
  options: WindowOptions,
  remote?: Remote,
): Promise<void> {
  const { seed, faults, guests, stopping, terminal } = session.options;
  const pageFiles = new Map(
    readdirSync(packageFile('dist/window')).map((name) => [
      `/${name}`,
      readFileSync(packageFile('dist/window', name), 'utf8'),
    ]),
  );
  const window = new BrowserWindow({
    ...options,
    file: (path) => (path === GAME_PATH ? session.game.build.code : pageFiles.get(path)),
    pageSetup: () => ({
      gameName: session.game.gameName,
      isImage: session.isImage,
      seed: seed ?? null,
      storage: session.storage,
      saves: session.saveState,
      isRecording: session.isRecording,
      faults,
      timeLimitMs: guests.timeLimitMs,
      board: remote
        ? { label: remote.label, isMirror: remote.isMirror, isDebugged: remote.isDebugged === true }
        : null,
      buildEvents: session.buildEvents,
      workbench: workbenchSetup(session, remote?.link),
    }),
    // A game that runs here leaves the page nothing to tell.
    receive: (event) => remote ?? session.receive(event),
    pageClosed() {
      session.postMortem.isPageGone = true;
      session.store?.forgetNews();
    },
    handlers: {
      board: remote?.view,
      choose: ({ choice }) => session.choose(choice).then(() => null),
      excerpt: async ({ file, line }) => imageExcerpt(session.game.build, file, line),
      saves: async ({ action }) => session.store?.act(action) ?? { saves: [] },
      async test({ body, screen }) {
        const { builtFrom, gameName } = session.game;
        if (builtFrom === undefined) throw new InputError('a preview cannot be saved as a test');
        const file = saveTest(builtFrom, `${gameName} ${screen}`, body);
        terminal.print(`Saved a test as ${file}`);
        return file;
      },
    },
    stopping,
    print: terminal.print,
  });
  // First, so that the page hears of a build before it hears of a fault in that build.
  session.prependListener('build', (event) => window.server.send(event));
  session.on('saves', (state) => window.server.send({ kind: 'saves', state }));
  session.on('switched', () => window.server.dismissPage('switched'));
  return window.run();
}

function workbenchSetup(
  { choices, game: { location, gameName } }: PlaySession,
  link: Remote['link'],
): WorkbenchSetup | null {
  if (location === undefined) return null;
  const project = location.image?.project;
  const baud = link?.baud ?? BASE_BAUD;
  const choice = choices.findIndex((each) => each.location.file === location.file);
  return {
    isBuiltIn: location.isBuiltIn,
    hasLevel: location.level !== undefined,
    runsMake: project?.mayBuild === true && !project.isImageNamed,
    builtInGames: builtInGames(),
    choices: choices.map(({ label }, at) => (at === choice ? gameName : label)),
    choice,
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
