// Who has the keyboard: the game, unless the player has plainly given it to a control.

import { byId } from './dom.js';
import { isFramed } from './page-layout.js';

export const TEXT_FIELDS = '[type=text], [type=number]';
/** Each needs the focus to work under a mouse. */
const FOCUSED_BY_POINTER = 'input, select, label';

/** In a frame, this also takes it from the page around. */
export function giveKeysToGame(): void {
  byId('board').focus({ preventScroll: true });
}

export function keepKeysForGame(): void {
  /** Whether the focus is where a pointer left it, and not where a key took it. */
  let isPointing = false;
  const isIn = ({ target }: Event, selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true });

  listen('pointerdown', (event) => {
    isPointing = true;
    if (!isIn(event, FOCUSED_BY_POINTER)) giveKeysToGame();
  });
  // A clicked button would keep the focus, and take Space and Enter from the game.
  listen('mousedown', (event) => {
    if (isIn(event, 'button, summary')) event.preventDefault();
  });
  // A list that is closed with no change says nothing, and keeps the focus. An open one sends no keys.
  listen('keydown', (event) => {
    const isLeftBehind = isPointing && isIn(event, FOCUSED_BY_POINTER) && !isIn(event, TEXT_FIELDS);
    if (isLeftBehind && event.key !== 'Tab') giveKeysToGame();
    isPointing = false;
  });
  listen('change', (event) => {
    if (isPointing && !isIn(event, TEXT_FIELDS)) giveKeysToGame();
  });
  if (isFramed && matchMedia('(hover: hover)').matches) showWhenKeysAreElsewhere();
}

/** A frame gets no keys, and reads no gamepad, until it has been clicked. */
function showWhenKeysAreElsewhere(): void {
  const show = (): void => {
    byId('unfocused').hidden = document.hasFocus();
  };
  for (const type of ['focus', 'blur']) addEventListener(type, show, { capture: true });
  show();
}
