// A guest in a Web Worker. The page can end it at any moment, so a stuck game freezes nothing.

import { stackOf } from '../../../hal/game-fault.js';
import { messageOf } from '../../../hal/input-error.js';
import { type GuestParts, serveGuest } from '../../guest/guest-server.js';
import { Heartbeat, type HeartbeatCells } from '../../guest/heartbeat.js';
import type { Crash, GuestCall, Reply } from '../../guest/messages.js';
import { PostedHeartbeat } from '../../guest/posted-heartbeat.js';
import { restoreQuery } from './restore-query.js';

/** The heartbeat's memory once, if it can be shared, and then calls. */
export type ToWorker = { readonly heartbeat: SharedArrayBuffer | undefined } | GuestCall;

export type FromWorker =
  /** The game's module has arrived. From here on, any delay is the game's. */
  | 'imported'
  | { readonly beat: HeartbeatCells }
  | ((Reply | { readonly crash: Crash }) & { readonly logs: readonly string[] });

/** @param takeLogs Gives what the game has logged since it was last called. */
export function servePage<Service>(
  { importModule, createService }: GuestParts<Service>,
  takeLogs: () => string[] = () => [],
): void {
  const send = (message: FromWorker): void => postMessage(message);
  let answer: ((call: GuestCall) => void) | undefined;

  function start(heartbeat: Heartbeat): void {
    let moduleUrl = '';
    const withQuery = <Thrown extends Pick<Crash, 'stack'>>(thrown: Thrown): Thrown => ({
      ...thrown,
      stack: restoreQuery(thrown.stack, moduleUrl),
    });
    function crash(event: Event, thrown: unknown): void {
      event.preventDefault();
      send({
        crash: withQuery({
          ...heartbeat.position,
          message: messageOf(thrown),
          stack: stackOf(thrown),
        }),
        logs: takeLogs(),
      });
    }
    addEventListener('error', (event) => crash(event, event.error ?? event.message));
    addEventListener('unhandledrejection', (event) => crash(event, event.reason));
    answer = serveGuest(
      {
        importModule(source) {
          moduleUrl = source;
          return importModule(source).finally(() => send('imported'));
        },
        createService(cartridge) {
          // Node has loaded the game too, and has printed what that logs.
          takeLogs();
          return createService(cartridge);
        },
        heartbeat,
      },
      (reply) => {
        if (heartbeat instanceof PostedHeartbeat) heartbeat.catchUp();
        const isFault = 'failure' in reply && reply.failure.kind === 'game';
        send({ ...(isFault ? { failure: withQuery(reply.failure) } : reply), logs: takeLogs() });
      },
    );
  }

  addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
    if (!('heartbeat' in data)) answer?.(data);
    else if (data.heartbeat) start(new Heartbeat(data.heartbeat));
    else start(new PostedHeartbeat((beat) => send({ beat })));
  });
}
