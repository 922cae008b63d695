// The game's own thread. The page can end it at any moment, so a stuck game freezes nothing.

import type { Game } from '../../../hal/game.js';
import { Machine } from '../../../hal/machine.js';
import { messageOf } from '../../../host/input-error.js';
import type { Outputs, Reply, Request } from './worker-messages.js';

let machine: Machine;
let reportedWrites = 0;

async function serve(request: Request): Promise<Outputs> {
  if (request.kind === 'start') {
    const { default: game }: { default: Game } = await import(request.gameUrl);
    machine = new Machine(game, request.setup);
  } else {
    machine.tick(request.sample);
  }
  const { pixels, rgb565 } = machine.picture();
  const { ticks, led, toneHz, stored, storageWrites } = machine;
  const written = storageWrites === reportedWrites ? {} : { storage: stored };
  reportedWrites = storageWrites;
  return { ticks, frame: { pixels, rgb565 }, led, toneHz, ...written };
}

addEventListener('message', async ({ data }: MessageEvent<Request>) => {
  const reply: Reply = await serve(data).then(
    (outputs) => ({ outputs }),
    (error: unknown) => ({ fault: messageOf(error) }),
  );
  postMessage(reply);
});
