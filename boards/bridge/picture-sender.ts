import type { PaletteFrame } from '../../hal/frame.js';
import { BITS_PER_UART_BYTE, MAX_MESSAGE_BYTES } from '../protocol/framing.js';
import { type Capabilities, PICTURE_HEADER_BYTES } from '../protocol/messages.js';
import { PictureEncoder } from '../protocol/picture/encoder.js';
import { wireBytes } from '../protocol/picture/meter.js';
import { MAX_OPERATION_BYTES } from '../protocol/picture/operations.js';
import type { LinkStats } from './link-stats.js';
import type { SendWindow } from './send-window.js';

/** Two can be on the LCD already, with word of it still on the way. More would be a queue. */
const MAX_UNCONFIRMED_PICTURES = 3;
/** Even on a slow link, a heartbeat waits no longer than this behind a packet. */
const MAX_PACKET_MS = 40;

/** A picture that differs from the one before, numbered from 1. */
export interface NumberedFrame extends PaletteFrame {
  readonly number: number;
}

/** Holds the newest picture, and encodes it only when the link is ready to take it. */
export class PictureSender {
  private readonly encoder: PictureEncoder;
  private waiting: NumberedFrame | undefined;
  private unconfirmed = 0;

  constructor(
    capabilities: Capabilities,
    private readonly window: SendWindow,
    private readonly stats: LinkStats,
  ) {
    this.encoder = new PictureEncoder(capabilities);
  }

  get isDrained(): boolean {
    return this.waiting === undefined && this.window.isEmpty;
  }

  /** True if it takes the place of a picture that was never sent. */
  offer(frame: NumberedFrame): boolean {
    const isDrop = this.waiting !== undefined;
    this.waiting = frame;
    return isDrop;
  }

  /** The next message to send, if there is one and the board has room for it. */
  takeMessage(baud: number): Uint8Array | undefined {
    const { waiting, window } = this;
    if (waiting && !window.hasUnsentParts && this.unconfirmed < MAX_UNCONFIRMED_PICTURES) {
      this.waiting = undefined;
      this.encode(waiting, baud);
    }
    return window.takePictureMessage();
  }

  private encode(frame: NumberedFrame, baud: number): void {
    const messageBytes = Math.min(
      (baud * MAX_PACKET_MS) / BITS_PER_UART_BYTE / 1000,
      MAX_MESSAGE_BYTES,
    );
    const operations = this.encoder.encode(frame);
    // What the board has may already be this picture. It is told so, to keep the count in order.
    if (operations.byteLength === 0) operations.show();
    const parts = operations.split(
      Math.max(messageBytes - PICTURE_HEADER_BYTES, MAX_OPERATION_BYTES),
    );
    const bytes = wireBytes(parts);
    const { number } = frame;
    this.unconfirmed++;
    this.window.add(parts, () => {
      this.unconfirmed--;
      this.stats.countShown(number, bytes);
    });
  }
}
