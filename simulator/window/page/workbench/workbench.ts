// Joins the workbench's parts to the console, and shows them only when they are asked for.

import { HARDWARE_FAULTS, type HardwareFault } from '../../../core/input-faults.js';
import type { WorkbenchFacts } from '../../messages.js';
import type { ConsoleWindow } from '../console-window.js';
import { byId, element } from '../dom.js';
import type { GameThread } from '../game-worker.js';
import type { ServerLink } from '../server-link.js';
import { connectCaptures } from './captures.js';
import { LinkPanel } from './link-panel.js';
import { showInput, showPalette, showState } from './panels.js';
import { toastFailure } from './toast.js';
import { connectTransport, showTransport } from './transport.js';

/** In the address, so that it outlasts a reload and a change of game. */
const OPEN_HASH = '#workbench';

export function connectWorkbench(
  running: ConsoleWindow,
  link: ServerLink,
  newThread: () => GameThread,
): void {
  const { workbench: facts, faults, board } = link.welcome;
  if (facts === null) {
    for (const part of document.querySelectorAll('.for-games')) part.remove();
    return;
  }
  let isOpen = false;
  const linkPanel = new LinkPanel(facts.link, probe);

  function probe(): void {
    const probes = { wantsState: isOpen, board: isOpen ? linkPanel.board : null };
    running.source.obey({ kind: 'probe', probes });
  }

  function toggle(): void {
    isOpen = !isOpen;
    document.body.classList.toggle('working', isOpen);
    byId('workbench').setAttribute('aria-pressed', String(isOpen));
    history.replaceState(null, '', isOpen ? OPEN_HASH : location.pathname);
    // Nothing else would show that it is altered.
    if (!isOpen) restoreSpeed();
    running.lcd.fit();
    probe();
  }

  running.watchers.push(({ status }) => {
    showTransport(status);
    if (!isOpen) return;
    showState(status.readings);
    showInput(status.sample);
    showPalette(status.palette);
    if (status.readings.linkBytes) linkPanel.show(status.readings.linkBytes);
  });
  byId('workbench').onclick = toggle;
  const restoreSpeed = connectTransport(running, () => isOpen || toggle());
  connectCaptures(running, link, facts, newThread, () => isOpen || toggle());
  connectFaults(running, faults, board !== null);
  connectPicker(facts, link, board?.label);
  if (location.hash === OPEN_HASH) toggle();
}

export function showWarnings(warnings: readonly string[]): void {
  byId('warnings').hidden = warnings.length === 0;
  byId('warning-list').replaceChildren(...warnings.map((text) => element('li', text)));
  byId('warning-count').textContent = warnings.length === 0 ? '' : String(warnings.length);
}

function connectFaults(
  running: ConsoleWindow,
  chosen: readonly HardwareFault[],
  outlastsPage: boolean,
): void {
  const box = (fault: HardwareFault): HTMLInputElement => byId(`fault-${fault}`);
  function imitate(): void {
    const faults = HARDWARE_FAULTS.filter((fault) => box(fault).checked);
    running.source.obey({ kind: 'imitate', faults });
  }
  for (const fault of HARDWARE_FAULTS) {
    box(fault).checked = chosen.includes(fault);
    box(fault).onchange = imitate;
  }
  // An earlier page may have left the game with others.
  if (outlastsPage) imitate();
}

function connectPicker(
  { choices, choice }: WorkbenchFacts,
  link: ServerLink,
  board?: string,
): void {
  if (choices.length === 0) return;
  const picker = byId<HTMLSelectElement>('picker');
  picker.append(...choices.map((label) => element('option', label)));
  picker.selectedIndex = choice;
  picker.hidden = false;
  byId('game').textContent = board ? `on ${board}` : '';
  picker.onchange = () =>
    link.ask('choose', { choice: picker.selectedIndex }).catch((error) => {
      picker.selectedIndex = choice;
      toastFailure(error);
    });
}
