// What other codings of the same pictures would take, and the most that a board could show.

import { deflateRawSync } from 'node:zlib';
import { MAX_QUEUED_MS } from '../../../boards/bridge/session.js';
import { BITS_PER_UART_BYTE } from '../../../boards/protocol/framing.js';
import { LCD_PIXELS, LCD_SIZE, TICK_MS } from '../../../hal/constants.js';
import { frameColours, type PaletteFrame } from '../../../hal/frame.js';

const TILE_PX = 8;
/** Its number, and then its pixels. */
const TILE_BYTES = 1 + 2 * TILE_PX * TILE_PX;
const BLANK: PaletteFrame = { pixels: new Uint8Array(LCD_PIXELS), palette: new Uint16Array(16) };

/** A picture for each tick. One that is the same as the last is the same object. */
export type Film = readonly PaletteFrame[];

export interface Outcome {
  readonly frames: number;
  /** What each frame that was shown took. */
  readonly bytes: readonly number[];
}

type Coding = (frame: PaletteFrame, last: PaletteFrame) => number;

/** None of them pays for framing, and those with slots get their palette for nothing. */
export const BASELINES: Readonly<Record<string, Coding>> = {
  'Dirty 8×8 tiles': (frame, last) => {
    const tileOf = (at: number): number =>
      Math.floor(at / LCD_SIZE / TILE_PX) * LCD_SIZE + Math.floor((at % LCD_SIZE) / TILE_PX);
    return new Set(changedPixels(frame, last).map(tileOf)).size * TILE_BYTES;
  },
  'Deflate of the XOR': ({ pixels }, last) =>
    deflateRawSync(
      pixels.map((slot, at) => slot ^ (last.pixels[at] as number)),
      { level: 9 },
    ).length,
  'Deflate with a dictionary': ({ pixels }, last) =>
    deflateRawSync(pixels, { level: 9, dictionary: last.pixels }).length,
};

export const lineMs = (bytes: number, baud: number): number =>
  (bytes * BITS_PER_UART_BYTE * 1000) / baud;

/** Where the colour on the panel changes. */
export function changedPixels(frame: PaletteFrame, last: PaletteFrame): number[] {
  const [now, before] = [frameColours(frame), frameColours(last)];
  const changed: number[] = [];
  for (let at = 0; at < LCD_PIXELS; at++) if (now[at] !== before[at]) changed.push(at);
  return changed;
}

/**
 * Sends the newest picture whenever the link is nearly free, as the bridge does, and drops those that a
 * newer one overtakes. The first is on the LCD before the first tick.
 */
export function pace(
  film: Film,
  send: (frame: PaletteFrame, last: PaletteFrame) => { bytes: number; busyMs: number },
): Outcome {
  const changes = film.flatMap((frame, tick) =>
    frame === film[tick - 1] ? [] : [{ frame, atMs: tick * TICK_MS }],
  );
  const bytes: number[] = [];
  let [last, freeAtMs] = [BLANK, 0];
  for (const [index, { frame, atMs }] of changes.entries()) {
    if (freeAtMs - MAX_QUEUED_MS >= (changes[index + 1]?.atMs ?? Number.POSITIVE_INFINITY))
      continue;
    const sent = send(frame, last);
    bytes.push(sent.bytes);
    last = frame;
    if (index > 0) freeAtMs = Math.max(freeAtMs, atMs) + sent.busyMs;
  }
  return { frames: changes.length, bytes };
}
