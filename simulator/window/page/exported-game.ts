// The page that `export` writes. Its worker's code, with the game in it, is packed into the page.

import type { LiveRun } from '../../core/live-run.js';
import { SaveKeeper } from '../../core/saves/keeper.js';
import type { RunEvent } from '../../core/timeline-messages.js';
import { Guest, linkTo } from '../../guest/guest.js';
import { DEFAULT_TIME_LIMIT_MS } from '../../guest/watchdog.js';
import { BrowserSaves } from './browser-save.js';
import { connectInput } from './connect-input.js';
import { ConsoleWindow } from './console-window.js';
import { byId } from './dom.js';
import { PageSource } from './game-source.js';
import { connectWorker } from './game-worker.js';
import type { ImageView } from './image/image-view.js';
import { Notices } from './notices.js';
import { SaveNotice } from './save-notice.js';

async function unpack(base64: string): Promise<Blob> {
  const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  const code = await new Response(
    packed.stream().pipeThrough(new DecompressionStream('gzip')),
  ).text();
  return new Blob([code], { type: 'text/javascript' });
}

async function play(imageViewClass?: typeof ImageView): Promise<void> {
  const cartridge = byId('cartridge');
  const gameName = cartridge.dataset.name ?? '';
  const workerUrl = URL.createObjectURL(await unpack(cartridge.textContent ?? ''));
  const save = new SaveKeeper(
    new BrowserSaves(() => localStorage, gameName, imageViewClass !== undefined),
  );
  byId('game').textContent = gameName;

  const mixer = connectInput();
  const connect = connectWorker({
    // Each of an image's ticks ends, however slow this computer is.
    timeLimitMs: imageViewClass ? 0 : DEFAULT_TIME_LIMIT_MS,
    startWorker: () => new Worker(workerUrl),
  });
  const game = linkTo(() => new Guest<LiveRun>(gameName, '', connect));
  const options = {
    game,
    seed: null,
    storage: save.data,
    faults: [],
    isRecording: false,
    newerSave: () => save.state.newer,
    onEvent(event: RunEvent): void {
      save.follow(event);
      if (event.storage !== undefined) save.save(event.storage);
    },
  };
  const running = new ConsoleWindow(
    gameName,
    mixer,
    (show) => new PageSource(options, show),
    imageViewClass,
  );
  showSaves(running, save);
}

function showSaves(running: ConsoleWindow, save: SaveKeeper): void {
  const notice = new SaveNotice(running, async (action) => save.act(action));
  save.onChange = () => notice.show(save.state);
  save.onChange();
  // A page that was frozen, or left with Back, is told of no changes meanwhile. Leaving is also the
  // last chance for what is unsaved.
  for (const event of ['storage', 'visibilitychange'])
    addEventListener(event, () => save.refresh());
}

/** @param imageViewClass For a compiled image. */
export function startExportedGame(imageViewClass?: typeof ImageView): void {
  play(imageViewClass).catch((error: unknown) => {
    const detail = `This browser cannot run it; try a newer one.\n(${error})`;
    new Notices().update({ closed: ['The game did not start', detail] });
  });
}
