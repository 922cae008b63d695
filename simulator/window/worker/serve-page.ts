// The game's own thread. The page can end it at any moment, so a stuck game freezes nothing.

import type { Game } from '../../../hal/game.js';
import { GameFault } from '../../../hal/game-fault.js';
import { Engine, isRerun, type StartMeter, toFault } from '../../core/live-run.js';
import { finish, withoutLogging } from '../../core/logging.js';
import { type GameModule, gameIn, NO_GAME } from '../../guest/game-module.js';
import { Pulse } from '../../guest/heartbeat.js';
import type { Answer, Load, Order } from '../../guest/messages.js';
import type { doJob } from './jobs.js';

interface Abilities {
  readonly load: (url: string) => Promise<GameModule>;
  readonly startMeter?: StartMeter;
  readonly doJob?: typeof doJob;
  /** Gives what has been logged since it was last asked. */
  readonly takeLogs?: () => string[];
}

export function serveGame({ load, startMeter, doJob, takeLogs }: Abilities): void {
  let loading: Promise<Game>;
  let engine: Engine | undefined;

  async function open({ gameName, gameUrl, pulse }: Load): Promise<Game> {
    try {
      const module = await load(gameUrl).finally(() => postMessage('loaded' satisfies Answer));
      const game = withoutLogging(() => gameIn(module));
      if (game === undefined) throw new Error(NO_GAME);
      return new Pulse(pulse).follow(game);
    } catch (error) {
      throw GameFault.of(gameName, 'to load', 0, error);
    }
  }

  async function answer(order: Exclude<Order, Load>): Promise<Answer> {
    const game = await loading;
    if ('job' in order) {
      if (doJob === undefined) throw new Error('this page can only play');
      return { result: withoutLogging(() => finish(doJob(game, order.job))) };
    }
    engine ??= new Engine(game, startMeter);
    const steps = engine.serve(order.run);
    return { outputs: isRerun(order.run) ? withoutLogging(() => finish(steps)) : finish(steps) };
  }

  addEventListener('message', async ({ data }: MessageEvent<Order>) => {
    if ('gameUrl' in data) {
      loading = open(data);
      return;
    }
    const outcome = await answer(data).catch((error) => ({
      fault: toFault(error, engine?.ticks ?? 0),
    }));
    postMessage(Object.assign(outcome, { logs: takeLogs?.() }));
  });
}
