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
import { SaveNotice } from './save-notice.js';
import { unpack } from './unpack.js';

/**
 * If it fails, start-guard.ts says why.
 * @param imageViewClass For a compiled image.
 */
export async function startExportedGame(imageViewClass?: typeof ImageView): Promise<void> {
  const gameName = byId('cartridge').dataset.name ?? '';
  const code = new Blob([await unpack('cartridge')], { type: 'text/javascript' });
  const workerUrl = URL.createObjectURL(code);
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
  running.notices.update({ cure: 'Reset, among the tools, starts it again.' });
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
