// Nothing that comes from a page is used, or stored, until it has been checked.

import { LCD_SIZE, MAX_SEED, STICK_MAX } from '../../hal/constants.js';
import {
  LAUNCHPAD_BUTTON_BITS,
  MAX_SENT_LENGTH,
  NO_POINTER,
  SENSOR_RANGES,
} from '../../hal/input-sample.js';
import { isJsonObject, type JsonObject } from '../../hal/json.js';
import { NEWEST_RULES } from '../../hal/rules.js';
import { STORAGE_LIMIT_BYTES, toStorable } from '../../hal/storage.js';
import { INPUT_FAULTS } from '../core/input-faults.js';
import { unpackInput } from '../core/input-log.js';
import type { Command } from '../core/timeline-messages.js';
import type { EventBatch, Requests } from './messages.js';

/** `storageLimitBytes` is that of the game that is being played. */
type Check = (value: unknown, storageLimitBytes: number) => boolean;

const whole =
  (min: number, max = Number.MAX_SAFE_INTEGER): Check =>
  (value) =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
const reading =
  ({ min, max }: { readonly min: number; readonly max: number }): Check =>
  (value) =>
    typeof value === 'number' && value >= min && value <= max;
const optional =
  (check: Check): Check =>
  (value, limit) =>
    value === undefined || check(value, limit);
const nullable =
  (check: Check): Check =>
  (value, limit) =>
    value === null || check(value, limit);
const listOf =
  (check: Check): Check =>
  (value, limit) =>
    Array.isArray(value) && value.every((item) => check(item, limit));
const having =
  (checks: Readonly<Record<string, Check>>): Check =>
  (value, limit) =>
    isJsonObject(value) && Object.entries(checks).every(([key, check]) => check(value[key], limit));

const isText: Check = (value) => typeof value === 'string';
const isFlag: Check = (value) => typeof value === 'boolean';
/** Throws if it is not. */
const isStorable: Check = (value, limit) => toStorable(value, limit) !== undefined;
const isButtons = whole(0, 2 * LAUNCHPAD_BUTTON_BITS.lp2 - 1);
const isTilt: Check = (value, limit) =>
  listOf(reading(SENSOR_RANGES.tilt))(value, limit) && (value as unknown[]).length === 3;
const isLux = reading(SENSOR_RANGES.lux);
const isCelsius = reading(SENSOR_RANGES.celsius);
const isNoise = reading(SENSOR_RANGES.noiseCounts);

const isSample = having({
  stickX: whole(0, STICK_MAX),
  stickY: whole(0, STICK_MAX),
  held: isButtons,
  pressed: isButtons,
  pointerX: whole(NO_POINTER, LCD_SIZE - 1),
  pointerY: whole(NO_POINTER, LCD_SIZE - 1),
  sensors: optional(having({ tilt: isTilt, lux: isLux, celsius: isCelsius, noiseCounts: isNoise })),
  sent: optional((sent) => typeof sent === 'string' && sent.length <= MAX_SENT_LENGTH),
});

const isPackedInput: Check = (input, limit) =>
  isSample(whole(0)(input, limit) ? unpackInput(input as number) : input, limit);

const isInputLog = having({
  setup: having({
    seed: whole(0, MAX_SEED),
    storage: isStorable,
    level: (level) => level === null,
    rules: optional(whole(1, NEWEST_RULES)),
  }),
  inputs: listOf(isPackedInput),
});

const isEvent = having({
  seed: optional(whole(0, MAX_SEED)),
  ticks: optional(whole(0)),
  sample: optional(isSample),
  frame: optional((frame) => typeof frame === 'string' && /^[0-9a-f]{8}$/.test(frame)),
  storage: optional(isStorable),
  rewoundStorage: optional(isStorable),
  isReloaded: optional(isFlag),
  takenUp: optional(isStorable),
  isUnderWay: optional(isFlag),
  fault: optional(having({ message: isText, stack: isText, ticks: whole(0) })),
  stalled: optional(nullable(isInputLog)),
  logs: optional(listOf(isText)),
  warnings: optional(listOf(isText)),
  isLeaving: optional(isFlag),
});

const COMMAND_CHECKS: Readonly<Record<Command['kind'], Check>> = {
  tick: having({ sample: isSample }),
  adjust: having({
    changes: having({
      lux: optional(isLux),
      celsius: optional(isCelsius),
      noiseCounts: optional(isNoise),
    }),
  }),
  seek: having({ ticks: whole(0) }),
  back: having({}),
  stop: having({}),
  'take-over': having({}),
  reset: having({}),
  replay: having({ logs: listOf(isInputLog) }),
  probe: having({ probes: having({ wantsState: isFlag, board: nullable(isText) }) }),
  'set-faults': having({ faults: listOf((fault) => INPUT_FAULTS.some((each) => each === fault)) }),
};

const isCommand: Check = (value, limit) =>
  Object.entries(COMMAND_CHECKS).some(
    ([kind, check]) => check(value, limit) && (value as JsonObject).kind === kind,
  );

const isSaveAction: Check = (action) =>
  isJsonObject(action) &&
  (action.kind === 'use' || action.kind === 'delete'
    ? typeof action.slot === 'string'
    : action.kind === 'list' || action.kind === 'join');

const REQUEST_CHECKS: Readonly<Record<keyof Requests, Check>> = {
  board: having({ command: nullable(isCommand), wantsLog: isFlag, isPaused: optional(isFlag) }),
  choose: having({ choice: whole(0) }),
  excerpt: having({ file: isText, line: whole(1) }),
  saves: having({ action: isSaveAction }),
  test: having({ body: isText, screen: isText }),
};

export function isEventBatch(value: unknown, storageLimitBytes: number): value is EventBatch {
  return having({ pageId: whole(0), firstIndex: whole(0), events: listOf(isEvent) })(
    value,
    storageLimitBytes,
  );
}

export function isRequest<Name extends keyof Requests>(
  name: Name,
  value: unknown,
  storageLimitBytes = STORAGE_LIMIT_BYTES,
): value is Requests[Name] & { readonly pageId: number } {
  return [having({ pageId: whole(0) }), REQUEST_CHECKS[name]].every((check) =>
    check(value, storageLimitBytes),
  );
}

export function isRequestName(name: string): name is keyof Requests {
  return Object.hasOwn(REQUEST_CHECKS, name);
}
