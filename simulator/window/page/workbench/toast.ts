import { messageOf } from '../../../../hal/input-error.js';
import { byId } from '../dom.js';

const SHOWN_MS = { brief: 900, good: 6000, bad: 15_000 };

let timer: number | undefined;

/** Says how something went, over the top of the page, for a while. A click sends it away. */
export function toast(text: string, kind: keyof typeof SHOWN_MS): void {
  const box = byId('toast');
  const hide = (): void => {
    box.hidden = true;
  };
  box.textContent = text;
  box.className = kind;
  box.hidden = false;
  box.onclick = hide;
  clearTimeout(timer);
  timer = setTimeout(hide, SHOWN_MS[kind]);
}

export function toastFailure(error: unknown): void {
  toast(messageOf(error), 'bad');
}
