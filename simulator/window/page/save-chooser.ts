import { messageOf } from '../../../hal/input-error.js';
import type { ListedSave, SaveAction, SaveList } from '../../core/saves/messages.js';
import type { ConsoleWindow } from './console-window.js';
import { element } from './dom.js';
import { giveKeysToGame } from './keyboard-focus.js';

export type ActOnSaves = (action: SaveAction) => Promise<SaveList>;

const TITLES: Readonly<Record<ListedSave['role'], string>> = {
  current: 'In use',
  newer: 'The other window’s',
  own: 'This window’s',
  apart: 'Kept apart',
  old: 'Not chosen',
};
const TIME_FORMAT = {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: 'numeric',
  second: 'numeric',
} as const;
const ADVICE = 'Changing save restarts the game. The others are kept, under Saves.';

/** A dialog that lists a game's saves to choose from. The clock stands still while it is open. */
export class SaveChooser {
  private readonly dialog = element('dialog');
  private readonly advice = element('p');
  private readonly list = element('ul');
  private readonly later = buttonFor('Close', () => this.close());

  constructor(
    private readonly running: ConsoleWindow,
    private readonly act: ActOnSaves,
    private readonly onOpen: () => void,
  ) {
    const { dialog } = this;
    const top = element('div');
    dialog.id = 'save-chooser';
    dialog.ariaLabel = 'Saves';
    top.append(element('h2', 'Which save?'), this.later);
    dialog.append(top, this.advice, this.list);
    dialog.onkeydown = (event) => {
      event.stopPropagation();
      // Held, it would press Delete twice.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    };
    document.body.append(dialog);
  }

  open(): void {
    const { running, dialog } = this;
    const wasPaused = running.isPaused;
    running.setPaused(true);
    dialog.onclose = () => running.setPaused(wasPaused);
    this.onOpen();
    this.list.replaceChildren();
    dialog.showModal();
    void this.ask({ kind: 'list' });
  }

  close(): void {
    this.dialog.close();
  }

  private async ask(action: SaveAction): Promise<void> {
    try {
      const list = await this.act(action);
      if (action.kind === 'use' || action.kind === 'join') this.close();
      else this.show(list);
    } catch (error) {
      if (action.kind !== 'list') await this.ask({ kind: 'list' });
      this.advice.textContent = messageOf(error);
      this.advice.className = 'problem';
    }
  }

  private show({ saves, joined }: SaveList): void {
    const button = (label: string, action: SaveAction): HTMLElement =>
      buttonFor(label, () => this.ask(action));
    const rows = saves.map(({ slot, role, summary, savedAtMs }) => {
      const time = savedAtMs ? new Date(savedAtMs).toLocaleString([], TIME_FORMAT) : '';
      const buttons = [button(role === 'current' ? 'Keep' : 'Use', { kind: 'use', slot })];
      if (role === 'old') buttons.unshift(this.deleteButton(slot));
      return rowOf(TITLES[role], summary, time, buttons);
    });
    if (joined)
      rows.unshift(rowOf('All the scores', joined, '', [button('Join', { kind: 'join' })]));
    this.list.replaceChildren(...rows);
    this.advice.textContent = ADVICE;
    this.advice.className = '';
    this.later.focus();
  }

  /** It is the one thing here that cannot be undone, so it takes a second press. */
  private deleteButton(slot: string): HTMLElement {
    const button = buttonFor('Delete', ({ detail: clicks }) => {
      if (button.className && clicks < 2) void this.ask({ kind: 'delete', slot });
      [button.className, button.textContent] = ['problem', 'Sure?'];
    });
    return button;
  }
}

function rowOf(title: string, summary: string, time: string, buttons: HTMLElement[]): HTMLElement {
  const [row, words] = [element('li'), element('p')];
  words.append(element('b', title), element('span', summary), element('small', time));
  for (const button of buttons) button.title = `${title}: ${summary}`;
  row.append(words, ...buttons);
  return row;
}

/** Once it has been pressed, Enter and Space are the game's again. An open dialog keeps them. */
export function buttonFor(label: string, press: (event: MouseEvent) => unknown): HTMLButtonElement {
  const button = element('button', label);
  button.onclick = (event) => {
    giveKeysToGame();
    press(event);
  };
  return button;
}
