const TWO_TO_THE_32 = 0x1_0000_0000;

/** 2^32 divided by the golden ratio. Being odd, it visits every 32-bit value before repeating. */
const COUNTER_STEP = 0x9e3779b9;

/**
 * Random numbers that depend on the seed alone. It uses 32-bit integer steps, so the sequence is
 * the same in every JavaScript engine and in every version of the kit.
 */
export class Random {
  private counter: number;

  /** Pass `hal.seed`. */
  constructor(seed: number) {
    if (!Number.isInteger(seed)) {
      throw new RangeError(`Random needs a whole seed, such as hal.seed, not ${seed}`);
    }
    this.counter = scramble(seed);
  }

  /** A whole number from `min` to `max`, both included, each equally likely. */
  int(min: number, max: number): number {
    const count = max - min + 1;
    if (!Number.isInteger(min) || !Number.isInteger(max) || count < 1 || count > TWO_TO_THE_32) {
      throw new RangeError(`int() takes whole numbers, the smaller first, not ${min} and ${max}`);
    }
    // Values past the last whole multiple of `count` would favour the low results.
    const fairLimit = TWO_TO_THE_32 - (TWO_TO_THE_32 % count);
    let value = this.nextUint32();
    while (value >= fairLimit) value = this.nextUint32();
    return min + (value % count);
  }

  /** A number from 0 up to, but never reaching, 1. */
  fraction(): number {
    return this.nextUint32() / TWO_TO_THE_32;
  }

  private nextUint32(): number {
    this.counter = (this.counter + COUNTER_STEP) | 0;
    return scramble(this.counter) >>> 0;
  }
}

/** A one-to-one mix in which every input bit affects every output bit (MurmurHash3's constants). */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** One of the items, each as likely as the next. */
export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.int(0, items.length - 1)] as Item;
}
