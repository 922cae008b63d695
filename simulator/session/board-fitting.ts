// How a board's LCD and stick are fitted: the options that say so, and the file that keeps them.

import type { BoardSetup } from '../../boards/bridge/bridge.js';
import { isPanelOffset, panelFor, type Rotation } from '../../boards/bridge/panel.js';
import { quote } from '../../hal/input-error.js';
import { isJsonObject, isSameJson } from '../../hal/json.js';
import { type Decoded, decodeVersioned } from '../formats/versioned-json.js';

const HEADER = { format: 'boostercade-board', version: 1 };

export const MOUNTING_WORDS = ['swap', 'flip-x', 'flip-y'] as const;

/** By the names that the options have on the command line. */
export interface Fitting {
  readonly 'lcd-rotate'?: Rotation;
  readonly 'lcd-offset'?: readonly [column: number, row: number];
  readonly 'lcd-order'?: 'bgr' | 'rgb';
  readonly 'lcd-invert'?: boolean;
  readonly stick?: readonly (typeof MOUNTING_WORDS)[number][];
}

const oneOf =
  (...choices: readonly unknown[]) =>
  (value: unknown): boolean =>
    choices.includes(value);

const CHECKS: Readonly<Record<keyof Fitting, (value: unknown) => boolean>> = {
  'lcd-rotate': oneOf(0, 90, 180, 270),
  'lcd-offset': isPanelOffset,
  'lcd-order': oneOf('bgr', 'rgb'),
  'lcd-invert': oneOf(true, false),
  stick: (value) => Array.isArray(value) && value.every(oneOf(...MOUNTING_WORDS)),
};

const NAMES = Object.keys(CHECKS) as (keyof Fitting)[];

export function setupOf(fitting: Fitting, isRaw: boolean): BoardSetup {
  const [swap, flipX, flipY] = MOUNTING_WORDS.map((word) => fitting.stick?.includes(word));
  return {
    stick: { swap, flipX, flipY, isRaw },
    panel: panelFor({
      rotation: fitting['lcd-rotate'],
      offset: fitting['lcd-offset'],
      order: fitting['lcd-order'],
      isInverted: fitting['lcd-invert'],
    }),
  };
}

/** Each of `changes` in place of its old value, and then without those that are the defaults. */
export function amend(old: Fitting, changes: Fitting): Fitting {
  const { columnOffset, rowOffset } = panelFor({
    rotation: changes['lcd-rotate'] ?? old['lcd-rotate'],
  });
  const defaults: Required<Fitting> = {
    'lcd-rotate': 0,
    'lcd-offset': [columnOffset, rowOffset],
    'lcd-order': 'bgr',
    'lcd-invert': false,
    stick: [],
  };
  return Object.fromEntries(
    NAMES.flatMap((name) => {
      const value = changes[name] ?? old[name] ?? defaults[name];
      return isSameJson(value, defaults[name]) ? [] : [[name, value]];
    }),
  );
}

/** What `amend` has given, as it would be typed. Empty for the defaults. */
export function asOptions(fitting: Fitting): string {
  return Object.entries(fitting)
    .map(([name, value]) => (value === true ? `--${name}` : `--${name} ${value}`))
    .join(' ');
}

export function encodeFitting(options: Fitting): string {
  return `${JSON.stringify({ ...HEADER, options }, null, 2)}\n`;
}

export function decodeFitting(text: string): Decoded<{ readonly fitting: Fitting }> {
  return decodeVersioned(text, HEADER, "a board's options", ({ options }) => {
    if (!isJsonObject(options)) throw new Error('no "options"');
    for (const [key, value] of Object.entries(options)) {
      const name = NAMES.find((each) => each === key);
      if (name === undefined) throw new Error(`there is no option ${quote(key)}`);
      if (!CHECKS[name](value)) throw new Error(`"${name}" has a value that it cannot take`);
    }
    return { fitting: amend({}, options) };
  });
}
