import type { BindingInterface } from '@serialport/bindings-cpp';
import { TICK_MS } from '../../hal/constants.js';
import { copyFrame, type PaletteFrame } from '../../hal/frame.js';
import { InputError, type Warn } from '../../hal/input-error.js';
import type { InputSample } from '../../hal/input-sample.js';
import {
  BASE_BAUD,
  type InputReport,
  type Outputs,
  type PanelSettings,
  stopMessage,
} from '../protocol/messages.js';
import { type Clock, pause } from './clock.js';
import { type FoundBoard, findBoard, identify } from './handshake.js';
import { LinkStats } from './link-stats.js';
import type { NumberedFrame } from './picture-sender.js';
import { fellSilent, GONE, NO_ANSWER, PortError } from './port-problems.js';
import { LinkSession } from './session.js';
import { StickCalibration, type StickMounting } from './stick-calibration.js';
import { TickQueue, ticksBetween } from './ticks.js';

/**
 * The shortest wait between reconnection attempts. Starting and redrawing the LCD already take most
 * of a second, so this adds little.
 */
const RETRY_MS = 100;
/**
 * Listing the system's ports can be slow. Waiting this many times as long as the last scan took
 * keeps the CPU mostly idle while a board is unplugged.
 */
const RETRY_TO_SCAN_TIME_RATIO = 4;
const MAX_RETRY_MS = 400;
/** Time for the last packets to leave, since closing the port throws away what has not. */
const FLUSH_BEFORE_CLOSE_MS = 80;

/** The serial ports on which to look for a board. */
export interface PortSource {
  readonly binding: BindingInterface;
  readonly clock: Clock;
  /** The ports to try: at least one, or it throws. `lastPath` is where the board was last seen. */
  paths(lastPath?: string): Promise<readonly string[]>;
}

/** How one board's LCD and stick are fitted. */
export interface BoardSetup {
  readonly panel: PanelSettings;
  readonly stick: StickMounting;
}

export interface BridgeOptions extends BoardSetup {
  readonly pinnedBaud: number | undefined;
  /** Gives a board a setup of its own, in place of this one, once it has said what it is. */
  readonly setupFor?: (name: string, path: string) => Promise<BoardSetup>;
}

/** What is kept across reconnections, unless a board with another name is plugged in. */
interface FittedBoard {
  readonly name: string;
  readonly panel: PanelSettings;
  readonly calibration: StickCalibration;
}

export interface Connection {
  readonly name: string;
  readonly path: string;
  readonly isFirst: boolean;
  /** The stick's rest position in raw ADC counts; undefined if it was not at rest. */
  readonly centre: StickCalibration['centre'];
}

export interface BridgeListener {
  /** The LCD shows the last picture, and ticks are about to start or resume. */
  connected(connection: Connection): void;
  /**
   * The board's timer has ticked. Answer by calling `show`, now or before the promise that this
   * returns has settled. What this throws ends `run`.
   */
  tick(sample: InputSample): void | Promise<void>;
  /** No tick comes until `connected` is called again. */
  lost(reason: string): void;
  /** Says what keeps a lost board from coming back, and what to do: once for each reason. */
  stillLost?(problem: string): void;
  /** Reports a game that is too slow. */
  readonly warn: Warn;
}

/**
 * The host's side of the link: it receives a board's ticks and sends it pictures. It reconnects by
 * itself after link errors, resets and unplugging.
 */
export class Bridge {
  readonly stats = new LinkStats();
  private readonly stopping = new AbortController();
  private fitted: FittedBoard | undefined;
  private hasWarnedOfSlowGame = false;
  /** The summaries of the port's problems that have been told since the board was last playing. */
  private readonly toldProblems = new Set<string>();
  private session: LinkSession | undefined;
  private frame: NumberedFrame | undefined;
  private outputs: Outputs | undefined;
  private hasConnected = false;
  private isTicking = false;

  constructor(
    private readonly ports: PortSource,
    private readonly options: BridgeOptions,
  ) {}

  /** True once the board has acknowledged the latest picture. */
  get isDrained(): boolean {
    return this.isTicking && this.session?.isSettled === true;
  }

  /** Queues a picture and the LED and buzzer state for the board. The frame is copied. */
  show(frame: PaletteFrame, outputs: Outputs): void {
    this.outputs = outputs;
    this.session?.showOutputs(outputs);
    const last = this.frame;
    if (last && isSame(last.pixels, frame.pixels) && isSame(last.palette, frame.palette)) return;
    this.frame = { ...copyFrame(frame), number: ++this.stats.frames };
    this.session?.showFrame(this.frame);
  }

  /** Runs until `stop`. Throws an `InputError` if there is no board to begin with. */
  async run(listener: BridgeListener): Promise<void> {
    const { signal } = this.stopping;
    let board = await this.find().catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    try {
      while (board && !signal.aborted) {
        const reason = await this.runSession(board, listener);
        if (reason === undefined) break;
        if (!this.hasConnected) {
          const problem = `the board answered, but then ${reason}; try another cable or USB socket`;
          throw new InputError(problem, { file: board.line.path });
        }
        this.stats.resyncs++;
        if (this.isTicking) listener.lost(reason);
        this.isTicking = false;
        board = await this.reconnect(board, listener);
      }
    } finally {
      if (board?.line.isOpen) {
        board.line.send(stopMessage());
        await pause(this.ports.clock, FLUSH_BEFORE_CLOSE_MS);
        await board.line.close();
      }
    }
  }

