import { EventEmitter } from 'node:events';
import { basename } from 'node:path';
import { InputError } from '../../hal/input-error.js';
import type { Json } from '../../hal/json.js';
import { OnceEach } from '../../hal/report.js';
import type { InputFault } from '../core/input-faults.js';
import { showOnce, warningIn } from '../core/kit-warnings.js';
import type { SaveState } from '../core/saves/messages.js';
import type { Fault } from '../core/timeline-messages.js';
import type { GuestOptions } from '../guest/node/launch.js';
import { formatStack } from '../guest/node/stack-trace.js';
import type { Terminal } from '../io/terminal.js';
import { describeFailure } from '../loader/describe-failure.js';
import { builtInGames, findGame, type GameLocation, targetIn } from '../loader/find-game.js';
import { HotReloader, type Rebuild } from '../loader/hot-reload.js';
import type { ScriptTarget } from '../script/recording.js';
import { RecordingFile } from '../script/recording-file.js';
import type { BuildEvent, PageEvent } from '../window/messages.js';
import { PlayStore } from './play-store.js';
import { PostMortem } from './post-mortem.js';
import { buildProblem, framesOf, problemAt } from './problems.js';
import { SaveFile } from './save-file.js';

export interface PlayOptions {
  readonly guests: GuestOptions;
  /** Whether the game runs in the page's worker. Otherwise it runs in the loader's guest. */
  readonly runsInPage: boolean;
  /** Otherwise each run draws its own. */
  readonly seed: number | undefined;
  readonly faults: readonly InputFault[];
  /** With none, nothing is saved. */
  readonly dataFolder: string | undefined;
  readonly recordingFile: string | undefined;
  /** The picker offers no other. */
  readonly isOneGame?: boolean;
  /** Aborted to end the session. */
  readonly stopping: AbortController;
  readonly terminal: Terminal;
}

interface Events {
  build: [BuildEvent];
  /** Another game is in, and its runs start from nothing. */
  switched: [];
  saves: [SaveState];
}

/** One `play` command: which game is in, whether it builds, and what is saved and recorded of it. */
export class PlaySession extends EventEmitter<Events> {
  /** The last thing that went wrong, until a save mends it. */
  problem: Exclude<BuildEvent, { kind: 'built' }> | undefined;
  /** The user's own game, if there is one, and then the built-in ones. */
  readonly choices: readonly { readonly label: string; readonly location: GameLocation }[];
  readonly postMortem = new PostMortem();
  /** Nothing for a preview, which is not saved. */
  store: PlayStore | undefined;
  /** The name that the save file was opened under. */
  private savedName = '';
  private warnings: readonly string[] = [];
  /** The emulator's, which a rebuild or a reset gives again. */
  private readonly chipWarnings = new OnceEach();
  private watching = new AbortController();
  private lastPrinted = '';
  /** Settles once each hang that the page has told of has been reported. */
  private tracing: Promise<void> = Promise.resolve();

  constructor(
    public game: HotReloader,
    readonly options: PlayOptions,
  ) {
    super();
    const { location } = game;
    const own = location?.isBuiltIn === false ? [{ label: basename(location.file), location }] : [];
    const builtIn = builtInGames().map((label) => {
      const found = findGame(label);
      // The game that was asked for keeps its level.
      return { label, location: found.file === location?.file ? location : found };
    });
    // A recording is of one game.
    this.choices =
      options.isOneGame || options.recordingFile !== undefined ? [] : [...own, ...builtIn];
    this.acceptBuild();
    this.openGameFiles();
    options.stopping.signal.addEventListener('abort', () => {
      this.watching.abort();
      // Now, while the window can still be told how it went.
      this.store?.close();
    });
  }

  get storage(): Json {
    return this.store?.storage ?? null;
  }

  get saveState(): SaveState {
    return this.store?.state ?? { notes: [] };
  }

  get isImage(): boolean {
    return this.game.location?.image !== undefined;
  }

  get isRecording(): boolean {
    return this.store?.recording !== undefined;
  }

  /** What a page needs to know if it has only just opened. */
  get buildEvents(): BuildEvent[] {
    const { buildNumber, build } = this.game;
    const built: BuildEvent = { kind: 'built', build: buildNumber, warnings: build.warnings };
    return this.problem ? [built, this.problem] : [built];
  }

