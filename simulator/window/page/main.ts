// The window that `play` serves.

import { type Farewell, GAME_PATH, type News } from '../messages.js';
import { BoardSource } from './board-source.js';
import { showSample } from './board-view.js';
import { connectInput, connectShortcuts } from './connect-input.js';
import { ConsoleWindow } from './console-window.js';
import { byId } from './dom.js';
import { startInPage } from './game-source.js';
import { GameThread, type ThreadOptions } from './game-worker.js';
import { Notices } from './notices.js';
import { ServerLink } from './server-link.js';
import { toast } from './workbench/toast.js';
import { connectWorkbench, showWarnings } from './workbench/workbench.js';

const WARM_UP_AFTER_MS = 250;

const FAREWELLS: Readonly<Record<Farewell['reason'], [heading: string, detail: string]>> = {
  stopped: ['Switched off', 'Boostercade has stopped. You can close this window.'],
  replaced: ['Playing elsewhere', 'The game was opened in another window. Reload to play here.'],
  switched: ['Changing game', ''],
};

async function playUntilFarewell(link: ServerLink): Promise<Farewell['reason']> {
  const { gameName, isRecording, board, workbench, timeLimitMs, news } = link.welcome;
  byId('game').textContent = board ? `${gameName} on ${board.label}` : gameName;
  byId('recording').hidden = !isRecording;

  const isEditable = workbench?.isBuiltIn === false || workbench?.subject.level !== undefined;
  let build = news.find((each) => each.kind === 'built')?.build;
  const threadOptions: ThreadOptions = {
    gameName,
    timeLimitMs,
    startWorker: isEditable && !board ? keepOneWarm(newWorker) : newWorker,
    gameUrl: () => `${GAME_PATH}?build=${build}`,
  };
  const running = startConsole(link, threadOptions);
  if (isEditable) {
    running.notices.update({ cure: 'Fix it and save to go on.' });
  }
  connectWorkbench(running, link, () => new GameThread(threadOptions));

  function hear(item: News): void {
    if (item.kind === 'traced') {
      running.notices.update({ traced: item.problem });
    } else if (item.kind === 'broken') {
      running.notices.update({ broken: item.problem });
      running.source.rebuilt(false);
    } else {
      if (workbench) showWarnings(item.warnings);
      if (item.build === build) return;
      build = item.build;
      running.notices.update({ broken: undefined, traced: undefined });
      running.source.rebuilt(true);
      toast('Reloaded', 'brief');
    }
  }
  for (const item of news) hear(item);
  const { reason } = await link.listen(hear);
  running.switchOff();
  running.notices.update({ farewell: FAREWELLS[reason] });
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

function startConsole(link: ServerLink, threadOptions: ThreadOptions): ConsoleWindow {
  const { gameName, board, seed, storage, faults, isRecording } = link.welcome;
  const mixer = board?.isMirror ? connectShortcuts() : connectInput();
  const running = new ConsoleWindow(gameName, mixer, (show) => {
    if (board) return new BoardSource(link, show);
    const engine = new GameThread(threadOptions);
    const report = link.send.bind(link);
    const guardsSaves = link.welcome.workbench?.isBuiltIn === true;
    return startInPage({ engine, seed, storage, faults, isRecording, guardsSaves, report }, show);
  });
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

const link = await ServerLink.connect().catch(() => undefined);
if (link === undefined) new Notices().update({ farewell: FAREWELLS.stopped });
else if ((await playUntilFarewell(link)) === 'switched') location.reload();
for (const control of document.querySelectorAll<HTMLButtonElement>('button, input, select')) {
  control.disabled = true;
}
