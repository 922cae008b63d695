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
    else if (!isWorkingFocusedControl(event)) {
      event.preventDefault();
      if (!event.repeat) mixer.setSwitch(event.code, target, true);
    }
  });
  addEventListener('keyup', ({ code }) => {
    const target = SWITCH_BY_CODE[code];
    if (target !== undefined) mixer.setSwitch(code, target, false);
  });
  keepKeysForGame();
  void labelKeysForLayout();
}

/** The toolbar's keys go by what they type, as its buttons declare them. */
function pressShortcutButton({ key, shiftKey, repeat }: KeyboardEvent): void {
  // Which signs need Shift depends on the layout.
  const shortcut = `${shiftKey && /\p{L}/u.test(key) ? 'Shift+' : ''}${key.toUpperCase()}`;
  for (const button of document.querySelectorAll<HTMLButtonElement>('[aria-keyshortcuts]')) {
    const isMatch = button.getAttribute('aria-keyshortcuts')?.split(' ').includes(shortcut);
    const isWanted = (!repeat || 'repeats' in button.dataset) && button.ariaDisabled !== 'true';
    if (isMatch && isWanted) button.click();
  }
}

/** Someone who has tabbed to a control expects its own keys to work it. */
function isWorkingFocusedControl({ key }: KeyboardEvent): boolean {
  const target = document.activeElement;
  if (target === null) return false;
  if (key.startsWith('Arrow')) return target.matches('select, [type=range]');
  return (key === 'Enter' || key === ' ') && target.matches('nav button, select, [type=checkbox]');
}

/** A click must not leave the focus on a control, where it would take those keys from the game. */
function keepKeysForGame(): void {
  for (const button of document.querySelectorAll('button')) {
    button.addEventListener('mousedown', (event) => event.preventDefault());
  }
  let isPointing = false;
  addEventListener('pointerdown', () => (isPointing = true), { capture: true });
  addEventListener('keyup', ({ key }) => (isPointing &&= key !== 'Tab'));
  // A list that is closed with no change says nothing, and keeps the focus. An open one sends no keys.
  addEventListener(
    'keydown',
    ({ target, code }) =>
      isPointing && code in SWITCH_BY_CODE && target instanceof HTMLSelectElement && target.blur(),
    { capture: true },
  );
  for (const control of document.querySelectorAll<HTMLElement>('input, select')) {
    const letGo = (): unknown => isPointing && control.blur();
    control.addEventListener('change', letGo);
    if (control.matches('[type=range]')) control.addEventListener('click', letGo);
  }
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
