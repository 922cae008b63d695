import { frameColours } from '../../hal/frame.js';
import { DEFAULT_TIME_LIMIT_MS } from '../guest/heartbeat.js';
import { TimeLimit } from '../guest/process/launch.js';
import { Cartridge } from '../loader/hot-reload.js';
import type { BoardChoice } from '../session/board-adapter.js';
import { LiveGame } from '../session/live-game.js';
import { playOnBoard } from '../session/play-on-board.js';
import { Sitting } from '../session/play-session.js';
import { showWindow, type WindowOptions } from '../session/show-window.js';
import { previewGame } from './preview-game.js';
import type { WatchStatus } from './sprite-job.js';

interface PreviewOptions extends WindowOptions {
  readonly board: BoardChoice | undefined;
  readonly stopping: AbortController;
}

/** Shows a watched picture until `stopping` is aborted. It runs in this process, where the picture is. */
export async function showPreview(
  status: WatchStatus,
  { board, stopping, ...window }: PreviewOptions,
): Promise<void> {
  const limit = new TimeLimit(DEFAULT_TIME_LIMIT_MS);
  const sitting = new Sitting(Cartridge.of(previewGame(status), limit), {
    limit,
    seed: 0,
    faults: [],
    dataFolder: undefined,
    recordingFile: undefined,
    stopping,
  });
  if (board !== undefined) return playOnBoard(sitting, board, board.emulated && window);

  const live = new LiveGame(sitting);
  await showWindow(sitting, window, {
    label: 'the simulator',
    isMirror: false,
    async view(question) {
      if (question.command) live.obey(question.command);
      return live.describe(question, frameColours(live.frame));
    },
  });
}
