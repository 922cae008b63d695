import { dirname, resolve } from 'node:path';
import type { Game } from '../../hal/game.js';
import type { TimeLimit } from '../guest/process/launch.js';
import { ChangeDetector, type Pace } from '../io/watch.js';
import { AssetCache } from './asset-cache.js';
import type { BuildInputs } from './bundle-game.js';
import { type GameLocation, isEditable } from './find-game.js';
import { compileGame, importGame, type OpenedGame, openGame } from './load-game.js';

/** Quick enough to leave most of a 300 ms reload to the build. */
const EAGER: Pace = { idleMs: 25, settleMs: 10 };

/** What a save has led to: a new game, or the reason why there is none. */
export type Rebuild = { readonly opened: OpenedGame } | { readonly error: unknown };

/** A game that is being played, kept up to date with its files. */
export class Cartridge {
  /** Counts up with each new code. */
  build = 1;
  private isBroken = false;
  private watched: string[] = [];

  /** With no location it is a game that exists only in this process. */
  constructor(
    public opened: OpenedGame,
    readonly location: GameLocation | undefined,
    private readonly limit: TimeLimit,
    private readonly assets = new AssetCache(),
  ) {}

  static async open(location: GameLocation, limit: TimeLimit): Promise<Cartridge> {
    const inputs = noInputs(new AssetCache());
    const opened = await openGame(location, limit, inputs);
    const cartridge = new Cartridge(opened, location, limit, inputs.assets);
    cartridge.watched = [...inputs.files].sort();
    return cartridge;
  }

  static of(game: Game, limit: TimeLimit): Cartridge {
    return new Cartridge(
      { game: limit.pulse.follow(game), code: '', warnings: [] },
      undefined,
      limit,
    );
  }

  /** Builds again after each save, until `signal` is aborted. */
  async watch(signal: AbortSignal, onRebuild: (rebuild: Rebuild) => void): Promise<void> {
    const { location } = this;
    if (location === undefined || !isEditable(location)) return;
    // Starting from no files makes the first look a change. That catches a save made since the
    // first build, as a longer list does after any later one.
    let files = (): string[] => [];
    const detector = new ChangeDetector(() => files());
    files = () => this.watched;
    await detector.watch(
      signal,
      async () => {
        const rebuild = await this.rebuild(location);
        if (rebuild && !signal.aborted) onRebuild(rebuild);
      },
      EAGER,
    );
  }

  /** Gives nothing if the code comes out as it was. */
  private async rebuild(location: GameLocation): Promise<Rebuild | undefined> {
    const inputs = noInputs(this.assets);
    try {
      const bundle = await compileGame(location, inputs);
      const isSame = bundle.code === this.opened.code && !this.isBroken;
      const game = isSame ? this.opened.game : await importGame(location, bundle, this.limit);
      this.watched = [...inputs.files].sort();
      if (isSame) return undefined;
      this.opened = { ...bundle, game };
      this.build++;
      this.isBroken = false;
      return { opened: this.opened };
    } catch (error) {
      // The cure may be in a file that this build never reached, or in one that is yet to be made.
      const folders = [...inputs.folders, dirname(resolve(location.file))];
      this.watched = [...new Set([...this.watched, ...inputs.files, ...folders])].sort();
      this.isBroken = true;
      return { error };
    }
  }
}

function noInputs(assets: AssetCache): BuildInputs {
  return { files: new Set(), folders: new Set(), assets };
}
