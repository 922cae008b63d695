// Joins the workbench's parts to the console, and shows them only when they are asked for.

import { INPUT_FAULTS, type InputFault } from '../../../core/input-faults.js';
import type { WorkbenchSetup } from '../../messages.js';
import type { ConsoleWindow } from '../console-window.js';
import { byId, element } from '../dom.js';
import type { ServerLink } from '../server-link.js';
import { connectCaptures } from './captures.js';
import { LinkPanel } from './link-panel.js';
import { showInput, showPalette, showState } from './panels.js';
import { ProcessorPanel } from './processor-panel.js';
import { type NewGuest, SideJobs } from './side-jobs.js';
import { toastFailure } from './toast.js';
import { connectTransport, showTransport } from './transport.js';
import { VariablesPanel } from './variables-panel.js';

/** In the address, so that it outlasts a reload and a change of game. */
const OPEN_HASH = '#workbench';

export function connectWorkbench(
  running: ConsoleWindow,
  link: ServerLink,
  newGuest: NewGuest,
): void {
  const { workbench: setup, faults, board, isImage } = link.setup;
  if (setup === null) {
    for (const part of document.querySelectorAll('.for-games')) part.remove();
    return;
  }
  let isOpen = false;
  const linkPanel = new LinkPanel(setup.link, probe);
  const variablesPanel = isImage ? new VariablesPanel(probe) : undefined;
  const processorPanel = new ProcessorPanel();

  function probe(): void {
    const board = isOpen && !isImage ? linkPanel.board : null;
    const probes = { wantsState: isOpen, view: variablesPanel?.view, board };
    running.source.dispatch({ kind: 'probe', probes });
  }

  function toggle(): void {
    isOpen = !isOpen;
    running.layout.update({ hasWorkbench: isOpen });
    byId('workbench').setAttribute('aria-pressed', String(isOpen));
    history.replaceState(null, '', isOpen ? OPEN_HASH : location.pathname);
    // With the workbench closed, nothing would show that the speed is not normal.
    if (!isOpen) restoreSpeed();
    probe();
  }

  running.watchers.push(({ status }) => {
    showTransport(status);
    if (!isOpen) return;
    if (variablesPanel) variablesPanel.show(status.readings, status.ticks);
    else showState(status.readings);
    processorPanel.show(status.readings.profile);
    showInput(status.sample);
    showPalette(status.palette);
    if (status.readings.linkBytes) linkPanel.show(status.readings.linkBytes);
  });
  byId('workbench').onclick = toggle;
  const restoreSpeed = connectTransport(running, () => isOpen || toggle());
  connectCaptures(running, link, setup, new SideJobs(newGuest, isImage), () => isOpen || toggle());
  connectFaults(running, faults, board !== null);
  connectPicker(setup, link, board?.label);
  if (location.hash !== OPEN_HASH) return;
  toggle();
  // The hash is also the button's id, so it has the focus, and would take Space from the game.
  byId('workbench').blur();
}

export function showWarnings(warnings: readonly string[]): void {
  byId('warnings').hidden = warnings.length === 0;
  byId('warning-list').replaceChildren(...warnings.map((text) => element('li', text)));
  byId('warning-count').textContent = warnings.length === 0 ? '' : String(warnings.length);
}

function connectFaults(
  running: ConsoleWindow,
  chosen: readonly InputFault[],
  outlastsPage: boolean,
): void {
  const box = (fault: InputFault): HTMLInputElement => byId(`fault-${fault}`);
  function applyFaults(): void {
    const faults = INPUT_FAULTS.filter((fault) => box(fault).checked);
    running.source.dispatch({ kind: 'set-faults', faults });
  }
  for (const fault of INPUT_FAULTS) {
    box(fault).checked = chosen.includes(fault);
    box(fault).onchange = applyFaults;
  }
  // An earlier page may have left other faults switched on.
  if (outlastsPage) applyFaults();
}

function connectPicker(
  { choices, choice }: WorkbenchSetup,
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
    link.request('choose', { choice: picker.selectedIndex }).catch((error) => {
      picker.selectedIndex = choice;
      toastFailure(error);
    });
}
