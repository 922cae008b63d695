import { STICK_CENTER } from '../../hal/constants.js';
import { frameHash } from '../../hal/frame.js';
import { IDLE_INPUT, type InputSample } from '../../hal/input-sample.js';
import { isSameJson, type Json } from '../../hal/json.js';
import { type HardwareFault, withFaults } from './input-faults.js';
import { packInput, type Take, unpackInput } from './input-log.js';
import { type Fault, NO_PROBES, type Outputs, type RunRequest } from './live-run.js';
import { Ledger } from './save-tracker.js';
import type { Command, Report, Status, View } from './timeline-messages.js';

/** Enough to ride out a hiccup. Past it, a slow game runs slowly instead of building a queue. */
const MAX_WAITING = 2;
/** Further from the centre than a stick strays by itself. */
const TOUCHED_COUNTS = 3000;
/** As many as fit a report. */
const MAX_TRACED_TICKS = 50_000;
const STALE_READINGS = { stateProblem: 'Press Back for the state before the fault.' };

export type Reply = ({ readonly outputs: Outputs } | { readonly fault: Fault }) &
  Pick<Report, 'logs'>;

/** An `Engine`, wherever it is. It is given one request at a time, and may answer before returning. */
export interface EngineLink {
  send(request: RunRequest, onReply: (reply: Reply) => void): void;
  /** Gives up any request, and forgets the game: the next request loads it afresh. */
  end(): void;
}

export interface TimelineOptions {
  readonly engine: EngineLink;
  readonly storage: Json;
  readonly nextSeed: () => number;
  readonly faults: readonly HardwareFault[];
  /** Whether every tick is reported, and not only what is to be saved. */
  readonly isRecording: boolean;
  /** Whether a run that has saved anything starts again on a reload, so that it keeps what it saved. */
  readonly guardsSaves?: boolean;
  readonly report: (report: Report) => void;
  readonly show: (view: View) => void;
}

type Order = Command | { readonly kind: 'rerun' };

/**
 * A run as its input and a playhead. Games have no snapshots: to go back, or to go on with new
 * code, the input is run again from the start.
 */
export class Timeline {
  /** Set while the game's files do not build. Time stands still. */
  isFrozen = false;
  private take: Take = { setup: { seed: 0, storage: null, level: null }, inputs: [] };
  /** The runs that a script has yet to start. */
  private laterTakes: Take[] = [];
  /** A fault can stop the game short of it. It stays, for the mended game to return to. */
  private playhead = 0;
  /** Ticks up to this one have sounded and saved already. */
  private seenTicks = -1;
  private isKept = true;
  private isScript = false;
  private outputs: Outputs | undefined;
  private fault: Fault | undefined;
  private faults: readonly HardwareFault[];
  private probes = NO_PROBES;
  private readonly ledger: Ledger;
  private waiting: Order[] = [];
  private underWay: Order | undefined;

  constructor(private readonly options: TimelineOptions) {
    this.faults = options.faults;
    this.ledger = new Ledger(options.storage);
    this.obey({ kind: 'reset' });
  }

  get isReady(): boolean {
    return this.waiting.length < MAX_WAITING;
  }

  /** The run up to the playhead, or up to the tick that failed. */
  get takeSoFar(): Take {
    return { setup: this.take.setup, inputs: this.take.inputs.slice(0, this.shownTicks) };
  }

  obey(command: Command): void {
    if (command.kind === 'reset' || command.kind === 'replay') this.end();
    // Dragging the playhead asks for more places than a long run has time to visit.
    if (command.kind === 'seek' && this.waiting.at(-1)?.kind === 'seek') this.waiting.pop();
    this.waiting.push(command);
    this.work();
  }

