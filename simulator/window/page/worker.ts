// The game's own thread. The page can end it at any moment, so a stuck game freezes nothing.

import type { Game } from '../../../hal/game.js';
import type { Json } from '../../../hal/json.js';
import { Machine } from '../../../hal/machine.js';
import { messageOf } from '../../../host/input-error.js';
import type { Outputs, Reply, Request } from './worker-messages.js';

let machine: Machine;
let reportedStorage: Json;

async function serve(request: Request): Promise<Outputs> {
  if (request.kind === 'start') {
    const { default: game }: { default: Game } = await import(request.gameUrl);
    machine = new Machine(game, request.setup);
    // The machine holds a copy, so only the text tells whether the game wrote as it started.
    const isUnchanged = JSON.stringify(machine.stored) === JSON.stringify(request.setup.storage);
    reportedStorage = isUnchanged ? machine.stored : request.setup.storage;
  } else {
    machine.tick(request.sample);
  }
  const { pixels, rgb565 } = machine.picture();
  const { ticks, led, toneHz, stored } = machine;
  const written = stored === reportedStorage ? {} : { storage: stored };
  reportedStorage = stored;
  return { ticks, frame: { pixels, rgb565 }, led, toneHz, ...written };
}

addEventListener('message', async ({ data }: MessageEvent<Request>) => {
  const reply: Reply = await serve(data).then(
    (outputs) => ({ outputs }),
    (error: unknown) => ({ fault: messageOf(error) }),
  );
  postMessage(reply);
});
