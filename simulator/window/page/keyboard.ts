import type { InputMixer, Switch } from '../input-mixer.js';

/** By physical position, so that the cluster under the left hand works on any layout. */
const SWITCH_BY_CODE: Readonly<Record<string, Switch>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyW: 'up',
  KeyS: 'down',
  Enter: 'stick',
  NumpadEnter: 'stick',
  Escape: 's1',
  Digit1: 's1',
  Space: 's2',
  Digit2: 's2',
};

export function connectKeyboard(mixer: InputMixer): void {
  addEventListener('keydown', (event) => {
    // macOS sends no keyup for other keys while Command is down.
    if (event.key === 'Meta') mixer.releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = SWITCH_BY_CODE[event.code];
    if (target === undefined) pressShortcutButton(event);
    else if (!isWorkingFocusedButton(event)) {
      event.preventDefault();
      if (!event.repeat) mixer.setSwitch(event.code, target, true);
    }
  });
  addEventListener('keyup', ({ code }) => {
    const target = SWITCH_BY_CODE[code];
    if (target !== undefined) mixer.setSwitch(code, target, false);
  });
  void labelKeysForLayout();
}

/** The toolbar's keys go by letter, as its buttons declare them. */
function pressShortcutButton({ key, shiftKey, repeat }: KeyboardEvent): void {
  const shortcut = `${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}`;
  for (const button of document.querySelectorAll<HTMLButtonElement>('[aria-keyshortcuts]')) {
    const isMatch = button.getAttribute('aria-keyshortcuts') === shortcut;
    if (isMatch && (!repeat || 'repeats' in button.dataset)) button.click();
  }
}

/** Someone who has tabbed to the toolbar expects Enter and Space to work it. */
function isWorkingFocusedButton({ target, key }: KeyboardEvent): boolean {
  return (
    target instanceof Element && target.matches('nav button') && (key === 'Enter' || key === ' ')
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