  /** The game has new code. The run returns to the same tick. */
  reload(): void {
    const hasSaved = this.isKept && !isSameJson(this.ledger.saved, this.take.setup.storage);
    const pending = this.underWay ? [this.underWay, ...this.waiting] : this.waiting;
    const unfinished: Order[] =
      this.options.guardsSaves && hasSaved ? [{ kind: 'reset' }] : pending;
    this.end();
    this.isFrozen = false;
    const { probes } = this;
    const orders: Order[] = [{ kind: 'rerun' }];
    if (probes.board !== null) orders.push({ kind: 'probe', probes });
    this.waiting = unfinished[0]?.kind === 'reset' ? unfinished : [...orders, ...unfinished];
    this.work();
  }

  /** Gives up whatever is under way. */
  end(): void {
    this.options.engine.end();
    this.underWay = undefined;
    this.waiting = [];
  }

  private get shownTicks(): number {
    return this.fault?.ticks ?? this.playhead;
  }

  private work(): void {
    while (this.underWay === undefined && this.waiting.length > 0) {
      this.begin(this.waiting.shift() as Order);
    }
  }

  private begin(order: Order): void {
    switch (order.kind) {
      case 'tick':
        if (!this.fault && !this.isFrozen) this.tick(order, order.sample);
        break;
      case 'seek':
        this.seek(order, order.ticks);
        break;
      case 'back':
        this.seek(order, this.shownTicks - 1);
        break;
      case 'rerun':
        this.seek(order, this.playhead);
        break;
      case 'take-over':
        if (!this.fault) this.takeOver();
        this.show(0);
        break;
      case 'reset':
        this.leaveRun();
        this.isKept = true;
        this.isScript = false;
        this.start(order, this.newTake(), []);
        break;
      case 'replay':
        this.leaveRun();
        this.isKept = false;
        this.isScript = true;
        this.start(order, order.takes[0] ?? this.newTake(), order.takes.slice(1));
        break;
      case 'probe':
        this.probes = order.probes;
        if (!this.fault) this.ask(order, { inputs: [] }, () => ({}));
        break;
      case 'imitate':
        this.faults = order.faults;
    }
  }

  private newTake(): Take {
    const setup = { seed: this.options.nextSeed(), storage: this.ledger.saved, level: null };
    return { setup, inputs: [] };
  }

  private start(order: Order, take: Take, laterTakes: Take[]): void {
    this.take = take;
    this.laterTakes = laterTakes;
    this.playhead = 0;
    this.seenTicks = -1;
    this.ask(order, { setup: take.setup, inputs: [] }, () => ({ seed: take.setup.seed }));
  }

  private tick(order: Order, fromPlayer: InputSample): void {
    if (isTouched(fromPlayer)) this.takeOver();
    const { setup, inputs } = this.take;
    const logged = inputs[this.playhead];
    if (logged !== undefined) {
      this.ask(order, { inputs: [logged] }, () => ({ ticks: ++this.playhead }));
    } else if (this.laterTakes[0]) {
      this.start({ kind: 'rerun' }, this.laterTakes[0], this.laterTakes.slice(1));
    } else if (!this.isScript) {
      const lastHeld = this.sampleAt(this.playhead).held;
      const moment = { seed: setup.seed, tick: this.playhead + 1, lastHeld };
      const sample = withFaults(fromPlayer, this.faults, moment);
      const input = packInput(sample);
      // A tick that fails is logged too, so that a recording or a test reproduces the fault.
      this.ask(order, { inputs: [input] }, () => {
        this.playhead = inputs.push(input);
        return { sample };
      });
    }
  }

  private seek(order: Order, ticks: number): void {
    const { setup, inputs } = this.take;
    const target = Math.min(Math.max(ticks, 0), inputs.length);
    this.ask(order, { setup, inputs: inputs.slice(0, target) }, () => {
      this.playhead = target;
      return { ticks: target };
    });
  }

  private takeOver(): void {
    this.take.inputs.length = this.playhead;
    this.seenTicks = Math.min(this.seenTicks, this.playhead);
    this.laterTakes = [];
    this.isScript = false;
    this.leaveRun();
  }

