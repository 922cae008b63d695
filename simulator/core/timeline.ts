import { frameHash } from '../../hal/frame.js';
import { AT_REST, type InputSample, unlessAtRest } from '../../hal/input-sample.js';
import { isSameJson, type Json } from '../../hal/json.js';
import { OnceEach } from '../../hal/report.js';
import { isTouched } from './controls.js';
import type { InputFault } from './input-faults.js';
import { type InputLog, logUpTo, sampleAt } from './input-log.js';
import { InputRecorder } from './input-recorder.js';
import { NO_PROBES, type Readout, type RunRequest } from './live-run.js';
import { SaveTracker } from './save-tracker.js';
import type { NewerSave } from './saves/messages.js';
import type { Command, Fault, RunEvent, Status, Surroundings, View } from './timeline-messages.js';

/** Enough to ride out a hiccup. Past it, a slow game runs slowly instead of building a queue. */
const MAX_WAITING = 2;
const STALE_READINGS = { stateProblem: 'Press Back for the state before the fault.' };
const NO_READINGS = { stateProblem: 'The game failed as it started, so it has no state yet.' };

export type RunReply = { readonly readout: Readout } | { readonly fault: Fault };

/** A `LiveRun`, wherever it is. It is sent one request at a time. */
export interface LiveRunLink {
  send(request: RunRequest, onReply: (reply: RunReply) => void): void;
  /** Gives up any request, and unloads the game: the next request loads it afresh. */
  end(): void;
}

export interface TimelineOptions {
  readonly game: LiveRunLink;
  readonly storage: Json;
  readonly nextSeed: () => number;
  readonly faults: readonly InputFault[];
  /** Whether every tick is an event, with its frame's hash. Otherwise only a save makes it one. */
  readonly isRecording: boolean;
  /** Whether every tick is an event even so, without the hash. */
  readonly tellsEveryTick?: boolean;
  /** Whether a run that has saved anything starts again on a reload, so that it keeps what it saved. */
  readonly guardsSaves?: boolean;
  /** What another run has saved. It is taken up at a reset, or at once if this run has nothing to lose. */
  readonly newerSave?: () => NewerSave | undefined;
  /** A debugger has its place in the run, which therefore starts again only when it is asked to. */
  readonly isDebugged?: boolean;
  readonly onEvent: (event: RunEvent) => void;
  readonly show: (view: View) => void;
  /** Is called whenever no command is left to do. */
  readonly onIdle?: () => void;
}

/** `rerun` returns to the playhead from power-on. `replot` does it again for the link panel. */
type Task = Exclude<Command, { kind: 'adjust' | 'stop' }> | { readonly kind: 'rerun' | 'replot' };

/** A task that has been sent to the game. */
interface Move {
  readonly task: Task;
  /** Where the playhead will be once it is done. */
  readonly ticks: number;
  /** Set if it starts a new run. */
  readonly seed?: number;
  /** Set if it runs a new tick. */
  readonly sample?: InputSample;
}

/**
 * Live play: an input log and a playhead. To go back, or to go on with new code, the log is run
 * again: from power-on, or for an image from a checkpoint. It is kept apart from the game, so it
 * outlasts one that has to be stopped.
 */
export class Timeline {
  /** Set while the game's files do not build. Time stands still. */
  isFrozen = false;
  private recorder = new InputRecorder({
    setup: { seed: 0, storage: null, level: null },
    inputs: [],
  });
  /** The runs that a script has yet to start. */
  private laterLogs: InputLog[] = [];
  /** A fault can stop the game short of it. It stays, for the mended game to return to. */
  private playhead = 0;
  /** Where the playhead was before Back left it, to look at a fault in new code. */
  private placeBeforeFault: number | undefined;
  /** Ticks up to this one have sounded and saved already. */
  private seenTicks = -1;
  private isSaved = true;
  private isScript = false;
  /** To start the run again would lose something. */
  private isWorthKeeping = false;
  private takenUpId = 0;
  private readout: Readout | undefined;
  private fault: Fault | undefined;
  private faults: readonly InputFault[];
  private probes = NO_PROBES;
  /** What the player has set since the last tick. */
  private adjusted: Partial<Surroundings> | undefined;
  private readonly toldWarnings = new OnceEach();
  private readonly saves: SaveTracker;
  private waiting: Task[] = [];
  private underWay: Move | undefined;
  /** How much of the log the game has been sent. Nothing while it has no run. */
  private knownTicks: number | undefined;
  /** The replay that is under way is to end where it has got to. */
  private isStopping = false;

  constructor(private readonly options: TimelineOptions) {
    this.faults = options.faults;
    this.saves = new SaveTracker(options.storage);
    this.dispatch({ kind: 'reset' });
  }

