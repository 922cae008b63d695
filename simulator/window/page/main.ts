// The window that `play` serves.

import type { SaveState } from '../../core/saves/messages.js';
import { Guest, linkTo } from '../../guest/guest.js';
import { type CloseReason, GAME_PATH, type ServerEvent } from '../messages.js';
import { BoardSource } from './board-source.js';
import { showSample } from './board-view.js';
import { connectInput, connectShortcuts } from './connect-input.js';
import { ConsoleWindow } from './console-window.js';
import { byId } from './dom.js';
import { type GameSource, PageSource, type ViewState } from './game-source.js';
import { connectWorker } from './game-worker.js';
import { connectGdb } from './gdb-view.js';
import { ImageView } from './image/image-view.js';
import { Notices } from './notices.js';
import { SaveNotice } from './save-notice.js';
import { ServerLink, untilServerStops } from './server-link.js';
import type { NewGuest } from './workbench/side-jobs.js';
import { toast } from './workbench/toast.js';
import { connectWorkbench, showWarnings } from './workbench/workbench.js';

const WARM_UP_AFTER_MS = 250;
/** As many as fit a batch of events. */
const MAX_TRACED_TICKS = 50_000;

const CLOSING_NOTICES: Readonly<Record<CloseReason, [heading: string, detail: string]>> = {
  stopped: ['Switched off', 'Boostercade has stopped. You can close this window.'],
  replaced: ['Playing elsewhere', 'The game was opened in another window. Reload to play here.'],
  switched: ['Changing game', ''],
};

const IMAGE_WORDING = {
  brokenHeading: 'It does not load',
  faultHeading: 'The firmware stopped',
  cure: 'Fix it and build to go on.',
};
const SOURCE_WORDING = { brokenHeading: 'It does not build', cure: 'Fix it and save to go on.' };

async function playUntilClosed(link: ServerLink): Promise<CloseReason> {
  const { gameName, isImage, isRecording, board, workbench, timeLimitMs, buildEvents } = link.setup;
  byId('game').textContent = board ? `${gameName} on ${board.label}` : gameName;
  byId('recording').hidden = !isRecording;

  const isEditable = workbench?.isBuiltIn === false || workbench?.hasLevel === true;
  let build = buildEvents.find((each) => each.kind === 'built')?.build;
  const startWorker = isEditable && !board ? keepOneWarm(newWorker) : newWorker;
  // Of the latest build.
  const newGuest: NewGuest = (listeners) =>
    new Guest(
      gameName,
      `${GAME_PATH}?build=${build}`,
      connectWorker({ ...listeners, startWorker, timeLimitMs }),
    );
  let { saves } = link.setup;
  const running = startConsole(link, newGuest, () => saves);
  const saveNotice = new SaveNotice(running, (action) => link.request('saves', { action }));
  saveNotice.show(saves);
  const image = isImage ? running.showImage() : undefined;
  if (isEditable && isImage) running.notices.update(IMAGE_WORDING);
  if (isEditable && (!isImage || workbench.runsMake)) running.notices.update(SOURCE_WORDING);
  running.notices.fetchExcerpt = ({ file, line = 1 }) => link.request('excerpt', { file, line });
  connectWorkbench(running, link, newGuest);
  if (board?.isDebugged) connectGdb(running, running.source as BoardSource);

  function follow(event: ServerEvent): void {
    if (event.kind === 'saves') {
      saves = event.state;
      saveNotice.show(saves);
    } else if (event.kind === 'faulted') {
      if (!isImage) running.notices.update({ located: event.problem });
    } else if (event.kind === 'broken') {
      running.notices.update({ broken: event.problem });
      running.source.rebuilt(false);
    } else {
      if (image) image.warnings.startBuild(event.warnings);
      else if (workbench) showWarnings(event.warnings);
      if (event.build === build) return;
      build = event.build;
      running.notices.update({ broken: undefined, located: undefined });
      running.source.rebuilt(true);
      // A preview says for itself how a save went.
      if (workbench) toast('Reloaded', 'brief');
    }
  }
  for (const event of buildEvents) follow(event);
  const reason = await link.listen(follow);
  running.switchOff();
  running.notices.update({ closed: CLOSING_NOTICES[reason] });
  saveNotice.switchOff();
  if (reason === 'replaced') {
    void untilServerStops().then(() => running.notices.update({ closed: CLOSING_NOTICES.stopped }));
  }
  return reason;
}

function newWorker(): Worker {
  return new Worker('worker.js', { type: 'module' });
}

/** Each save needs a new worker, and need not wait for one to start. */
function keepOneWarm(start: () => Worker): () => Worker {
  let spare: Worker | undefined;
  return () => {
    const worker = spare ?? start();
    spare = undefined;
    // Not at once, when it would compete with the worker that is wanted now.
    setTimeout(() => {
      spare ??= start();
    }, WARM_UP_AFTER_MS);
    return worker;
  };
}

function startConsole(link: ServerLink, newGuest: NewGuest, saves: () => SaveState): ConsoleWindow {
  const { gameName, board } = link.setup;
  const mixer = board?.isMirror ? connectShortcuts() : connectInput();
  const running = new ConsoleWindow(
    gameName,
    mixer,
    (show) => (board ? new BoardSource(link, show) : startInPage(link, newGuest, saves, show)),
    ImageView,
  );
  if (board?.isMirror) {
    // The board has its own controls, timer and buzzer.
    document.body.classList.add('mirror');
    running.watchers.push(({ status }) => showSample(status.sample));
    for (const button of document.querySelectorAll<HTMLButtonElement>(
      '#pause, #transport button:not(#save-test)',
    )) {
      button.disabled = true;
    }
    running.toggleMute();
  }
  return running;
}

function startInPage(
  link: ServerLink,
  newGuest: NewGuest,
  saves: () => SaveState,
  show: (view: ViewState) => void,
): GameSource {
  const { seed, storage, faults, isImage, isRecording, workbench } = link.setup;
  const isBuiltIn = workbench?.isBuiltIn === true;
  // A hang is traced to a line of the user's own JavaScript.
  const isTraced = !isBuiltIn && !isImage;
  const game = linkTo(() =>
    newGuest({
      onLogs: (logs) => link.send({ logs }),
      onStall(isStalled) {
        if (!isTraced) return;
        const log = source.timeline.logUnderWay;
        link.send({ stalled: isStalled && log.inputs.length <= MAX_TRACED_TICKS ? log : null });
      },
    }),
  );
  const onEvent = link.send.bind(link);
  const source: PageSource = new PageSource(
    {
      game,
      seed,
      storage,
      faults,
      isRecording,
      guardsSaves: isBuiltIn,
      tellsEveryTick: isTraced,
      newerSave: () => saves().newer,
      onEvent,
    },
    show,
  );
  return source;
}

const link = await ServerLink.connect().catch(() => undefined);
if (link === undefined) new Notices().update({ closed: CLOSING_NOTICES.stopped });
else if ((await playUntilClosed(link)) === 'switched') location.reload();
for (const control of document.querySelectorAll<HTMLButtonElement>('button, input, select')) {
  control.disabled = !control.matches('#save-notice-close, #full-screen');
}