  private leaveRun(): void {
    const storage = this.ledger.dropFuture();
    if (storage !== undefined) this.options.report({ storage });
  }

  /** `settle` moves the playhead once the answer is in, and says what there is to report of that. */
  private ask(order: Order, request: Omit<RunRequest, 'probes'>, settle: () => Report): void {
    this.underWay = order;
    // Metering a hundred frames of new code takes as long as the rerun, so the picture goes first.
    const probes = order.kind === 'rerun' ? { ...this.probes, board: null } : this.probes;
    this.options.engine.send({ ...request, probes }, (reply) => {
      if (reply.logs?.length) this.options.report({ logs: reply.logs });
      const movement = settle();
      this.fault = 'fault' in reply ? reply.fault : undefined;
      if ('fault' in reply)
        this.fail(movement, reply.fault, order.kind === 'rerun' || order.kind === 'probe');
      else this.succeed(movement, reply.outputs, order.kind === 'tick');
      this.underWay = undefined;
      this.work();
    });
  }

  private succeed(movement: Report, outputs: Outputs, isTick: boolean): void {
    const { isRecording, report } = this.options;
    const isNew = outputs.ticks > this.seenTicks;
    if (this.isKept) {
      const saving = this.ledger.enter(outputs, this.seenTicks);
      const frame = isRecording ? frameHash(outputs.frame) : undefined;
      const isRoutine = movement.sample !== undefined && saving.storage === undefined;
      if (isRecording || !isRoutine)
        report({ ...movement, ticks: this.playhead, frame, ...saving });
    }
    this.seenTicks = Math.max(this.seenTicks, outputs.ticks);
    this.outputs = outputs;
    this.show(isNew && (isTick || outputs.ticks === 0) ? outputs.toneHz : 0);
  }

  private fail(movement: Report, fault: Fault, isInPlace: boolean): void {
    if (!isInPlace) this.ledger.keepFuture();
    const isTraceable = fault.stack === '' && fault.ticks <= MAX_TRACED_TICKS;
    this.options.report({
      ...(this.isKept && { ...movement, ticks: this.playhead, ...this.ledger.standing }),
      fault,
      take: isTraceable ? this.takeSoFar : undefined,
    });
    this.show(0);
  }

  private sampleAt(ticks: number): InputSample {
    const input = this.take.inputs[ticks - 1];
    return input === undefined ? IDLE_INPUT : unpackInput(input);
  }

  private get source(): Status['source'] {
    const hasMore = this.playhead < this.take.inputs.length || this.laterTakes.length > 0;
    if (this.isScript) return hasMore ? 'script' : 'script-end';
    return hasMore ? 'log' : 'player';
  }

  private show(toneHz: number): void {
    const { outputs, source, isKept, shownTicks } = this;
    // A run that failed on its way to the playhead leaves the outputs of some other tick.
    const isStale = this.fault !== undefined && outputs?.ticks !== shownTicks - 1;
    const status: Status = {
      seed: this.take.setup.seed,
      ticks: shownTicks,
      lastTick: this.take.inputs.length,
      source,
      isKept,
      sample: this.sampleAt(shownTicks),
      led: outputs?.led ?? { red: false, green: false, blue: false },
      toneHz,
      palette: [...(outputs?.frame.palette ?? [])],
      readings: isStale ? STALE_READINGS : (outputs?.readings ?? {}),
      fault: this.fault?.message ?? null,
    };
    this.options.show({ status, frame: outputs?.frame });
  }
}

/** A mouse that only rests on the LCD is not a player taking over. */
function isTouched({ stickX, stickY, held, pressed }: InputSample): boolean {
  const bend = Math.max(Math.abs(stickX - STICK_CENTER), Math.abs(stickY - STICK_CENTER));
  return (held | pressed) !== 0 || bend > TOUCHED_COUNTS;
}
