import { EventEmitter } from 'node:events';
import { basename, dirname } from 'node:path';
import { InputError } from '../../hal/input-error.js';
import type { Json } from '../../hal/json.js';
import { describeFailure, warn } from '../cli/terminal.js';
import type { HardwareFault } from '../core/input-faults.js';
import type { Report } from '../core/timeline-messages.js';
import type { TimeLimit } from '../guest/process/launch.js';
import { formatCalls } from '../guest/process/stack-trace.js';
import { builtInGames, findGame, type GameLocation, subjectFrom } from '../loader/find-game.js';
import { Cartridge, type Rebuild } from '../loader/hot-reload.js';
import type { Subject } from '../script/recording.js';
import { RecordingFile } from '../script/recording-file.js';
import type { News } from '../window/messages.js';
import { PlayLog } from './play-store.js';
import { buildProblem, callsOf, problemAt } from './problems.js';
import { SaveFile } from './save-file.js';

export interface SittingOptions {
  readonly limit: TimeLimit;
  /** Otherwise each run draws its own. */
  readonly seed: number | undefined;
  readonly faults: readonly HardwareFault[];
  /** With none, nothing is saved. */
  readonly dataFolder: string | undefined;
  readonly recordingFile: string | undefined;
  /** Aborted to end the sitting. */
  readonly stopping: AbortController;
}

interface Events {
  news: [News];
  /** Another game is in, and its runs start from nothing. */
  switched: [];
}

/** One sitting at the console: which game is in, how its files stand, and what is kept of its play. */
export class Sitting extends EventEmitter<Events> {
  /** The last thing that went wrong, until a save mends it. */
  trouble: Exclude<News, { kind: 'built' }> | undefined;
  /** The user's own game, if there is one, and then the built-in ones. */
  readonly choices: readonly { readonly label: string; readonly location: GameLocation }[];
  log: PlayLog | undefined;
  private savedName = '';
  private warnings: readonly string[] = [];
  private watching = new AbortController();
  private lastSaid = '';

  constructor(
    public cartridge: Cartridge,
    readonly options: SittingOptions,
  ) {
    super();
    const { location } = cartridge;
    const own = location?.isBuiltIn === false ? [{ label: basename(location.file), location }] : [];
    const builtIn = builtInGames().map((label) => {
      const found = findGame(label);
      // The game that was asked for keeps its level.
      return { label, location: found.file === location?.file ? location : found };
    });
    // A recording is of one game.
    this.choices = options.recordingFile === undefined ? [...own, ...builtIn] : [];
    this.insert(cartridge);
    options.stopping.signal.addEventListener('abort', () => this.watching.abort());
  }

  get storage(): Json {
    return this.log?.storage ?? null;
  }

  /** What a page needs to know if it has only just opened. */
  get news(): News[] {
    const { build, opened } = this.cartridge;
    const built: News = { kind: 'built', build, warnings: opened.warnings };
    return this.trouble ? [built, this.trouble] : [built];
  }

  receive(report: Report): void {
    if (report.logs) console.log(report.logs.join('\n'));
    else this.log?.add(report);
    const { fault, take } = report;
    if (fault === undefined || this.trouble?.kind === 'broken') return;
    const calls = callsOf(fault, take, this.cartridge);
    const problem = problemAt(fault.message, calls[0]);
    this.sayOnce(`${problem.message}\n${formatCalls(calls)}`.trimEnd());
    this.trouble = { kind: 'traced', problem };
    this.emit('news', this.trouble);
  }

  async choose(choice: number): Promise<void> {
    const location = this.choices[choice]?.location;
    if (location === undefined) throw new InputError('there is no such game');
    this.insert(await Cartridge.open(location, this.options.limit));
    console.log(`Playing ${this.savedName}.`);
    this.emit('switched');
  }

  /** Writes what is left to write. */
  end(): void {
    this.watching.abort();
    this.log?.endRun();
    if (this.log?.recording?.write()) console.log(`Recorded to ${this.options.recordingFile}`);
  }

  private insert(cartridge: Cartridge): void {
    this.log?.endRun();
    this.cartridge = cartridge;
    this.savedName = cartridge.opened.game.name;
    this.warnings = cartridge.opened.warnings;
    this.log = this.openLog();
    this.trouble = undefined;
    this.watching.abort();
    this.watching = new AbortController();
    if (this.options.stopping.signal.aborted) return;
    void cartridge.watch(this.watching.signal, (rebuild) => this.follow(rebuild));
  }

  private openLog(): PlayLog | undefined {
    const { dataFolder, recordingFile: file } = this.options;
    const { location } = this.cartridge;
    if (dataFolder === undefined || location === undefined) return undefined;
    const saveFile = new SaveFile(dataFolder, this.savedName, warn);
    if (file === undefined) return new PlayLog(saveFile, undefined);
    const subject = (): Subject =>
      subjectFrom(dirname(file), location, this.cartridge.opened.level?.hash);
    return new PlayLog(saveFile, new RecordingFile(file, subject, saveFile.data, warn));
  }

  private follow(rebuild: Rebuild): void {
    if ('error' in rebuild) {
      this.sayOnce(describeFailure(rebuild.error));
      this.trouble = { kind: 'broken', problem: buildProblem(rebuild.error) };
      this.emit('news', this.trouble);
      return;
    }
    const { game, warnings } = rebuild.opened;
    for (const warning of warnings) if (!this.warnings.includes(warning)) warn(warning);
    this.warnings = warnings;
    this.trouble = undefined;
    this.lastSaid = '';
    console.log(`Reloaded ${game.name}.`);
    if (game.name === this.savedName || this.log?.recording) {
      this.emit('news', { kind: 'built', build: this.cartridge.build, warnings });
    } else {
      // The name is what saves are kept under, so this run's storage is not the new game's.
      this.insert(this.cartridge);
      this.emit('switched');
    }
  }

  /** Going back and forth over one fault says it once. */
  private sayOnce(trouble: string): void {
    if (trouble !== this.lastSaid) console.error(trouble);
    this.lastSaid = trouble;
  }
}
