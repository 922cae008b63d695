import type { PaletteFrame } from '../../../hal/frame.js';
import { FRAMING_BYTES, MAX_MESSAGE_BYTES } from '../framing.js';
import { type Capabilities, PICTURE_HEADER_BYTES } from '../messages.js';
import { PictureEncoder } from './encoder.js';

/** The size on the wire, with headers and framing, of a picture that was split into these parts. */
export function wireBytes(parts: readonly Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length + PICTURE_HEADER_BYTES + FRAMING_BYTES, 0);
}

/** Returns a function that encodes successive pictures and gives each one's size on the wire. */
export function createWireSizeMeter(capabilities: Capabilities): (frame: PaletteFrame) => number {
  const encoder = new PictureEncoder(capabilities);
  return (frame) => {
    const operations = encoder.encode(frame);
    if (operations.byteLength === 0) return 0;
    return wireBytes(operations.split(MAX_MESSAGE_BYTES - PICTURE_HEADER_BYTES));
  };
}
