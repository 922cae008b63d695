// Nothing that comes from a page is used, or stored, until it has been checked.

import { LCD_SIZE, MAX_SEED, STICK_MAX } from '../../hal/constants.js';
import { NO_POINTER, POINTER_BIT } from '../../hal/input-sample.js';
import { isJsonObject, type JsonObject } from '../../hal/json.js';
import { toStorable } from '../../hal/storage.js';
import { INPUT_FAULTS } from '../core/input-faults.js';
import { unpackInput } from '../core/input-log.js';
import type { Command } from '../core/timeline-messages.js';
import type { EventBatch, Requests } from './messages.js';

type Check = (value: unknown) => boolean;

const whole =
  (min: number, max = Number.MAX_SAFE_INTEGER): Check =>
  (value) =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const nullable =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const having =
  (checks: Readonly<Record<string, Check>>): Check =>
  (value) =>
    isJsonObject(value) && Object.entries(checks).every(([key, check]) => check(value[key]));

const isText: Check = (value) => typeof value === 'string';
const isFlag: Check = (value) => typeof value === 'boolean';
/** Throws if it is not. */
const isStorable: Check = (value) => toStorable(value) !== undefined;

const isSample = having({
  stickX: whole(0, STICK_MAX),
  stickY: whole(0, STICK_MAX),
  held: whole(0, 2 * POINTER_BIT - 1),
  pressed: whole(0, 2 * POINTER_BIT - 1),
  pointerX: whole(NO_POINTER, LCD_SIZE - 1),
  pointerY: whole(NO_POINTER, LCD_SIZE - 1),
});

const isInputLog = having({
  setup: having({
    seed: whole(0, MAX_SEED),
    storage: isStorable,
    level: (level) => level === null,
  }),
  inputs: listOf((input) => whole(0)(input) && isSample(unpackInput(input as number))),
});

const isEvent = having({
  seed: optional(whole(0, MAX_SEED)),
  ticks: optional(whole(0)),
  sample: optional(isSample),
  frame: optional((frame) => typeof frame === 'string' && /^[0-9a-f]{8}$/.test(frame)),
  storage: optional(isStorable),
  rewoundStorage: optional(isStorable),
  fault: optional(having({ message: isText, stack: isText, ticks: whole(0) })),
  stalled: optional(nullable(isInputLog)),
  logs: optional(listOf(isText)),
  isLeaving: optional(isFlag),
});

const COMMAND_CHECKS: Readonly<Record<Command['kind'], Check>> = {
  tick: having({ sample: isSample }),
  seek: having({ ticks: whole(0) }),
  back: having({}),
  'take-over': having({}),
  reset: having({}),
  replay: having({ logs: listOf(isInputLog) }),
  probe: having({ probes: having({ wantsState: isFlag, board: nullable(isText) }) }),
  'set-faults': having({ faults: listOf((fault) => INPUT_FAULTS.some((each) => each === fault)) }),
};

const isCommand: Check = (value) =>
  Object.entries(COMMAND_CHECKS).some(
    ([kind, check]) => check(value) && (value as JsonObject).kind === kind,
  );

const REQUEST_CHECKS: Readonly<Record<keyof Requests, Check>> = {
  board: having({ command: nullable(isCommand), wantsLog: isFlag }),
  choose: having({ choice: whole(0) }),
  test: having({ body: isText, screen: isText }),
};

export function isEventBatch(value: unknown): value is EventBatch {
  return having({ pageId: whole(0), firstIndex: whole(0), events: listOf(isEvent) })(value);
}

export function isRequest<Name extends keyof Requests>(
  name: Name,
  value: unknown,
): value is Requests[Name] & { readonly pageId: number } {
  return having({ pageId: whole(0) })(value) && REQUEST_CHECKS[name](value);
}

export function isRequestName(name: string): name is keyof Requests {
  return Object.hasOwn(REQUEST_CHECKS, name);
}
