import type { Game } from '../../../hal/game.js';
import { InputError } from '../../../hal/input-error.js';
import { verifyDeterminism } from '../../core/determinism.js';
import { TakeKeeper } from '../../core/input-recorder.js';
import { finish, type Steps, withoutLogging } from '../../core/logging.js';
import type { Simulator } from '../../core/simulator.js';
import type { Bundle } from '../../loader/bundle-game.js';
import type { GameLocation } from '../../loader/find-game.js';
import { openGame } from '../../loader/load-game.js';
import { type PerformOptions, scriptTicks } from '../../script/perform.js';
import type { Script } from '../../script/script.js';
import type { TimeLimit } from './launch.js';

/** A game that is ready to be run at full speed, with no endless loop able to hang it. */
export class ScriptRunner {
  private constructor(
    readonly game: Game,
    readonly bundle: Bundle,
    private readonly limit: TimeLimit | undefined,
  ) {}

  /** A built-in game is trusted, which spares it the cost of being watched. */
  static async open(location: GameLocation, limitMs: number): Promise<ScriptRunner> {
    const limit = location.isBuiltIn
      ? undefined
      : new (await import('./launch.js')).TimeLimit(limitMs);
    const { game, ...bundle } = await openGame(location, limit);
    return new ScriptRunner(game, bundle, limit);
  }

  /** For any work that calls the game, such as asking for its state or its picture. */
  call<Result>(work: () => Result): Result {
    return this.limit ? this.limit.run(this.game.name, work) : work();
  }

  perform(script: Script, options: PerformOptions): Simulator {
    return this.finish(scriptTicks(script, this.game, options));
  }

  /** Runs that differ are reported before a failed check, since they may be why it failed. */
  performAndVerify(script: Script, options: PerformOptions): Simulator {
    const keeper = new TakeKeeper();
    const observers = [...(options.observers ?? []), keeper];
    let sim: Simulator;
    try {
      sim = this.perform(script, { ...options, observers });
    } catch (error) {
      if (error instanceof InputError && error.place) this.verify(script, keeper);
      throw error;
    }
    this.verify(script, keeper);
    return sim;
  }

  private verify({ file }: Script, { takes }: TakeKeeper): void {
    for (const [resets, take] of takes.entries()) {
      const problem = withoutLogging(() => this.finish(verifyDeterminism(this.game, take)));
      if (problem === undefined) continue;
      const run = resets === 0 ? '' : `after reset ${resets}, `;
      throw new InputError(run + problem, { file: file || this.game.name });
    }
  }

  private finish<Result>(steps: Steps<Result>): Result {
    return this.limit ? this.limit.finish(this.game.name, steps) : finish(steps);
  }
}
