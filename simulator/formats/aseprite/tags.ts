// Aseprite's tags as actions, for its own files and for its JSON sheets.

import { InputError, locate, type Place, quote, type Warn } from '../../../hal/input-error.js';
import type { Action } from '../pictures/picture.js';

const MAX_TAGS = 1024;
/** Over all tags, with their repeats. */
const MAX_STEPS = 65_536;

/** By the names that they have in a JSON sheet. */
const DIRECTIONS = new Map([
  ['forward', { isReversed: false, bounces: false }],
  ['reverse', { isReversed: true, bounces: false }],
  ['pingpong', { isReversed: false, bounces: true }],
  ['pingpong_reverse', { isReversed: true, bounces: true }],
]);

export interface Tag {
  readonly name: string;
  /** Both included, and counted from 0. */
  readonly from: number;
  readonly to: number;
  readonly direction: string;
  /** 0 is for ever. Each way of a ping-pong counts as one. */
  readonly repeat: number;
}

/** To be called before any tag is read. */
export function checkTagCount(count: number, file: string): void {
  if (count > MAX_TAGS) throw new InputError(`it has over ${MAX_TAGS} tags; remove some`, { file });
}

/** `DEFAULT` comes first: the tag of that name, or else all the frames. */
export function toActions(
  tags: readonly Tag[],
  frameCount: number,
  place: Place,
  warn: Warn,
): Map<string, Action> {
  const refuse = (problem: string): never => {
    throw new InputError(problem, place);
  };
  const actions = new Map<string, Action>();
  let steps = 0;
  for (const { name, from, to, direction, repeat } of tags) {
    const subject = `the tag ${quote(name)}`;
    if (from > to || to >= frameCount) {
      const fault = `${subject} has frames ${from} to ${to}, and there are only 0 to ${frameCount - 1}`;
      refuse(`${fault}; correct the tag, or export all the frames`);
    }
    const { isReversed, bounces } =
      DIRECTIONS.get(direction) ??
      refuse(`${subject} has an unknown direction; use ${[...DIRECTIONS.keys()].join(', ')}`);
    const length = to - from + 1;
    // A ping-pong does not show the frame at which it turns twice.
    const period = bounces ? Math.max(2 * length - 2, 1) : length;
    const passSteps = bounces ? Math.max(length - 1, 1) : length;
    const count = repeat === 0 ? period : length + (repeat - 1) * passSteps;
    steps += count;
    if (steps > MAX_STEPS) {
      refuse(`with ${subject}, the tags play over ${MAX_STEPS} frames; repeat them less`);
    }
    if (actions.has(name.toUpperCase())) {
      warn(locate(`${subject} is given twice, and the first is used; rename one`, place));
      continue;
    }
    const frameNumbers = Array.from({ length: count }, (_, step) => {
      const offset = step % period < length ? step % period : period - (step % period);
      return isReversed ? to - offset : from + offset;
    });
    actions.set(name.toUpperCase(), { frameNumbers, loops: repeat === 0 });
  }
  const all = { frameNumbers: [...new Array(frameCount).keys()], loops: true };
  return new Map([['DEFAULT', all], ...actions]);
}