  stop(): void {
    this.stopping.abort();
    this.session?.stop();
  }

  private async find(lastPath?: string): Promise<FoundBoard> {
    const { binding, clock } = this.ports;
    return findBoard(binding, await this.ports.paths(lastPath), clock, this.stopping.signal);
  }

  /** The open port is tried first, since to open it again would reset an Uno. */
  private async reconnect(
    { line }: FoundBoard,
    listener: BridgeListener,
  ): Promise<FoundBoard | undefined> {
    const { clock } = this.ports;
    const { signal } = this.stopping;
    const reportFailure = (error: unknown): undefined => {
      if (!(error instanceof InputError)) throw error;
      // A missing port was already reported as a lost board, and an aborted search proves nothing.
      if (!(error instanceof PortError) || error.summary === GONE || signal.aborted) return;
      if (this.toldProblems.has(error.summary)) return;
      this.toldProblems.add(error.summary);
      listener.stillLost?.((error.summary === NO_ANSWER ? fellSilent(error.path) : error).message);
    };
    await line.setBaud(BASE_BAUD);
    let board = await identify(line, clock, signal).catch(reportFailure);
    for (let scanMs = 0; board === undefined && !signal.aborted; ) {
      await pause(
        clock,
        Math.min(Math.max(RETRY_TO_SCAN_TIME_RATIO * scanMs, RETRY_MS), MAX_RETRY_MS),
        signal,
      );
      const startMs = clock.nowMs();
      if (!signal.aborted) board = await this.find(line.path).catch(reportFailure);
      scanMs = clock.nowMs() - startMs;
    }
    return board;
  }

  private async fit({ identity: { name }, line }: FoundBoard): Promise<FittedBoard> {
    if (this.fitted?.name !== name) {
      const { panel, stick } = (await this.options.setupFor?.(name, line.path)) ?? this.options;
      this.fitted = { name, panel, calibration: new StickCalibration(stick) };
    }
    return this.fitted;
  }

  /** Runs until the session ends. Returns why the board was lost, or undefined after `stop`. */
  private async runSession(
    board: FoundBoard,
    listener: BridgeListener,
  ): Promise<string | undefined> {
    const { pinnedBaud } = this.options;
    checkBaud(board, pinnedBaud);
    const { clock } = this.ports;
    const { name, panel, calibration } = await this.fit(board);
    if (this.stopping.signal.aborted) return undefined;
    const { stats } = this;
    const queue = new TickQueue(clock, (sample) => {
      if (!this.stopping.signal.aborted) return listener.tick(calibration.correct(sample));
    });
    let lastReport: InputReport | undefined;

    const onReports = (reports: readonly InputReport[]): void => {
      const samples = reports.flatMap((report) => {
        const since = lastReport ?? report;
        lastReport = report;
        calibration.addReading(report);
        return ticksBetween(since, report);
      });
      if (this.isTicking) {
        queue.run(samples).then(
          () => session.wake(),
          (error: unknown) => session.fail(error),
        );
      }
      if (queue.slowTickMs !== undefined && !this.hasWarnedOfSlowGame) {
        this.hasWarnedOfSlowGame = true;
        const took = `${Math.round(queue.slowTickMs)} ms over a tick of ${TICK_MS}`;
        listener.warn(`the game took ${took}, so it cannot keep up with the board`);
      }
      // Ticks start only once the LCD shows the game, so that it never runs unseen.
      if (this.isTicking || !calibration.isDone || !session.isSettled) return;
      const isFirst = !this.hasConnected;
      this.isTicking = this.hasConnected = true;
      this.toldProblems.clear();
      listener.connected({ name, path: board.line.path, isFirst, centre: calibration.centre });
    };

    stats.baud = BASE_BAUD;
    const session = new LinkSession(board, {
      clock,
      stats,
      panel,
      pinnedBaud,
      onReports,
    });
    this.session = session;
    if (this.frame) session.showFrame(this.frame);
    if (this.outputs) session.showOutputs(this.outputs);
    return session.ended;
  }
}

function checkBaud({ identity, line }: FoundBoard, baud: number | undefined): void {
  if (baud === undefined || identity.bauds.includes(baud)) return;
  const choices = identity.bauds.toSorted((a, b) => a - b).join(', ');
  throw new InputError(`the ${identity.name} has no rate of ${baud} baud; use one of: ${choices}`, {
    file: line.path,
  });
}

function isSame(a: Uint8Array | Uint16Array, b: Uint8Array | Uint16Array): boolean {
  const bytesOf = ({ buffer, byteOffset, byteLength }: typeof a): Buffer =>
    Buffer.from(buffer, byteOffset, byteLength);
  return bytesOf(a).equals(bytesOf(b));
}
