// A guest in a Web Worker. The page can end it at any moment, so a stuck game freezes nothing.

import { stackOf } from '../../../hal/game-fault.js';
import { messageOf } from '../../../hal/input-error.js';
import { type GuestParts, serveGuest } from '../../guest/guest-server.js';
import { Heartbeat } from '../../guest/heartbeat.js';
import type { Crash, GuestCall, Reply } from '../../guest/messages.js';

/** The heartbeat's memory once, and then calls. */
export type ToWorker = { readonly heartbeat: ArrayBufferLike } | GuestCall;

export type FromWorker =
  /** The game's module has arrived. From here on, any delay is the game's. */
  'imported' | ((Reply | { readonly crash: Crash }) & { readonly logs: readonly string[] });

/** @param takeLogs Gives what the game has logged since it was last called. */
export function servePage<Service>(
  { importModule, createService }: GuestParts<Service>,
  takeLogs: () => string[] = () => [],
): void {
  const send = (message: FromWorker): void => postMessage(message);
  let answer: ((call: GuestCall) => void) | undefined;

  function start(heartbeat: Heartbeat): void {
    function crash(event: Event, thrown: unknown): void {
      event.preventDefault();
      send({
        crash: { ...heartbeat.position, message: messageOf(thrown), stack: stackOf(thrown) },
        logs: takeLogs(),
      });
    }
    addEventListener('error', (event) => crash(event, event.error ?? event.message));
    addEventListener('unhandledrejection', (event) => crash(event, event.reason));
    answer = serveGuest(
      {
        importModule: (source) => importModule(source).finally(() => send('imported')),
        createService(cartridge) {
          // Node has loaded the game too, and has printed what that logs.
          takeLogs();
          return createService(cartridge);
        },
        heartbeat,
      },
      (reply) => send({ ...reply, logs: takeLogs() }),
    );
  }

  addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
    if ('heartbeat' in data) start(new Heartbeat(data.heartbeat));
    else answer?.(data);
  });
}
