import type { BindingInterface } from '@serialport/bindings-cpp';
import { InputError } from '../../hal/input-error.js';
import { helloMessage, type Identity, PROTOCOL_VERSION } from '../protocol/messages.js';
import { type Clock, pause } from './clock.js';
import { describeOpenError, noAnswer, PortError, wrongVersion } from './port-problems.js';
import { SerialLine } from './serial-line.js';

/** A bootloader can take 2 s, and the LCD's start a third of a second more. */
const IDENTIFY_TIMEOUT_MS = 4000;
const HELLO_INTERVAL_MS = 100;

/** An open port whose board has answered Hello with its Identity. */
export interface FoundBoard {
  readonly line: SerialLine;
  readonly identity: Identity;
}

/** Sends Hello until the board answers. On failure it closes the line and throws a `PortError`. */
export async function identify(
  line: SerialLine,
  clock: Clock,
  signal?: AbortSignal,
): Promise<FoundBoard> {
  const ended = new AbortController();
  const end = (): void => ended.abort();
  let answer: Identity | PortError | undefined;
  let hasReceivedAnything = false;
  line.listener = {
    received(messages) {
      hasReceivedAnything = true;
      for (const message of messages) {
        if (message.kind === 'identity') answer = message;
        if (message.kind === 'version-mismatch') {
          answer = wrongVersion(line.path, message.version, PROTOCOL_VERSION);
        }
      }
      if (answer !== undefined) end();
    },
    closed: end,
  };

  const deadlineMs = clock.nowMs() + IDENTIFY_TIMEOUT_MS;
  while (line.isOpen && !answer && !signal?.aborted && clock.nowMs() < deadlineMs) {
    line.sendDelimiter();
    line.send(helloMessage());
    await pause(clock, HELLO_INTERVAL_MS, ended.signal);
  }
  if (!line.isOpen) throw describeOpenError(line.path, 'no such device');
  if (answer !== undefined && !(answer instanceof PortError)) return { line, identity: answer };
  await line.close();
  throw answer ?? noAnswer(line.path, hasReceivedAnything);
}

/** Tries all the ports at once, keeps the first board to answer, and closes the rest. */
export async function findBoard(
  binding: BindingInterface,
  paths: readonly string[],
  clock: Clock,
  signal: AbortSignal,
): Promise<FoundBoard> {
  const search = new AbortController();
  const endSearch = (): void => search.abort();
  if (signal.aborted) endSearch();
  signal.addEventListener('abort', endSearch);
  let first: FoundBoard | undefined;
  const outcomes = await Promise.allSettled(
    paths.map(async (path) => {
      const found = await identify(await SerialLine.open(binding, path), clock, search.signal);
      first ??= found;
      endSearch();
      if (found !== first) await found.line.close();
    }),
  );
  signal.removeEventListener('abort', endSearch);
  if (first !== undefined) return first;
  const errors = outcomes.flatMap((outcome) =>
    outcome.status === 'rejected' ? outcome.reason : [],
  );
  if (errors.length === 1) throw errors[0];
  throw new InputError(errors.map((error: Error) => error.message).join('\n'));
}
