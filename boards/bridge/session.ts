import { TICK_MS } from '../../hal/constants.js';
import { BITS_PER_UART_BYTE } from '../protocol/framing.js';
import {
  BASE_BAUD,
  type BoardMessage,
  COUNTER_MASK,
  heartbeatMessage,
  type InputReport,
  type Outputs,
  type PanelSettings,
  type Progress,
  startMessage,
} from '../protocol/messages.js';
import type { Clock } from './clock.js';
import type { FoundBoard } from './handshake.js';
import type { LinkStats } from './link-stats.js';
import { type NumberedFrame, PictureSender } from './picture-sender.js';
import { PortError } from './port-problems.js';
import { RatePolicy } from './rate-policy.js';
import { SendWindow } from './send-window.js';

const HEARTBEAT_MS = 100;
/** With no report for this long, each end goes back to 115200 baud, where they meet again. */
const BASE_RATE_TIMEOUT_MS = 200;
/** The board counts as lost when it has echoed no new stamp for this long. */
const ECHO_TIMEOUT_MS = 800;
/**
 * It also counts as lost when it has executed no picture packet for this long, since short
 * heartbeats can survive a line that corrupts every longer packet.
 */
const PICTURE_TIMEOUT_MS = 3000;
/** A USB adapter that batches bytes every 30 ms leaves gaps of up to 80 ms between reports. */
const LATE_REPORT_MS = 2 * TICK_MS;
/** At most this much transmit time is queued in the OS, so a new picture never waits long. */
export const MAX_QUEUED_MS = 20;
const TRIES_AT_A_PINNED_RATE = 3;

const OUTPUTS_OFF: Outputs = { led: { red: false, green: false, blue: false }, toneHz: 0 };

export interface LinkSessionOptions {
  readonly clock: Clock;
  readonly stats: LinkStats;
  readonly panel: PanelSettings;
  readonly pinnedBaud: number | undefined;
  /** Called with the input reports of one read. */
  readonly onReports: (reports: readonly InputReport[]) => void;
}

/**
 * One protocol session, from Start until the board is stopped or lost. It sends the heartbeats,
 * negotiates the baud rate and paces the pictures.
 */
export class LinkSession {
  /**
   * Resolves to why the board was lost, or undefined after `stop`. Rejects if `onReports` throws.
   */
  readonly ended: Promise<string | undefined>;
  private resolveEnded: (outcome: Promise<string | undefined>) => void = () => {};
  private isOver = false;
  private cancelTimer: () => void = () => {};

  private readonly id: number;
  private readonly window: SendWindow;
  private readonly pictures: PictureSender;
  private readonly rate: RatePolicy;
  private outputs = OUTPUTS_OFF;
  private lastReport: InputReport | undefined;
  private lastHeartbeat = '';
  private damagedPackets = 0;
  private isChangingBaud = false;
  private pinnedTriesLeft = TRIES_AT_A_PINNED_RATE;

  private heartbeatDueMs = 0;
  private lineFreeAtMs = 0;
  private reportAtMs: number;
  private echoAtMs: number;
  private executedAtMs: number;

  constructor(
    private readonly board: FoundBoard,
    private readonly options: LinkSessionOptions,
  ) {
    const { identity, line } = board;
    // Differs from the board's last session number, so that stale reports can be recognised.
    this.id = (identity.session % COUNTER_MASK) + 1;
    this.window = new SendWindow(identity.bufferBytes);
    this.pictures = new PictureSender(identity.capabilities, this.window, options.stats);
    this.rate = new RatePolicy(identity.bauds[1], options.pinnedBaud);
    this.reportAtMs = this.echoAtMs = this.executedAtMs = options.clock.nowMs();
    this.ended = new Promise((resolve) => {
      this.resolveEnded = resolve;
    });
    line.listener = {
      received: (messages) => this.service(messages),
      closed: () => this.end('its port has gone'),
    };
    this.service();
  }

  /** True when the board shows the newest picture and no baud rate change is pending. */
  get isSettled(): boolean {
    return this.pictures.isDrained && this.board.line.baud === this.rate.wantedBaud;
  }

  showFrame(frame: NumberedFrame): void {
    if (this.pictures.offer(frame)) this.rate.countDrop();
  }

  showOutputs(outputs: Outputs): void {
    this.outputs = outputs;
  }

  stop(): void {
    this.end(undefined);
  }

  /** Sends a new picture or new outputs now, and not at the next report or heartbeat. */
  wake(): void {
    this.service();
  }

  fail(error: unknown): void {
    if (!this.isOver) this.end(Promise.reject(error));
  }

  private end(outcome: string | undefined | Promise<never>): void {
    this.isOver = true;
    this.cancelTimer();
    this.resolveEnded(Promise.resolve(outcome));
  }

  /** Handles received messages, sends whatever is due, and sets a timer for the next call. */
  private service(messages: readonly BoardMessage[] = []): void {
    if (this.isOver) return;
    const { clock } = this.options;
    try {
      // Checked first, so that reports buffered while this process was suspended do not run as a
      // burst of ticks.
      this.checkTimeouts(clock.nowMs());
      const reports = messages.flatMap(
        (message) => this.handleMessage(message, clock.nowMs()) ?? [],
      );
      if (reports.length > 0) this.deliverReports(reports);
      if (this.isOver) return;
      const nowMs = clock.nowMs();
      this.checkRate(nowMs);
      this.send(nowMs);
      const lineWakeMs = this.lineFreeAtMs - MAX_QUEUED_MS;
      const wakeMs = Math.min(this.heartbeatDueMs, lineWakeMs > nowMs ? lineWakeMs : Infinity);
      this.cancelTimer();
      this.cancelTimer = clock.after(Math.max(wakeMs - nowMs, 1), () => this.service());
    } catch (error) {
      this.end(Promise.reject(error));
    }
  }

