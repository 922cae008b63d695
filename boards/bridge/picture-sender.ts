import type { PaletteFrame } from '../../hal/frame.js';
import { BITS_PER_UART_BYTE, MAX_MESSAGE_BYTES } from '../protocol/framing.js';
import { type Capabilities, PICTURE_HEADER_BYTES } from '../protocol/messages.js';
import { PictureEncoder } from '../protocol/picture/encoder.js';
import { wireBytes } from '../protocol/picture/meter.js';
import { MAX_OPERATION_BYTES } from '../protocol/picture/operations.js';
import type { LinkStats } from './link-stats.js';
import type { SendWindow } from './send-window.js';

/**
 * Two pictures can be on the LCD with their acknowledgements still in transit. Allowing more than
 * one beyond those would only queue pictures and add latency.
 */
const MAX_UNACKNOWLEDGED_PICTURES = 3;
/** Even on a slow link, a heartbeat waits no longer than this behind a packet. */
const MAX_PACKET_MS = 40;

/** A picture that differs from the one before, numbered from 1. */
export interface NumberedFrame extends PaletteFrame {
  readonly number: number;
}

/** Holds the newest picture, and encodes it only when the link is ready to take it. */
export class PictureSender {
  private readonly encoder: PictureEncoder;
  private pendingFrame: NumberedFrame | undefined;
  private unacknowledgedPictures = 0;

  constructor(
    capabilities: Capabilities,
    private readonly window: SendWindow,
    private readonly stats: LinkStats,
  ) {
    this.encoder = new PictureEncoder(capabilities);
  }

  get isDrained(): boolean {
    return this.pendingFrame === undefined && this.window.isEmpty;
  }

  /** Makes this the next picture to send. True if that drops one that was never sent. */
  offer(frame: NumberedFrame): boolean {
    const isDrop = this.pendingFrame !== undefined;
    this.pendingFrame = frame;
    return isDrop;
  }

  /** The next message to send, if there is one and the board has room for it. */
  takeMessage(baud: number): Uint8Array | undefined {
    const { pendingFrame, window } = this;
    if (
      pendingFrame &&
      !window.hasUnsentParts &&
      this.unacknowledgedPictures < MAX_UNACKNOWLEDGED_PICTURES
    ) {
      this.pendingFrame = undefined;
      this.encode(pendingFrame, baud);
    }
    return window.takePictureMessage();
  }

  private encode(frame: NumberedFrame, baud: number): void {
    const messageBytes = Math.min(
      (baud * MAX_PACKET_MS) / BITS_PER_UART_BYTE / 1000,
      MAX_MESSAGE_BYTES,
    );
    const operations = this.encoder.encode(frame);
    // The board may already show this picture. A bare Show still gets it acknowledged and counted.
    if (operations.byteLength === 0) operations.show();
    const parts = operations.split(
      Math.max(messageBytes - PICTURE_HEADER_BYTES, MAX_OPERATION_BYTES),
    );
    const bytes = wireBytes(parts);
    const { number } = frame;
    this.unacknowledgedPictures++;
    this.window.add(parts, () => {
      this.unacknowledgedPictures--;
      this.stats.countShown(number, bytes);
    });
  }
}
