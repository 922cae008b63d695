import { Random } from '../../firmware/kit/random.js';
import { crc32Hex } from '../../hal/crc32.js';

/** Random numbers for one case, which do not depend on the cases that ran before it. */
export class Chance extends Random {
  constructor(seed: number, ...caseName: readonly (string | number)[]) {
    super(Number.parseInt(crc32Hex(Buffer.from([seed, ...caseName].join('/'))), 16));
  }

  oneIn(count: number): boolean {
    return this.fraction() * count < 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.int(0, items.length - 1)] as Item;
  }

  /** From 1 to `max`, with each order of magnitude as likely as the next. */
  size(max: number): number {
    return Math.floor((max + 1) ** this.fraction());
  }
}
