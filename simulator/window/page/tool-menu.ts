import { byId } from './dom.js';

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
    if (!wanted && byId('menu').contains(document.activeElement)) byId('board').focus();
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
      if (event.key !== 'Escape' || !isOpen()) return;
      event.stopImmediatePropagation();
      setOpen(false);
    },
    { capture: true },
  );
  // The button goes when the window grows into a desk.
  new ResizeObserver(() => button.offsetWidth === 0 && setOpen(false)).observe(button);
}
