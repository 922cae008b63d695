import { byId } from './dom.js';

interface KeyLocking {
  readonly keyboard?: { lock?(codes: readonly string[]): Promise<void> };
}

export function connectFullScreen(): void {
  // An iPhone has none, and a frame has it only if its page allows.
  if (!document.fullscreenEnabled) return;
  const button = byId('full-screen');
  button.hidden = false;
  button.onclick = () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen({ navigationUI: 'hide' });
    // The browser has its own way to say why not.
    change.catch(() => {});
  };
  document.addEventListener('fullscreenchange', async () => {
    const isFull = document.fullscreenElement !== null;
    button.setAttribute('aria-pressed', String(isFull));
    document.body.classList.toggle('no-escape', isFull && !(await keepEscape()));
  });
}

/** Escape is S1. Where a browser lets the page have it, holding it still leaves full screen. */
async function keepEscape(): Promise<boolean> {
  const locking = (navigator as KeyLocking).keyboard?.lock?.(['Escape']);
  return locking !== undefined && (await locking.then(() => true).catch(() => false));
}
