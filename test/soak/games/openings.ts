// Where random input starts from. By itself it would never win a level or open a map.

import { MAX_SEED } from '../../../hal/constants.js';
import type { Game } from '../../../hal/game.js';
import type { Json } from '../../../hal/json.js';
import type { InputLog } from '../../../simulator/core/input-log.js';
import { findGame, type GameLocation } from '../../../simulator/loader/find-game.js';
import { levelOf } from '../../../simulator/loader/levels.js';
import { compileGame, importGame } from '../../../simulator/loader/load-game.js';
import { readScript } from '../../../simulator/script/script-file.js';
import { type GameName, logOf, playFiles } from '../../bots/plays.js';
import type { Chance } from '../chance.js';

export interface Opening {
  readonly game: Game;
  readonly location: GameLocation;
  readonly log: InputLog;
}

/** One of the project's play scripts, as it ran. */
interface Route extends Opening {
  readonly screenChangeTicks: readonly number[];
  readonly finalStorage: Json;
}

export class Openings {
  private constructor(
    private readonly routes: readonly Route[],
    private readonly storages: readonly Json[],
  ) {}

  static async load(name: GameName, storages: readonly Json[]): Promise<Openings> {
    const routes: Route[] = [];
    for (const file of playFiles(name)) routes.push(await followRoute(name, file));
    return new Openings(routes, storages);
  }

  /** The game as it is shipped, just switched on. */
  fresh(chance: Chance, storage: Json): Opening {
    const { game, location } = this.routes.find((route) => !route.location.level) as Route;
    const setup = { seed: chance.int(0, MAX_SEED), storage, level: null };
    return { game, location, log: { setup, inputs: [] } };
  }

  choose(chance: Chance): Opening {
    const { game, location, log, screenChangeTicks, finalStorage } = chance.pick(this.routes);
    if (chance.oneIn(3)) {
      return this.fresh(chance, chance.pick([null, finalStorage, ...this.storages]));
    }
    const ticks = chance.oneIn(2)
      ? chance.pick(screenChangeTicks)
      : chance.int(0, log.inputs.length);
    return { game, location, log: { setup: log.setup, inputs: log.inputs.slice(0, ticks) } };
  }
}

async function followRoute(name: GameName, file: string): Promise<Route> {
  const location = { ...findGame(name), level: levelOf(readScript(file)) };
  const game = await importGame(location, await compileGame(location));
  const screenChangeTicks: number[] = [];
  let lastScreen = '';
  let finalStorage: Json = null;
  const log = logOf(file, game, (machine) => {
    if (machine.ticks === 0) return;
    const screen = String(machine.inspect().screen);
    if (screen !== lastScreen) screenChangeTicks.push(machine.ticks);
    lastScreen = screen;
    finalStorage = machine.stored;
  });
  return { game, location, log, screenChangeTicks, finalStorage };
}
