import { byId } from './dom.js';
import { giveKeysToGame } from './keyboard-focus.js';

const STEP_BY_KEY: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

/**
 * The menu that stands for the toolbar on a handheld.
 * @param onToggle Is told when it opens and closes, since it covers the game.
 */
export function connectToolMenu(onToggle: (isOpen: boolean) => void): void {
  const button = byId('more');
  const isOpen = (): boolean => button.getAttribute('aria-expanded') === 'true';
  function setOpen(wanted: boolean): void {
    if (wanted === isOpen()) return;
    button.setAttribute('aria-expanded', String(wanted));
    // Or the focus would be left on a button that can no longer be seen.
    if (!wanted && byId('menu').contains(document.activeElement)) giveKeysToGame();
    onToggle(wanted);
  }

  button.onclick = () => setOpen(!isOpen());
  // Anything but the list of games closes it: a choice, or the shade around it.
  byId('tools').addEventListener('click', ({ target }) => {
    if (target instanceof Element && !target.closest('#more, .status')) setOpen(false);
  });
  addEventListener(
    'keydown',
    (event) => {
      const step = STEP_BY_KEY[event.key];
      if (!isOpen() || (step === undefined && event.key !== 'Escape')) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (step === undefined) setOpen(false);
      else moveFocus(step);
    },
    { capture: true },
  );
  // The button goes when the window grows into a desk.
  new ResizeObserver(() => button.offsetWidth === 0 && setOpen(false)).observe(button);
}

function moveFocus(step: number): void {
  const controls = [...byId('menu').querySelectorAll<HTMLElement>(':enabled:not(option)')];
  const shown = controls.filter(({ offsetWidth }) => offsetWidth > 0);
  const at = shown.indexOf(document.activeElement as HTMLElement);
  shown.at(at < 0 ? Math.min(step, 0) : (at + step) % shown.length)?.focus();
}
