import type { Json } from '../../hal/json.js';
import { type InputLog, logUpTo, packInput } from '../core/input-log.js';
import type { Fault } from '../core/timeline-messages.js';
import { Guest } from '../guest/guest.js';
import { OR_LATER } from '../guest/heartbeat.js';
import { toFault } from '../guest/messages.js';
import { connectProcess } from '../guest/node/launch.js';
import { mapStack, ownFrames, parseStack, sourceMapOf } from '../guest/node/stack-trace.js';
import { OUT_OF_MEMORY } from '../guest/watchdog.js';
import type { GameGuest, LoadedGame } from '../loader/load-game.js';
import { GAME_PATH, type PageEvent } from '../window/messages.js';

/** The loop is known to be endless, so there is no need to wait for the whole time limit again. */
const QUICK_LIMIT_MS = 600;
/** A slow or busy computer takes seconds to fill its memory, and that must not pass for a hang. */
const FILLING_LIMIT_MS = 15_000;

/**
 * A browser cannot say where a worker hung or why a page died, nor WebKit always where a game threw.
 * This follows the page's input, and gives it to the game in a guest process, whose watchdog can.
 */
export class PostMortem {
  /** Set when the page's connection closes, and cleared when another starts a run. */
  isPageGone = false;
  private hasPageLeft = false;
  private log: InputLog | undefined;
  private playhead = 0;
  /** The input that the page's worker is slow to finish, while it is. */
  private stalled: InputLog | undefined;

  /** @param storage What a run that starts now starts with. */
  follow({ seed, ticks, sample, fault, stalled, isLeaving }: PageEvent, storage: Json): void {
    if (seed !== undefined) {
      this.log = { setup: { seed, storage, level: null }, inputs: [] };
      // A run that hangs as it starts still needs its stalled input, to be traced.
      if (fault === undefined) this.stalled = undefined;
      this.isPageGone = this.hasPageLeft = false;
    }
    this.playhead = ticks ?? this.playhead;
    if (sample) this.log?.inputs.splice(this.playhead - 1, Infinity, packInput(sample));
    if (stalled !== undefined) this.stalled = stalled ?? undefined;
    if (isLeaving) this.hasPageLeft = true;
  }

  /** For a fault that the browser could not place: the same, with its stack trace if it happens again. */
  trace(build: LoadedGame, fault: Fault, timeLimitMs: number): Promise<Fault> | undefined {
    const { stalled, log } = this;
    this.stalled = undefined;
    if (stalled && fault.stack === '') return traceAgain(build, stalled, fault, timeLimitMs);
    if (log === undefined || !mayHaveLostCalls(fault, build)) return undefined;
    return traceAgain(build, logUpTo(log, fault.ticks), fault, timeLimitMs);
  }

  /** A game that runs out of memory takes the page with it. Gives that fault, if it is why the page died. */
  async explainDeath(build: LoadedGame): Promise<Fault | undefined> {
    const log = this.stalled ?? (this.log && logUpTo(this.log, this.playhead));
    if (log === undefined || !this.isPageGone || this.hasPageLeft) return undefined;
    const fault = await faultIn(build, FILLING_LIMIT_MS, (guest) => guest.call('replay', log));
    return fault?.message.endsWith(OUT_OF_MEMORY) ? fault : undefined;
  }
}

/** WebKit keeps no frame for a function that ends in a call, as `() => random.int(0, -1)` does. */
function mayHaveLostCalls({ stack }: Fault, { code }: LoadedGame): boolean {
  // V8 drops no calls, and its traces have no `@`. Only a user's game has a source map.
  if (!stack.includes('@http') || sourceMapOf(code) === undefined) return false;
  const ofAnyBuild = stack.replace(/\?build=\d+/g, '');
  return ownFrames(parseStack(mapStack(ofAnyBuild, GAME_PATH, code))).length === 0;
}

async function traceAgain(
  build: LoadedGame,
  log: InputLog,
  fault: Fault,
  timeLimitMs: number,
): Promise<Fault> {
  const request = { ...log, probes: { wantsState: true, board: null } };
  // What is before the colon says in which method and on which tick.
  const whenOf = ({ message }: Fault): string | undefined => message.split(':')[0];
  const isTickKnown = !whenOf(fault)?.endsWith(OR_LATER);
  // On a busy machine, the quick limit may stop an earlier tick that is only slow.
  for (const limitMs of isTickKnown ? [QUICK_LIMIT_MS, timeLimitMs] : [timeLimitMs]) {
    const found = await faultIn(build, limitMs, (guest) => guest.call('run', request));
    if (found === undefined) break;
    const isSame = isTickKnown ? whenOf(found) === whenOf(fault) : found.ticks >= fault.ticks;
    if (isSame) return { ...fault, stack: found.stack };
  }
  return fault;
}

async function faultIn(
  { code, guest: { name } }: LoadedGame,
  timeLimitMs: number,
  run: (guest: GameGuest) => Promise<unknown>,
): Promise<Fault | undefined> {
  const guest: GameGuest = new Guest(
    name,
    code,
    connectProcess(code, { timeLimitMs, onOutput() {} }),
  );
  try {
    await run(guest);
    await guest.call('settle');
    return undefined;
  } catch (error) {
    return toFault(error);
  } finally {
    guest.end();
  }
}