  receive(event: PageEvent): void {
    const { logs, fault, warnings = [] } = event;
    for (const line of logs ?? []) {
      const warning = warningIn(line);
      if (warning === undefined) this.options.terminal.print(line);
      else showOnce(warning, this.options.guests.onOutput);
    }
    for (const warning of warnings) {
      if (this.chipWarnings.isNew(warning)) this.options.terminal.warn(warning);
    }
    if (!this.isImage) this.postMortem.follow(event, this.storage);
    this.store?.add(event);
    if (fault === undefined) return;

    const { build } = this.game;
    const trace = this.postMortem.trace(build, fault, this.options.guests.timeLimitMs);
    if (trace === undefined) {
      this.report(fault);
      return;
    }
    this.tracing = Promise.all([trace, this.tracing]).then(([located]) => {
      if (this.game.build === build) this.report(located);
    });
  }

  async choose(choice: number): Promise<void> {
    const location = this.choices[choice]?.location;
    if (location === undefined) throw new InputError('there is no such game');
    const chosen = await HotReloader.open(location, this.options.guests);
    this.game.build.guest.end();
    this.game = chosen;
    this.warnings = [];
    this.chipWarnings.clear();
    this.acceptBuild();
    this.openGameFiles();
    this.options.terminal.print(`Playing ${this.savedName}.`);
    this.emit('switched');
  }

  /** Writes what is left to write. */
  async end(): Promise<void> {
    this.watching.abort();
    this.game.build.guest.end();
    this.store?.close();
    try {
      if (this.store?.recording?.write()) {
        this.options.terminal.print(`Recorded to ${this.options.recordingFile}`);
      }
    } finally {
      await this.tracing;
      const isOwnGame = this.game.location?.isBuiltIn === false;
      const fault = isOwnGame && (await this.postMortem.explainDeath(this.game.build));
      if (fault) this.report(fault);
    }
  }

  /** True if `--record` was given and nothing has been played. */
  get isRecordingEmpty(): boolean {
    return this.store?.recording?.isEmpty === true;
  }

  private acceptBuild(): void {
    const { guest, warnings } = this.game.build;
    // It has shown that the game loads, and given its name.
    if (this.options.runsInPage) guest.end();
    for (const warning of warnings) {
      if (!this.warnings.includes(warning)) this.options.terminal.warn(warning);
    }
    this.warnings = warnings;
    this.problem = undefined;
    this.lastPrinted = '';
  }

  /** Opens the game's save and recording, and starts to watch its files. */
  private openGameFiles(): void {
    const { stopping, guests } = this.options;
    const lastWords = this.store?.close();
    this.savedName = this.game.gameName;
    this.store = this.openStore();
    this.store?.open((state) => this.emit('saves', state), lastWords);
    this.watching.abort();
    this.watching = new AbortController();
    if (stopping.signal.aborted) return;
    void this.game.watch(this.watching.signal, guests, (rebuild) => this.follow(rebuild));
  }

  private openStore(): PlayStore | undefined {
    const { dataFolder, recordingFile: file, terminal } = this.options;
    const { location } = this.game;
    if (dataFolder === undefined || location === undefined) return undefined;
    const saveFile = new SaveFile(
      dataFolder,
      this.savedName,
      terminal.warn,
      this.isImage,
      terminal.print,
    );
    if (file === undefined) return new PlayStore(saveFile, undefined);
    const target = (): ScriptTarget =>
      targetIn(file, this.game.builtFrom ?? location, this.game.build.level?.hash);
    return new PlayStore(saveFile, new RecordingFile(file, target, saveFile.data, terminal.warn));
  }

  private follow(rebuild: Rebuild): void {
    if ('error' in rebuild) {
      this.printOnce(describeFailure(rebuild.error));
      this.problem = { kind: 'broken', problem: buildProblem(rebuild.error) };
      this.emit('build', this.problem);
      return;
    }
    const { gameName, buildNumber } = this.game;
    this.acceptBuild();
    this.options.terminal.print(`Reloaded ${gameName}.`);
    if (gameName === this.savedName || this.isRecording) {
      this.emit('build', { kind: 'built', build: buildNumber, warnings: this.warnings });
    } else {
      // The name is what saves are kept under, so this run's storage is not the new game's.
      this.openGameFiles();
      this.emit('switched');
    }
  }

  private report(fault: Fault): void {
    if (this.problem?.kind === 'broken') return;
    const frames = this.isImage ? [] : framesOf(fault, this.game);
    const problem = problemAt(fault.message, frames[0]);
    // The emulator's message is the whole of the report, so none of it is cut.
    const message = this.isImage ? fault.message : problem.message;
    this.printOnce(`${message}\n${formatStack(frames)}`.trimEnd());
    this.problem = { kind: 'faulted', problem };
    this.emit('build', this.problem);
  }

  /** Going back and forth over one fault prints it once. */
  private printOnce(text: string): void {
    if (text !== this.lastPrinted) this.options.terminal.printError(text);
    this.lastPrinted = text;
  }
}
