import { FRAMING_BYTES } from '../protocol/framing.js';
import {
  COUNTER_MASK,
  PICTURE_HEADER_BYTES,
  type Progress,
  pictureMessage,
} from '../protocol/messages.js';

/**
 * Buffer space kept free for heartbeats, which are sent even when the window is full. It is enough
 * for one a tick until a silent board times out.
 */
const HEARTBEAT_RESERVE_BYTES = 180;
/** Well under half the range of the one-byte stamp, so that an echoed stamp is never ambiguous. */
const MAX_PACKETS_IN_FLIGHT = 100;

interface Packet {
  readonly stamp: number;
  readonly bytes: number;
}

interface Part {
  readonly operations: Uint8Array;
  readonly onExecuted: (() => void) | undefined;
  lastSentAs?: Packet;
}

/**
 * Flow control and retransmission (go-back-N). It delivers the parts of each picture once and in
 * order, with no more bytes in flight than the board's receive buffer holds.
 *
 * Every packet has a stamp, which the board echoes once it has processed the packet. A serial line
 * never reorders, so an echo shows that every earlier packet was either processed or lost. No
 * timeout is needed, and late acknowledgements only slow the link.
 */
export class SendWindow {
  private stamp = 0;
  private readonly inFlight: Packet[] = [];
  private bytesInFlight = 0;
  /** The parts that the board has not yet acknowledged, oldest first. */
  private readonly parts: Part[] = [];
  private firstSequence = 0;
  private sentParts = 0;

  constructor(private readonly bufferBytes: number) {}

  get hasUnsentParts(): boolean {
    return this.sentParts < this.parts.length;
  }

  get isEmpty(): boolean {
    return this.parts.length === 0;
  }

  /** Queues a picture's parts. `onExecuted` is called when the board has executed the last. */
  add(parts: readonly Uint8Array[], onExecuted: () => void): void {
    for (const operations of parts) {
      this.parts.push({
        operations,
        onExecuted: operations === parts.at(-1) ? onExecuted : undefined,
      });
    }
  }

  /** The next part as a message, if there is one and the board has room for it. */
  takePictureMessage(): Uint8Array | undefined {
    const part = this.parts[this.sentParts];
    if (part === undefined || this.inFlight.length >= MAX_PACKETS_IN_FLIGHT) return undefined;
    const bytes = FRAMING_BYTES + PICTURE_HEADER_BYTES + part.operations.length;
    if (this.bytesInFlight + bytes > this.bufferBytes - HEARTBEAT_RESERVE_BYTES) return undefined;
    const sequence = (this.firstSequence + this.sentParts++) & COUNTER_MASK;
    const message = this.stamped((stamp) => pictureMessage(stamp, sequence, part.operations));
    part.lastSentAs = this.inFlight.at(-1);
    return message;
  }

  /** Builds a message with the next stamp, and counts it as in flight. */
  stamped(write: (stamp: number) => Uint8Array): Uint8Array {
    this.stamp = (this.stamp + 1) & COUNTER_MASK;
    const message = write(this.stamp);
    const bytes = message.length + FRAMING_BYTES;
    this.inFlight.push({ stamp: this.stamp, bytes });
    this.bytesInFlight += bytes;
    return message;
  }

  /**
   * Applies a Report's or an Ack's progress fields. After a loss, it rewinds to resend from there.
   */
  acknowledge({ stamp, nextSequence }: Progress): {
    hasEchoed: boolean;
    hasExecuted: boolean;
    hasLost: boolean;
  } {
    const echoed = this.inFlight.splice(0, 1 + this.inFlight.findIndex((p) => p.stamp === stamp));
    for (const { bytes } of echoed) this.bytesInFlight -= bytes;

    const reportedCount = (nextSequence - this.firstSequence) & COUNTER_MASK;
    const executed = this.parts.splice(
      0,
      this.parts[reportedCount - 1]?.lastSentAs ? reportedCount : 0,
    );
    this.firstSequence = (this.firstSequence + executed.length) & COUNTER_MASK;
    this.sentParts = Math.max(this.sentParts - executed.length, 0);
    for (const { onExecuted } of executed) onExecuted?.();

    // The board has echoed this part's stamp or a later one without executing it. So the part was
    // lost, and the board ignored all those after it.
    const oldest = this.parts[0]?.lastSentAs;
    const hasLost = this.sentParts > 0 && oldest !== undefined && !this.inFlight.includes(oldest);
    if (hasLost) this.sentParts = 0;
    return { hasEchoed: echoed.length > 0, hasExecuted: executed.length > 0, hasLost };
  }
}
