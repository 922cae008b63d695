// The list of keys that have no control of their own. The game stands still while it is open.

import type { Automaton, Buttons, Stick } from '../../../index.js';

export interface UnboundKey {
  readonly key: string;
  /** The action that it can lead to. */
  readonly action: string;
  /** The first of the cast that uses it. */
  readonly automaton: Automaton;
}

/** The part of the selector that a click is on. The hand and the bag open it. */
export type SelectorClick = 'back' | 'forward' | 'confirm' | 'open';

export class Selector {
  /** An index into `keys`, while it is open. One past the end means no key. */
  choice: number | undefined;
  /** The stick is held in to keep it open. One that a click opened stays open by itself. */
  isHeldOpen = false;

  constructor(readonly keys: readonly UnboundKey[]) {}

  get isOpen(): boolean {
    return this.choice !== undefined;
  }

  open(isHeldOpen: boolean): void {
    this.isHeldOpen = isHeldOpen;
    this.choice = isHeldOpen ? this.keys.length : 0;
  }

  close(): void {
    this.choice = undefined;
  }

  /** One tick while it is open. Gives the chosen key, if it closes on one. */
  update(stick: Stick, buttons: Buttons, click: SelectorClick | undefined): string | undefined {
    const count = this.keys.length + 1;
    const by = click === 'back' ? -1 : click === 'forward' ? 1 : stick.flickX || stick.flickY;
    const choice = ((this.choice ?? 0) + by + count) % count;
    const isDone =
      click === 'confirm' || (this.isHeldOpen ? !buttons.stick.held : buttons.stick.pressed);
    this.choice = isDone ? undefined : choice;
    return isDone ? this.keys[choice]?.key : undefined;
  }
}
