// Narrows down which shapes a place may have, a pixel at a time, so that a font of 400 glyphs is
// searched about as fast as one of 100.

import { LCD_PIXELS, LCD_SIZE } from '../../hal/constants.js';

/** So few are as quickly tried one by one. */
const FEW_ANCHORS = 3;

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
  const votes = new Map<number, { readonly inks: Anchor[]; readonly blanks: Anchor[] }>();
  for (const anchor of anchors) {
    const { probes } = anchor.shape;
    for (let at = 0; at < probes.length; at += 2) {
      const offset = (probes[at] as number) - anchor.y * LCD_SIZE - anchor.x;
      const vote = votes.get(offset) ?? { inks: [], blanks: [] };
      (probes[at + 1] === 1 ? vote.inks : vote.blanks).push(anchor);
      votes.set(offset, vote);
    }
  }
  const [offset, { inks, blanks }] = [...votes].reduce((best, each) =>
    each[1].inks.length * each[1].blanks.length > best[1].inks.length * best[1].blanks.length
      ? each
      : best,
  );
  if (inks.length === 0 || blanks.length === 0) return null;
  const without = (others: readonly Anchor[]): Sieve<Anchor> =>
    new Sieve(anchors.filter((anchor) => !others.includes(anchor)));
  return { offset, ifInk: without(blanks), ifBlank: without(inks) };
}