  get isReady(): boolean {
    return this.waiting.length < MAX_WAITING;
  }

  get isIdle(): boolean {
    return this.underWay === undefined && this.waiting.length === 0;
  }

  /** The run up to the playhead, or up to the tick that failed. */
  get logSoFar(): InputLog {
    return logUpTo(this.log, this.shownTicks);
  }

  /** The run up to the tick that the game is working towards. */
  get logUnderWay(): InputLog {
    return logUpTo(this.log, this.underWay?.ticks ?? this.playhead);
  }

  dispatch(command: Command): void {
    if (command.kind === 'adjust') {
      this.adjusted = { ...this.adjusted, ...command.changes };
      return;
    }
    if (command.kind === 'stop') {
      this.isStopping = true;
      this.waiting = this.waiting.filter(({ kind }) => !['tick', 'seek', 'back'].includes(kind));
      return;
    }
    // Like a tap, an adjustment was not meant for another moment. A reset leaves the room as it is.
    if (['seek', 'back', 'replay'].includes(command.kind)) this.adjusted = undefined;
    if (command.kind === 'reset' || command.kind === 'replay') this.abandon();
    // Dragging the playhead asks for more places than a long run has time to visit.
    if (command.kind === 'seek' && this.waiting.at(-1)?.kind === 'seek') this.waiting.pop();
    this.waiting.push(command);
    this.work();
  }

  /** The game has new code. The run returns to the same tick. */
  reload(): void {
    const pending = this.underWay ? [this.underWay.task, ...this.waiting] : this.waiting;
    const unfinished: Task[] =
      this.options.guardsSaves && this.hasSaved ? [{ kind: 'reset' }] : pending;
    this.abandon();
    this.isFrozen = false;
    this.playhead = Math.max(this.playhead, this.placeBeforeFault ?? 0);
    this.placeBeforeFault = undefined;
    // Metering a hundred frames of new code takes as long as the rerun, so the picture goes first.
    const first: Task[] =
      unfinished[0]?.kind === 'reset' ? [] : [{ kind: 'rerun' }, { kind: 'replot' }];
    this.waiting = [...first, ...unfinished];
    this.work();
  }

  end(): void {
    this.abandon();
    this.work();
  }

  /** Gives up whatever is under way or waiting, and unloads the game. */
  private abandon(): void {
    this.options.game.end();
    if (this.underWay?.sample) this.log.inputs.pop();
    this.underWay = this.knownTicks = undefined;
    // These are settings, and are meant for the next run as much as for this one.
    for (const task of this.waiting) {
      if (task.kind === 'probe') this.probes = task.probes;
      if (task.kind === 'set-faults') this.faults = task.faults;
    }
    this.waiting = [];
  }

  private get log(): InputLog {
    return this.recorder.log;
  }

  private get shownTicks(): number {
    return this.fault?.ticks ?? this.playhead;
  }

  /** A run that failed on its way to the playhead leaves the readout of some other tick. */
  private get isReadoutStale(): boolean {
    const { fault, readout } = this;
    return fault !== undefined && !readout?.crash && readout?.ticks !== fault.ticks - 1;
  }

  /** Whether the run has changed the save that it began with. */
  private get hasSaved(): boolean {
    return this.isSaved && !isSameJson(this.saves.saved, this.log.setup.storage);
  }

  private get newerSave(): NewerSave | undefined {
    const newer = this.options.newerSave?.();
    return newer && newer.id > this.takenUpId ? newer : undefined;
  }

  private get surroundings(): Surroundings {
    const { lux, celsius, noiseCounts } =
      sampleAt(this.log.inputs, this.playhead).sensors ?? AT_REST;
    return { lux, celsius, noiseCounts, ...this.adjusted };
  }

  private work(): void {
    while (this.underWay === undefined && this.waiting.length > 0) {
      this.begin(this.waiting.shift() as Task);
    }
    if (this.isIdle) this.options.onIdle?.();
  }

  private begin(task: Task): void {
    this.isStopping = false;
    switch (task.kind) {
      case 'tick': {
        if (this.isFrozen) break;
        const newer = this.newerSave;
        if (newer && (newer.isChosen || !this.isWorthKeeping)) {
          this.options.game.end();
          this.begin({ kind: 'reset' });
        } else if (!this.fault) this.tick(task, task.sample);
        break;
      }
      case 'seek':
        this.placeBeforeFault = undefined;
        this.seek(task, task.ticks);
        break;
      case 'back':
        this.back(task);
        break;
      case 'rerun':
        this.seek(task, this.playhead);
        break;
      case 'replot':
        if (!this.fault && this.probes.board !== null) this.seek(task, this.playhead);
        break;
      case 'take-over':
        if (!this.fault) this.takeOver();
        this.show(0);
        break;
      case 'reset':
        this.commitRewind();
        this.takeUpNewerSave();
        this.isSaved = true;
        this.isScript = false;
        this.adjusted = this.surroundings;
        this.start(task, []);
        break;
      case 'replay':
        this.commitRewind();
        this.isSaved = false;
        this.isScript = true;
        this.start(task, task.logs);
        break;
      case 'probe':
        this.probes = task.probes;
        if (!this.fault) this.send({ task, ticks: this.playhead }, { inputs: [] });
        // An image that has crashed can still be read.
        else if (this.readout?.crash) this.seek(task, this.playhead);
        break;
      case 'set-faults':
        this.faults = task.faults;
    }
  }

