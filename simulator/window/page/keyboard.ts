import type { InputMixer, Switch } from '../input-mixer.js';
import type { Direction } from '../tilt-mixer.js';
import { giveKeysToGame, keepKeysForGame, TEXT_FIELDS } from './keyboard-focus.js';

/** By physical position, so that the cluster under the left hand works on any layout. */
const DIRECTION_BY_CODE: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyW: 'up',
  KeyS: 'down',
};

const SWITCH_BY_CODE: Readonly<Record<string, Switch>> = {
  ...DIRECTION_BY_CODE,
  Enter: 'stick',
  NumpadEnter: 'stick',
  Escape: 's1',
  Digit1: 's1',
  Space: 's2',
  Digit2: 's2',
  Digit3: 'lp1',
  Digit4: 'lp2',
};

const LIST_JUMPS = /^(.|Home|End|PageUp|PageDown)$/u;

export function connectKeyboard(mixer: InputMixer): void {
  addEventListener('keydown', (event) => {
    // macOS sends no keyup for other keys while Command is down.
    if (event.key === 'Meta') mixer.releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(event)) return;
    const target = SWITCH_BY_CODE[event.code];
    const tilt = event.shiftKey && mixer.hasLaunchPad ? DIRECTION_BY_CODE[event.code] : undefined;
    if (target === undefined) {
      // A closed list would jump to another entry, which for the list of games ends the round.
      if (event.target instanceof HTMLSelectElement && LIST_JUMPS.test(event.key))
        event.preventDefault();
      pressShortcutButton(event);
    } else if (!isWorkingFocusedControl(event)) {
      event.preventDefault();
      // The player is playing, so the next Enter is not meant for a button that Tab once reached.
      giveKeysToGame();
      if (event.repeat) return;
      if (tilt) mixer.tilt.setKey(event.code, tilt, true);
      else mixer.setSwitch(event.code, target, true);
    }
  });
  addEventListener('keyup', ({ code }) => {
    const target = SWITCH_BY_CODE[code];
    const tilt = DIRECTION_BY_CODE[code];
    if (target !== undefined) mixer.setSwitch(code, target, false);
    if (tilt !== undefined) mixer.tilt.setKey(code, tilt, false);
  });
  keepKeysForGame();
  void labelKeysForLayout();
}

/** A field has every key to itself. Escape gives them back to the game, and is not S1. */
function isTyping({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement && target.matches(TEXT_FIELDS))) return false;
  if (key === 'Escape') giveKeysToGame();
  return true;
}

/** The toolbar's keys go by what they type, as its buttons declare them. */
function pressShortcutButton({ key, code, shiftKey, repeat }: KeyboardEvent): void {
  // A layout for another alphabet types no Latin letter, but has it printed on the key.
  const typed = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace(/^Key/, '');
  // Which signs need Shift depends on the layout.
  const shortcut = `${shiftKey && /[A-Z]/.test(typed) ? 'Shift+' : ''}${typed}`;
  for (const button of document.querySelectorAll<HTMLButtonElement>('[aria-keyshortcuts]')) {
    const isMatch = button.getAttribute('aria-keyshortcuts')?.split(' ').includes(shortcut);
    const isWanted = (!repeat || 'repeats' in button.dataset) && button.ariaDisabled !== 'true';
    if (isMatch && isWanted) button.click();
  }
}

/** Someone who has tabbed to a control expects its own keys to work it. A game is chosen from the open list. */
function isWorkingFocusedControl({ key }: KeyboardEvent): boolean {
  const target = document.activeElement;
  if (target === null) return false;
  if (key.startsWith('Arrow')) return target.matches('select:not(#picker), [type=range]');
  return (
    (key === 'Enter' || key === ' ') && target.matches('button, select, summary, [type=checkbox]')
  );
}

interface LayoutAware {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** Shows ZQSD to a French keyboard, where the browser can tell. */
async function labelKeysForLayout(): Promise<void> {
  const layout = await (navigator as LayoutAware).keyboard?.getLayoutMap().catch(() => undefined);
  for (const cap of document.querySelectorAll<HTMLElement>('kbd[data-code]')) {
    const letter = layout?.get(cap.dataset.code ?? '');
    if (letter) cap.textContent = letter.toUpperCase();
  }
}
