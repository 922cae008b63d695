import { BITS_PER_UART_BYTE } from '../protocol/framing.js';

/** Two UARTs can communicate while their baud rates differ by no more than about this fraction. */
const BAUD_TOLERANCE = 0.035;

export type Direction = 'to board' | 'to host';

/** Fault injection: returns the bytes that arrive in place of one that was sent. */
export type Tamper = (byte: number, direction: Direction) => readonly number[];

interface Arrival {
  readonly byte: number;
  readonly atUs: number;
  readonly baud: number;
}

/** A USB serial adapter and its wires. Each byte takes ten bit times, in each direction. */
export class Cable {
  hostBaud = 0;
  tamper: Tamper = (byte) => [byte];
  /** How many bytes the host has sent in total. */
  bytesFromHost = 0;
  private toBoard: Arrival[] = [];
  private toHost: Arrival[] = [];
  private lineFreeAtUs = 0;

  /** `batchMs` says how often the adapter passes bytes up to the host, at a given rate. */
  constructor(public batchMs: (baud: number) => number) {}

  get nextArrivalUs(): number {
    return this.toBoard[0]?.atUs ?? Number.POSITIVE_INFINITY;
  }

  sendToBoard(bytes: Uint8Array, nowUs: number): void {
    const baud = this.hostBaud;
    this.bytesFromHost += bytes.length;
    // A write waits for the next USB frame.
    let atUs = Math.max(this.lineFreeAtUs, nowUs + 1000);
    for (const sent of bytes) {
      for (const byte of this.tamper(sent, 'to board')) {
        atUs += (BITS_PER_UART_BYTE * 1e6) / baud;
        this.toBoard.push({ byte, atUs, baud });
      }
    }
    this.lineFreeAtUs = atUs;
  }

  /**
   * Removes the byte that is due at `nextArrivalUs`, and returns it as a UART at this rate reads
   * it.
   */
  takeAtBoard(boardBaud: number): number {
    const { byte, baud } = this.toBoard.shift() as Arrival;
    return asReceived(byte, baud, boardBaud);
  }

  sendToHost(sent: number, baud: number, endUs: number): void {
    const batchUs = this.batchMs(this.hostBaud) * 1000;
    const atUs = Math.ceil(endUs / batchUs) * batchUs;
    for (const byte of this.tamper(sent, 'to host')) {
      this.toHost.push({ byte: asReceived(byte, baud, this.hostBaud), atUs, baud });
    }
  }

  takeAtHost(nowUs: number): Uint8Array {
    const firstLate = this.toHost.findIndex(({ atUs }) => atUs > nowUs);
    const due = this.toHost.splice(0, firstLate < 0 ? this.toHost.length : firstLate);
    return Uint8Array.from(due, ({ byte }) => byte);
  }

  discard(): void {
    this.toBoard = [];
    this.toHost = [];
    this.lineFreeAtUs = 0;
  }
}

/**
 * At the wrong baud rate a byte arrives as garbage. Any garbage will do, if it is deterministic.
 */
function asReceived(byte: number, senderBaud: number, receiverBaud: number): number {
  return Math.abs(senderBaud / receiverBaud - 1) <= BAUD_TOLERANCE
    ? byte
    : ((byte * 73) >> 2) & 0xf8;
}