  private back(task: Task): void {
    const ticks = this.shownTicks - 1 - this.takeWaitingBacks();
    // Nothing comes before a fault at power-on.
    if (this.fault?.ticks === 0) return;
    if (this.isReadoutStale || this.shownTicks < this.playhead) {
      this.placeBeforeFault ??= this.playhead;
    }
    this.seek(task, ticks);
  }

  private takeUpNewerSave(): void {
    const newer = this.newerSave;
    if (newer === undefined) return;
    this.takenUpId = newer.id;
    this.saves.saved = newer.storage;
    this.options.onEvent({ takenUp: newer.storage });
  }

  /** A key that is held asks for many, and each would run the whole log again. */
  private takeWaitingBacks(): number {
    let count = 0;
    for (; this.waiting[0]?.kind === 'back'; count++) this.waiting.shift();
    return count;
  }

  /** Powers on with the first of a script's logs, or with none, for the player. */
  private start(task: Task, [scripted, ...laterLogs]: readonly InputLog[]): void {
    const setup = scripted?.setup ?? {
      seed: this.options.nextSeed(),
      storage: this.saves.saved,
      level: null,
    };
    this.recorder = new InputRecorder(scripted ?? { setup, inputs: [] });
    this.laterLogs = laterLogs;
    this.playhead = 0;
    this.placeBeforeFault = undefined;
    this.seenTicks = -1;
    this.isWorthKeeping = false;
    this.send({ task, ticks: 0, seed: setup.seed }, { setup, inputs: [] });
  }

  private tick(task: Task, fromPlayer: InputSample): void {
    if (isTouched(fromPlayer) || this.adjusted) this.takeOver();
    const { inputs } = this.log;
    const ticks = this.playhead + 1;
    if (ticks <= inputs.length) {
      this.send({ task, ticks }, { inputs: inputs.slice(ticks - 1, ticks) });
    } else if (this.laterLogs.length > 0) {
      this.start({ kind: 'rerun' }, this.laterLogs);
    } else if (!this.isScript) {
      // A tick that fails stays in the log, so that a recording or a test reproduces the fault.
      const sample = this.recorder.record(within(this.surroundings, fromPlayer), this.faults);
      this.adjusted = undefined;
      this.send({ task, ticks, sample }, { inputs: inputs.slice(-1) });
    }
  }

  private seek(task: Task, wantedTicks: number): void {
    const ticks = Math.min(Math.max(wantedTicks, 0), this.log.inputs.length);
    const { setup, inputs } = this.log;
    if (this.readout?.chip === undefined) {
      this.send({ task, ticks }, { setup, inputs: inputs.slice(0, ticks) });
      return;
    }
    const seek = { ticks, knownTicks: this.knownTicks ?? 0 };
    const request = { seek, inputs: inputs.slice(seek.knownTicks, ticks) };
    this.send({ task, ticks }, this.knownTicks === undefined ? { ...request, setup } : request);
  }

  private takeOver(): void {
    this.log.inputs.length = this.playhead;
    this.placeBeforeFault = undefined;
    this.seenTicks = Math.min(this.seenTicks, this.playhead);
    this.knownTicks &&= Math.min(this.knownTicks, this.playhead);
    this.laterLogs = [];
    this.isScript = false;
    this.commitRewind();
  }

  private commitRewind(): void {
    const storage = this.saves.commitRewind();
    if (storage !== undefined) this.options.onEvent({ storage });
  }

