// Narrows down which shapes a place may have, a pixel at a time, so that a font of 400 glyphs is
// searched about as fast as one of 100.

import { LCD_PIXELS, LCD_SIZE } from '../../hal/constants.js';

/** So few are as quickly tried one by one. */
const FEW_ANCHORS = 3;
/** Only pixels within this offset of an anchor, about eight rows, are tested. */
const REACH = 8 * LCD_SIZE;

/** A pixel of a shape, whose probes are pairs of an offset and 1 for ink or 0. */
interface Probed {
  readonly shape: { readonly probes: Int32Array };
  readonly x: number;
  readonly y: number;
}

interface Fork<Anchor extends Probed> {
  /** From the anchor to the pixel to test, on the LCD. */
  readonly offset: number;
  readonly ifInk: Sieve<Anchor>;
  readonly ifBlank: Sieve<Anchor>;
}

/** A decision tree. Each branch grows when a picture first leads to it. */
export class Sieve<Anchor extends Probed> {
  private fork: Fork<Anchor> | null | undefined = undefined;

  constructor(private readonly anchors: readonly Anchor[]) {}

  /** Those anchors that the pixel at this index may yet be. */
  sift(colours: Uint16Array, at: number, scale: number): readonly Anchor[] {
    for (let sieve: Sieve<Anchor> = this; ; ) {
      if (sieve.fork === undefined) sieve.fork = forkOf(sieve.anchors);
      const { fork } = sieve;
      if (fork === null) return sieve.anchors;
      const pixel = at + fork.offset * scale;
      const isInk = pixel >= 0 && pixel < LCD_PIXELS && colours[pixel] === colours[at];
      sieve = isInk ? fork.ifInk : fork.ifBlank;
    }
  }
}

/** At the pixel that tells the most pairs of them apart. */
function forkOf<Anchor extends Probed>(anchors: readonly Anchor[]): Fork<Anchor> | null {
  if (anchors.length <= FEW_ANCHORS) return null;
  const counts = new Uint16Array(2 * 2 * REACH);
  let best = 0;
  let mostPairs = 0;
  for (const { shape, x, y } of anchors) {
    const { probes } = shape;
    for (let at = 0; at < probes.length; at += 2) {
      const offset = (probes[at] as number) - y * LCD_SIZE - x;
      if (Math.abs(offset) >= REACH) continue;
      const blanksAt = 2 * (REACH + offset);
      (counts[blanksAt + (probes[at + 1] as number)] as number)++;
      const pairs = (counts[blanksAt] as number) * (counts[blanksAt + 1] as number);
      if (pairs <= mostPairs) continue;
      best = offset;
      mostPairs = pairs;
    }
  }
  if (mostPairs === 0) return null;
  const allowing = (ink: number): Sieve<Anchor> =>
    new Sieve(anchors.filter((anchor) => allows(anchor, best, ink)));
  return { offset: best, ifInk: allowing(1), ifBlank: allowing(0) };
}

function allows({ shape: { probes }, x, y }: Probed, offset: number, ink: number): boolean {
  const wanted = offset + y * LCD_SIZE + x;
  for (let at = 0; at < probes.length; at += 2) {
    if (probes[at] === wanted) return probes[at + 1] === ink;
  }
  return true;
}
