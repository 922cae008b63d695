import type { BindingInterface } from '@serialport/bindings-cpp';
import { TICK_MS } from '../../hal/constants.js';
import { copyFrame, type PaletteFrame } from '../../hal/frame.js';
import { InputError, type Warn } from '../../hal/input-error.js';
import type { InputSample } from '../../hal/input-sample.js';
import {
  BASE_BAUD,
  type InputReport,
  type Outputs,
  type Panel,
  stopMessage,
} from '../protocol/messages.js';
import { type Clock, pause } from './clock.js';
import { type FoundBoard, findBoard, identify } from './handshake.js';
import { LinkStats } from './link-stats.js';
import type { NumberedFrame } from './picture-sender.js';
import { GONE, PortError } from './port-problems.js';
import { LinkSession } from './session.js';
import { StickCalibration, type StickMounting } from './stick-calibration.js';
import { TickQueue, ticksBetween } from './ticks.js';

/** Short, since starting the LCD and redrawing it take most of a second by themselves. */
const RETRY_MS = 100;
/** Listing the system's ports can be slow, and must not keep a core busy while a board is away. */
const REST_PER_LOOK = 4;
const MAX_RETRY_MS = 400;
/** Time for the last packets to leave, since closing the port throws away what has not. */
const GOODBYE_MS = 80;

/** Where a board may be. */
export interface PortSource {
  readonly binding: BindingInterface;
  readonly clock: Clock;
  /** The ports to try: at least one, or it throws. `lastPath` is where the board was last seen. */
  paths(lastPath?: string): Promise<readonly string[]>;
}

export interface BridgeOptions {
  readonly panel: Panel;
  readonly stick: StickMounting;
  readonly pinnedBaud: number | undefined;
}

export interface Connection {
  readonly name: string;
  readonly path: string;
  readonly isFirst: boolean;
  /** Where the stick rests, as the board reads it; nothing if it was not at rest. */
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
  lost(why: string): void;
  /** A slow game, or what keeps a lost board from coming back. */
  readonly warn: Warn;
}

/** A board as a source of ticks and a place for pictures, through every fault and unplugging. */
export class Bridge {
  readonly stats = new LinkStats();
  private readonly stopping = new AbortController();
  /** With the name of its board, since another may be plugged in in its place. */
  private calibrated: { name: string; calibration: StickCalibration } | undefined;
  private readonly warnedOf = new Set<string>();
  private session: LinkSession | undefined;
  private frame: NumberedFrame | undefined;
  private outputs: Outputs | undefined;
  private hasConnected = false;
  private isTicking = false;

  constructor(
    private readonly ports: PortSource,
    private readonly options: BridgeOptions,
  ) {}

  /** The board has said that its LCD shows the last picture. */
  get isDrained(): boolean {
    return this.isTicking && this.session?.isSettled === true;
  }

  /** Takes its own copy of the frame. */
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
        const why = await this.serve(board, listener);
        if (why === undefined) break;
        if (!this.hasConnected) {
          const problem = `the board answered, but then ${why}; try another cable or USB socket`;
          throw new InputError(problem, { file: board.line.path });
        }
        this.stats.resyncs++;
        if (this.isTicking) listener.lost(why);
        this.isTicking = false;
        board = await this.findAgain(board, listener);
      }
    } finally {
      if (board?.line.isOpen) {
        board.line.send(stopMessage());
        await pause(this.ports.clock, GOODBYE_MS);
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
  private async findAgain(
    { line }: FoundBoard,
    listener: BridgeListener,
  ): Promise<FoundBoard | undefined> {
    const { clock } = this.ports;
    const { signal } = this.stopping;
    const explain = (error: unknown): undefined => {
      if (!(error instanceof InputError)) throw error;
      // That it is gone has been said, and a search that was cut short has found nothing out.
      if (error instanceof PortError && error.summary !== GONE && !signal.aborted) {
        this.warnOnce(listener, error.summary, error.message);
      }
    };
    await line.setBaud(BASE_BAUD);
    let board = await identify(line, clock, signal).catch(explain);
    for (let lookMs = 0; board === undefined && !signal.aborted; ) {
      await pause(
        clock,
        Math.min(Math.max(REST_PER_LOOK * lookMs, RETRY_MS), MAX_RETRY_MS),
        signal,
      );
      const startMs = clock.nowMs();
      if (!signal.aborted) board = await this.find(line.path).catch(explain);
      lookMs = clock.nowMs() - startMs;
    }
    return board;
  }

  private warnOnce(listener: BridgeListener, topic: string, message: string): void {
    if (!this.warnedOf.has(topic)) listener.warn(message);
    this.warnedOf.add(topic);
  }

  private async serve(board: FoundBoard, listener: BridgeListener): Promise<string | undefined> {
    const { panel, pinnedBaud } = this.options;
    checkBaud(board, pinnedBaud);
    const { clock } = this.ports;
    const { name } = board.identity;
    if (this.calibrated?.name !== name) {
      this.calibrated = { name, calibration: new StickCalibration(this.options.stick) };
    }
    const { calibration } = this.calibrated;
    const { stats } = this;
    const queue = new TickQueue(clock, (sample) => {
      if (!this.stopping.signal.aborted) return listener.tick(calibration.correct(sample));
    });
    let lastReport: InputReport | undefined;

    const onReports = (reports: readonly InputReport[]): void => {
      const samples = reports.flatMap((report) => {
        const since = lastReport ?? report;
        lastReport = report;
        calibration.learn(report);
        return ticksBetween(since, report);
      });
      if (this.isTicking) {
        queue.run(samples).then(
          () => session.wake(),
          (error: unknown) => session.fail(error),
        );
      }
      if (queue.slowTickMs !== undefined) {
        const took = `${Math.round(queue.slowTickMs)} ms over a tick of ${TICK_MS}`;
        this.warnOnce(
          listener,
          'slow',
          `the game took ${took}, so it cannot keep up with the board`,
        );
      }
      // The game waits for its picture, so that nobody plays blind.
      if (this.isTicking || !calibration.isDone || !session.isSettled) return;
      const isFirst = !this.hasConnected;
      this.isTicking = this.hasConnected = true;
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