  private send(move: Move, request: Omit<RunRequest, 'probes'>): void {
    this.underWay = move;
    const probes = move.task.kind === 'rerun' ? { ...this.probes, board: null } : this.probes;
    this.knownTicks = Math.max(move.ticks, request.setup ? 0 : (this.knownTicks ?? 0));
    this.options.game.send({ ...request, probes }, (reply) => {
      const isShort =
        request.seek &&
        'readout' in reply &&
        !reply.readout.crash &&
        reply.readout.ticks < move.ticks;
      // A drag of the playhead may have gone on to somewhere else.
      if (isShort && !this.isStopping && this.waiting.at(-1)?.kind !== 'seek') {
        this.goOn(move, reply.readout);
        return;
      }
      const made = isShort ? { ...move, ticks: reply.readout.ticks } : move;
      this.playhead = made.ticks;
      if ('fault' in reply) {
        this.knownTicks = undefined;
        this.fail(made, reply.fault);
      } else this.receive(made, reply.readout);
      if (!this.isWorthKeeping && this.hasSomethingToLose(made.task)) {
        this.isWorthKeeping = true;
        this.options.onEvent({ isUnderWay: true });
      }
      this.underWay = undefined;
      this.work();
    });
  }

  /** A run that has saved counts, or two that save as they start would restart each other for ever. */
  private hasSomethingToLose(task: Task): boolean {
    const isPlayed = task.kind === 'tick' && isTouched(task.sample);
    const isStudied =
      this.options.isDebugged || this.probes.wantsState || ['seek', 'back'].includes(task.kind);
    return isPlayed || isStudied || this.hasSaved || !this.isSaved || this.fault !== undefined;
  }

  /** Shows how far a long replay has got, and asks for more. */
  private goOn(move: Move, readout: Readout): void {
    this.readout = readout;
    this.fault = undefined;
    this.show(0, move.ticks);
    this.send(move, { inputs: [], seek: { ticks: move.ticks, knownTicks: move.ticks } });
  }

  private receive(move: Move, readout: Readout): void {
    const { chip, crash } = readout;
    const warnings = chip?.warnings.filter((warning) => this.toldWarnings.isNew(warning)) ?? [];
    if (warnings.length > 0) this.options.onEvent({ warnings });
    this.readout = readout;
    if (crash === undefined) {
      this.succeed(move, readout);
      return;
    }
    // Flash keeps what was programmed before the crash, which is often a fault handler's log.
    if (this.isSaved && readout.storedAtTick > this.seenTicks)
      this.options.onEvent(this.saves.update(readout, this.seenTicks));
    this.fail(move, { ...crash, stack: '' });
  }

  private succeed({ task, ...movement }: Move, readout: Readout): void {
    const { isRecording, tellsEveryTick, onEvent } = this.options;
    const isNew = readout.ticks > this.seenTicks;
    if (this.isSaved) {
      const saving = this.saves.update(readout, this.seenTicks);
      const frame = isRecording ? frameHash(readout.frame) : undefined;
      const isRoutine = movement.sample !== undefined && saving.storage === undefined;
      if (isRecording || tellsEveryTick || !isRoutine) {
        onEvent({ ...movement, frame, ...saving, isReloaded: task.kind === 'rerun' || undefined });
      }
    }
    this.seenTicks = Math.max(this.seenTicks, readout.ticks);
    this.fault = undefined;
    this.show(isNew && (task.kind === 'tick' || readout.ticks === 0) ? readout.toneHz : 0);
  }

  private fail({ task, ...movement }: Move, fault: Fault): void {
    const hasMoved = !['rerun', 'replot', 'probe'].includes(task.kind);
    if (hasMoved) this.saves.cancelRewind();
    this.fault = fault;
    const rewoundStorage = this.saves.rewound;
    this.options.onEvent({ ...(this.isSaved && { ...movement, rewoundStorage }), fault });
    this.show(0);
  }

  private get source(): Status['source'] {
    const hasMore = this.playhead < this.log.inputs.length || this.laterLogs.length > 0;
    if (this.isScript) return hasMore ? 'script' : 'script-end';
    return hasMore ? 'log' : 'player';
  }

  private show(toneHz: number, goalTicks?: number): void {
    const { readout, source, isSaved, log } = this;
    const shownTicks = goalTicks === undefined ? this.shownTicks : (readout as Readout).ticks;
    const advice = shownTicks === 0 ? NO_READINGS : STALE_READINGS;
    const status: Status = {
      seed: log.setup.seed,
      ticks: shownTicks,
      lastTick: log.inputs.length,
      goalTicks,
      source,
      isSaved,
      sample: sampleAt(log.inputs, shownTicks),
      surroundings: this.surroundings,
      led: readout?.led ?? { red: false, green: false, blue: false },
      toneHz,
      palette: [...(readout?.frame.palette ?? [])],
      readings: this.isReadoutStale ? advice : (readout?.readings ?? {}),
      chip: readout?.chip,
      fault: this.fault?.message ?? null,
    };
    this.options.show({ status, frame: readout?.frame });
  }
}

function within(surroundings: Surroundings, sample: InputSample): InputSample {
  const sensors = unlessAtRest({ tilt: (sample.sensors ?? AT_REST).tilt, ...surroundings });
  return sensors === sample.sensors ? sample : { ...sample, sensors };
}
