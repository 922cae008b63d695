import { frameColours } from '../../hal/frame.js';
import type { Terminal } from '../io/terminal.js';
import { HotReloader } from '../loader/hot-reload.js';
import type { BoardChoice } from '../session/board-adapter.js';
import { LiveGame } from '../session/live-game.js';
import { playOnBoard } from '../session/play-on-board.js';
import { PlaySession } from '../session/play-session.js';
import { showWindow, type WindowOptions } from '../session/show-window.js';
import { previewGame } from './preview-game.js';
import type { WatchStatus } from './sprite-job.js';

interface PreviewOptions extends WindowOptions {
  readonly board: BoardChoice | undefined;
  readonly stopping: AbortController;
  readonly terminal: Terminal;
}

/** Shows a watched picture until `stopping` is aborted. It runs in this process, where the picture is. */
export async function showPreview(
  status: WatchStatus,
  { board, stopping, terminal, ...window }: PreviewOptions,
): Promise<void> {
  const session = new PlaySession(HotReloader.of(previewGame(status)), {
    guests: { timeLimitMs: 0, onOutput: terminal.gameOutput },
    runsInPage: false,
    terminal,
    seed: 0,
    faults: [],
    dataFolder: undefined,
    recordingFile: undefined,
    stopping,
  });
  // A window that is paused runs no tick, and so would not draw the new picture by itself.
  status.onSave = () =>
    session.emit('build', { kind: 'built', build: ++session.game.buildNumber, warnings: [] });
  if (board !== undefined) return playOnBoard(session, board, board.emulated && window);

  const live = await LiveGame.start(session);
  await showWindow(session, window, {
    label: 'the simulator',
    isMirror: false,
    async view(request) {
      await live.dispatch(request.command);
      return live.describe(request, frameColours(live.frame));
    },
  });
}
