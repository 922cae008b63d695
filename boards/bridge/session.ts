import { TICK_MS } from '../../hal/constants.js';
import { BITS_PER_UART_BYTE } from '../protocol/framing.js';
import {
  BASE_BAUD,
  type BoardMessage,
  COUNTER_MASK,
  heartbeatMessage,
  type InputReport,
  type Outputs,
  type Panel,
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
const SILENCE_TO_BASE_RATE_MS = 200;
const SILENCE_TO_LOST_MS = 800;
/** Heartbeats can get through a line that ruins every longer packet. */
const STUCK_TO_LOST_MS = 3000;
/** Batching by 30 ms leaves gaps of up to 80. */
const LATE_REPORT_MS = 2 * TICK_MS;
/** The system is given only this much to send ahead, so that the newest picture is never far back. */
export const LEAD_MS = 20;
const TRIES_AT_A_PINNED_RATE = 3;

const DARK_AND_SILENT: Outputs = { led: { red: false, green: false, blue: false }, toneHz: 0 };

export interface LinkSessionOptions {
  readonly clock: Clock;
  readonly stats: LinkStats;
  readonly panel: Panel;
  readonly pinnedBaud: number | undefined;
  /** All that arrived together. */
  readonly onReports: (reports: readonly InputReport[]) => void;
}

/** One unbroken spell with a board: its heartbeat, its baud rate and the pace of its pictures. */
export class LinkSession {
  /** Gives why the board was lost, or nothing after `stop`. Rejects with what `onReports` threw. */
  readonly ended: Promise<string | undefined>;
  private settle: (outcome: Promise<string | undefined>) => void = () => {};
  private isOver = false;
  private cancelTimer: () => void = () => {};

  private readonly id: number;
  private readonly window: SendWindow;
  private readonly pictures: PictureSender;
  private readonly rate: RatePolicy;
  private outputs = DARK_AND_SILENT;
  private lastReport: InputReport | undefined;
  private lastHeartbeat = '';
  private damagedPackets = 0;
  private isChangingBaud = false;
  private pinnedTriesLeft = TRIES_AT_A_PINNED_RATE;

  private heartbeatDueMs = 0;
  private lineFreeAtMs = 0;
  private reportAtMs: number;
  private echoAtMs: number;
  private obeyedAtMs: number;

  constructor(
    private readonly board: FoundBoard,
    private readonly options: LinkSessionOptions,
  ) {
    const { identity, line } = board;
    // Unlike the board's last session, so that reports left over from that one are told apart.
    this.id = (identity.session % COUNTER_MASK) + 1;
    this.window = new SendWindow(identity.bufferBytes);
    this.pictures = new PictureSender(identity.capabilities, this.window, options.stats);
    this.rate = new RatePolicy(identity.bauds[1], options.pinnedBaud);
    this.reportAtMs = this.echoAtMs = this.obeyedAtMs = options.clock.nowMs();
    this.ended = new Promise((resolve) => {
      this.settle = resolve;
    });
    line.listener = {
      heard: (messages) => this.work(messages),
      closed: () => this.end('its port has gone'),
    };
    this.work();
  }

  /** The board shows the newest picture, and is at the rate that it should be. */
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
    this.work();
  }

  fail(error: unknown): void {
    if (!this.isOver) this.end(Promise.reject(error));
  }

  private end(outcome: string | undefined | Promise<never>): void {
    this.isOver = true;
    this.cancelTimer();
    this.settle(Promise.resolve(outcome));
  }

  /** Every event comes through here, and leaves a timer set for the next. */
  private work(messages: readonly BoardMessage[] = []): void {
    if (this.isOver) return;
    const { clock } = this.options;
    try {
      // First, so that what piled up while this process was stopped is not played at once.
      this.checkForLoss(clock.nowMs());
      const reports = messages.flatMap((message) => this.take(message, clock.nowMs()) ?? []);
      if (reports.length > 0) this.handOver(reports);
      if (this.isOver) return;
      const nowMs = clock.nowMs();
      this.checkRate(nowMs);
      this.send(nowMs);
      const lineWakeMs = this.lineFreeAtMs - LEAD_MS;
      const wakeMs = Math.min(this.heartbeatDueMs, lineWakeMs > nowMs ? lineWakeMs : Infinity);
      this.cancelTimer();
      this.cancelTimer = clock.after(Math.max(wakeMs - nowMs, 1), () => this.work());
    } catch (error) {
      this.end(Promise.reject(error));
    }
  }

  /** The time that the game takes is not held against the board. */
  private handOver(reports: readonly InputReport[]): void {
    const { clock, onReports } = this.options;
    const startMs = clock.nowMs();
    onReports(reports);
    const busyMs = clock.nowMs() - startMs;
    this.reportAtMs += busyMs;
    this.echoAtMs += busyMs;
    this.obeyedAtMs += busyMs;
  }

  private checkForLoss(nowMs: number): void {
    if (this.window.isEmpty) this.obeyedAtMs = nowMs;
    if (nowMs - this.echoAtMs >= SILENCE_TO_LOST_MS) this.end('it has stopped answering');
    else if (nowMs - this.obeyedAtMs >= STUCK_TO_LOST_MS) this.end('pictures do not get through');
  }

  /** Gives the message back if it is a report of this session. */
  private take(message: BoardMessage, nowMs: number): InputReport | undefined {
    if (this.isOver || message.kind === 'stranger') return undefined;
    if (message.session !== this.id) {
      if (this.lastReport !== undefined) this.end('it was reset');
      return undefined;
    }
    if (message.kind !== 'identity') this.takeProgress(message, nowMs);
    if (message.kind !== 'report') return undefined;
    this.takeReport(message, nowMs);
    return message;
  }

  private takeProgress(progress: Progress, nowMs: number): void {
    const { hasEchoed, hasObeyed, hasLost } = this.window.acknowledge(progress);
    if (hasEchoed) this.echoAtMs = nowMs;
    if (hasObeyed) this.obeyedAtMs = nowMs;
    if (hasObeyed && this.board.line.baud === this.options.pinnedBaud)
      this.pinnedTriesLeft = Infinity;
    if (!hasLost) return;
    this.options.stats.resyncs++;
    this.rate.countTrouble();
  }

  private takeReport(report: InputReport, nowMs: number): void {
    const { line, identity } = this.board;
    const last = this.lastReport ?? report;
    this.options.stats.overruns += (report.overruns - last.overruns) & COUNTER_MASK;
    if (nowMs - this.reportAtMs >= LATE_REPORT_MS || line.damagedPackets > this.damagedPackets) {
      this.rate.countTrouble();
    }
    this.rate.countTick();
    this.damagedPackets = line.damagedPackets;
    this.reportAtMs = nowMs;
    this.lastReport = report;
    this.changeBaud(identity.bauds[report.rateIndex] ?? BASE_BAUD);
  }

  private checkRate(nowMs: number): void {
    const { line } = this.board;
    const isSilent = nowMs - this.reportAtMs >= SILENCE_TO_BASE_RATE_MS;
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
      this.work();
    });
  }

  private send(nowMs: number): void {
    const { line, identity } = this.board;
    const isHeartbeatDue = nowMs >= this.heartbeatDueMs;
    if (this.isChangingBaud) return;
    if (this.lastReport === undefined) {
      if (isHeartbeatDue) this.beat(startMessage(this.id, this.options.panel), nowMs);
      return;
    }

    const rateIndex = identity.bauds.indexOf(this.rate.wantedBaud);
    const write = (stamp: number): Uint8Array => heartbeatMessage(stamp, this.outputs, rateIndex);
    const heartbeat = write(0).join();
    if (isHeartbeatDue || heartbeat !== this.lastHeartbeat) {
      this.lastHeartbeat = heartbeat;
      this.beat(this.window.stamped(write), nowMs);
    }

    // A packet that was on its way as the rate changed would be lost.
    while (line.baud === this.rate.wantedBaud && this.lineFreeAtMs - nowMs <= LEAD_MS) {
      const message = this.pictures.takeMessage(line.baud);
      if (message === undefined) break;
      this.transmit(message, nowMs);
    }
  }

  private beat(message: Uint8Array, nowMs: number): void {
    this.heartbeatDueMs = nowMs + HEARTBEAT_MS;
    this.transmit(message, nowMs);
  }

  private transmit(message: Uint8Array, nowMs: number): void {
    const { line } = this.board;
    const durationMs = (line.send(message) * BITS_PER_UART_BYTE * 1000) / line.baud;
    this.lineFreeAtMs = Math.max(this.lineFreeAtMs, nowMs) + durationMs;
  }
}
