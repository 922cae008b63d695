// The panels that only show: the state, the raw input and the palette.

import { STICK_MAX } from '../../../../hal/constants.js';
import { abridge } from '../../../../hal/input-error.js';
import {
  ALL_BUTTON_BITS,
  type InputSample,
  NO_POINTER,
  POINTER_BIT,
} from '../../../../hal/input-sample.js';
import { fromRgb565 } from '../../../../hal/palette.js';
import type { Readings } from '../../../core/live-run.js';
import { type Field, fieldsOf } from '../../../core/state-fields.js';
import { byId, element, setText } from '../dom.js';

const MAX_INLINE_LENGTH = 22;
const MAX_VALUE_LENGTH = 200;
const MAX_ROWS = 200;
const ROWS_OF_A_LONG_ONE = 12;

const NO_STATE = 'Give the game an inspect() to see its state here.';

/** Each row's name is the path that an `expect` line takes. */
export function showState({ state, stateProblem }: Readings): void {
  const isEmpty = state !== undefined && Object.keys(state ?? {}).length === 0;
  const all = state === undefined || isEmpty ? [] : fieldsOf(state, MAX_INLINE_LENGTH);
  const fields = all.length > MAX_ROWS ? withLongOnesCut(all) : all;
  const hidden = all.length - Math.min(fields.length, MAX_ROWS);
  const more = hidden > 0 ? `and ${hidden} more` : '';
  setText(byId('state-note'), stateProblem ?? (isEmpty ? NO_STATE : more));
  const table = byId<HTMLTableElement>('state');
  fields.splice(MAX_ROWS);
  while (table.rows.length > fields.length) table.deleteRow(-1);
  while (table.rows.length < fields.length) table.insertRow().append(element('th'), element('td'));
  for (const [index, { path, value }] of fields.entries()) {
    const [name, cell] = (table.rows[index] as HTMLTableRowElement).cells;
    if (name === undefined || cell === undefined) continue;
    const isNewName = setText(name, abridge(path.join('.'), MAX_VALUE_LENGTH));
    if (isNewName) breakAtDots(name);
    const isNewValue = setText(cell, abridge(JSON.stringify(value), MAX_VALUE_LENGTH));
    cell.classList.toggle('changed', isNewValue && !isNewName);
  }
}

/** So that one long list does not crowd out all that comes after it. */
function withLongOnesCut(fields: readonly Field[]): Field[] {
  const counts = new Map<string | undefined, number>();
  return fields.filter(({ path: [key] }) => {
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count <= ROWS_OF_A_LONG_ONE;
  });
}

export function showInput(sample: InputSample): void {
  const { stickX, stickY, held, pressed, pointerX, pointerY } = sample;
  byId('raw-x').textContent = String(stickX);
  byId('raw-y').textContent = String(stickY);
  byId('raw-stick').style.setProperty('--x', String(stickX / STICK_MAX));
  byId('raw-stick').style.setProperty('--y', String(1 - stickY / STICK_MAX));
  byId('raw-place').textContent = pointerX === NO_POINTER ? 'none' : `${pointerX}, ${pointerY}`;
  for (const [name, bit] of Object.entries({ ...ALL_BUTTON_BITS, pointer: POINTER_BIT })) {
    byId(`held-${name}`).classList.toggle('on', (held & bit) !== 0);
    byId(`pressed-${name}`).classList.toggle('on', (pressed & bit) !== 0);
  }
}

export function showPalette(rgb565: readonly number[]): void {
  const list = byId('palette');
  for (const [slot, colour] of rgb565.map(fromRgb565).entries()) {
    const swatch = (list.children[slot] ??
      list.appendChild(element('li', `${slot}`))) as HTMLElement;
    const hex = `#${colour.toString(16).padStart(6, '0')}`;
    const brightness = 2 * (colour >> 16) + 5 * ((colour >> 8) & 0xff) + (colour & 0xff);
    swatch.title = `Slot ${slot}: ${hex}`;
    swatch.style.background = hex;
    swatch.style.color = brightness > 8 * 128 ? '#000' : '#fff';
  }
}

/** So that a long path wraps between its names, and not inside one. */
function breakAtDots(element: Element): void {
  const names = (element.textContent ?? '').split(/(?<=\.)/);
  element.replaceChildren(...names.flatMap((name) => [name, document.createElement('wbr')]));
}
