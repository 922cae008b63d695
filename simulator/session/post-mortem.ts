// A browser cannot say where a worker hung, or why a page died. The same input has the same effect
// in a guest process, whose watchdog can.

import type { InputLog } from '../core/input-log.js';
import type { Fault } from '../core/timeline-messages.js';
import { Guest } from '../guest/guest.js';
import { toFault } from '../guest/messages.js';
import { connectProcess } from '../guest/node/launch.js';
import { DEFAULT_TIME_LIMIT_MS, OUT_OF_MEMORY } from '../guest/watchdog.js';
import type { GameGuest, LoadedGame } from '../loader/load-game.js';

/** The loop is known to be endless, so there is no need to wait for the whole time limit again. */
const QUICK_LIMIT_MS = 600;

/** The fault with its stack trace, or as it was if it does not happen again. */
export async function traceFault(
  build: LoadedGame,
  log: InputLog,
  fault: Fault,
  timeLimitMs: number,
): Promise<Fault> {
  // What is before the colon says in which method and on which tick.
  const whenOf = ({ message }: Fault): string | undefined => message.split(':')[0];
  // On a busy machine, the quick limit may stop an earlier tick that is only slow.
  for (const limitMs of [QUICK_LIMIT_MS, timeLimitMs]) {
    const found = await faultIn(build, log, limitMs);
    if (found === undefined) break;
    if (whenOf(found) === whenOf(fault)) return { ...fault, stack: found.stack };
  }
  return fault;
}

export async function findMemoryFault(
  build: LoadedGame,
  log: InputLog,
): Promise<Fault | undefined> {
  const fault = await faultIn(build, log, DEFAULT_TIME_LIMIT_MS);
  return fault?.message.endsWith(OUT_OF_MEMORY) ? fault : undefined;
}

async function faultIn(
  { code, guest: { name } }: LoadedGame,
  log: InputLog,
  timeLimitMs: number,
): Promise<Fault | undefined> {
  const guest: GameGuest = new Guest(
    name,
    code,
    connectProcess(code, { timeLimitMs, onOutput() {} }),
  );
  try {
    await guest.call('run', { ...log, probes: { wantsState: true, board: null } });
    await guest.call('settle');
    return undefined;
  } catch (error) {
    return toFault(error);
  } finally {
    guest.end();
  }
}