  /** Time spent in the game is left out of the timeouts, since the board is not to blame for it. */
  private deliverReports(reports: readonly InputReport[]): void {
    const { clock, onReports } = this.options;
    const startMs = clock.nowMs();
    onReports(reports);
    const busyMs = clock.nowMs() - startMs;
    this.reportAtMs += busyMs;
    this.echoAtMs += busyMs;
    this.executedAtMs += busyMs;
  }

  private checkTimeouts(nowMs: number): void {
    if (this.window.isEmpty) this.executedAtMs = nowMs;
    if (nowMs - this.echoAtMs >= ECHO_TIMEOUT_MS) this.end('it has stopped answering');
    else if (nowMs - this.executedAtMs >= PICTURE_TIMEOUT_MS)
      this.end('pictures do not get through');
  }

  /** Returns the message if it is an input report of this session. */
  private handleMessage(message: BoardMessage, nowMs: number): InputReport | undefined {
    if (this.isOver || message.kind === 'version-mismatch') return undefined;
    if (message.session !== this.id) {
      if (this.lastReport !== undefined) this.end('it was reset');
      return undefined;
    }
    if (message.kind !== 'identity') this.handleProgress(message, nowMs);
    if (message.kind !== 'report') return undefined;
    this.handleReport(message, nowMs);
    return message;
  }

  private handleProgress(progress: Progress, nowMs: number): void {
    const { hasEchoed, hasExecuted, hasLost } = this.window.acknowledge(progress);
    if (hasEchoed) this.echoAtMs = nowMs;
    if (hasExecuted) this.executedAtMs = nowMs;
    if (hasExecuted && this.board.line.baud === this.options.pinnedBaud)
      this.pinnedTriesLeft = Infinity;
    if (!hasLost) return;
    this.options.stats.resyncs++;
    this.rate.countError();
  }

  private handleReport(report: InputReport, nowMs: number): void {
    const { line, identity } = this.board;
    const last = this.lastReport ?? report;
    this.options.stats.overruns += (report.overruns - last.overruns) & COUNTER_MASK;
    if (nowMs - this.reportAtMs >= LATE_REPORT_MS || line.damagedPackets > this.damagedPackets) {
      this.rate.countError();
    }
    this.rate.countTick();
    this.damagedPackets = line.damagedPackets;
    this.reportAtMs = nowMs;
    this.lastReport = report;
    this.changeBaud(identity.bauds[report.rateIndex] ?? BASE_BAUD);
  }

  private checkRate(nowMs: number): void {
    const { line } = this.board;
    const isSilent = nowMs - this.reportAtMs >= BASE_RATE_TIMEOUT_MS;
    if (isSilent && line.baud !== BASE_BAUD && !this.isChangingBaud) {
      this.rateFailed();
      this.changeBaud(BASE_BAUD);
    }
    if (this.pinnedTriesLeft > 0) return;
    const problem = `the link does not work at ${this.options.pinnedBaud} baud`;
    throw new PortError(line.path, problem, `${problem}; choose a lower rate, or leave out --baud`);
  }

  private rateFailed(): void {
    this.rate.fallBack();
    if (this.options.pinnedBaud !== undefined) this.pinnedTriesLeft--;
  }

  private changeBaud(baud: number): void {
    const { line } = this.board;
    if (baud === line.baud || this.isChangingBaud) return;
    this.isChangingBaud = true;
    void line.setBaud(baud).then((isSet) => {
      this.isChangingBaud = false;
      this.options.stats.baud = line.baud;
      if (!isSet) this.rateFailed();
      line.sendDelimiter();
      this.heartbeatDueMs = 0;
      this.service();
    });
  }

  private send(nowMs: number): void {
    const { line, identity } = this.board;
    const isHeartbeatDue = nowMs >= this.heartbeatDueMs;
    if (this.isChangingBaud) return;
    if (this.lastReport === undefined) {
      if (isHeartbeatDue) this.sendAsHeartbeat(startMessage(this.id, this.options.panel), nowMs);
      return;
    }

    const rateIndex = identity.bauds.indexOf(this.rate.wantedBaud);
    const write = (stamp: number): Uint8Array => heartbeatMessage(stamp, this.outputs, rateIndex);
    const heartbeat = write(0).join();
    if (isHeartbeatDue || heartbeat !== this.lastHeartbeat) {
      this.lastHeartbeat = heartbeat;
      this.sendAsHeartbeat(this.window.stamped(write), nowMs);
    }

    // No pictures while a rate change is pending: a packet in flight during it would be lost.
    while (line.baud === this.rate.wantedBaud && this.lineFreeAtMs - nowMs <= MAX_QUEUED_MS) {
      const message = this.pictures.takeMessage(line.baud);
      if (message === undefined) break;
      this.transmit(message, nowMs);
    }
  }

  private sendAsHeartbeat(message: Uint8Array, nowMs: number): void {
    this.heartbeatDueMs = nowMs + HEARTBEAT_MS;
    this.transmit(message, nowMs);
  }

  private transmit(message: Uint8Array, nowMs: number): void {
    const { line } = this.board;
    const durationMs = (line.send(message) * BITS_PER_UART_BYTE * 1000) / line.baud;
    this.lineFreeAtMs = Math.max(this.lineFreeAtMs, nowMs) + durationMs;
  }
}
