// Keeps the taps that are made while the hero is busy, and gives them to it one at a time.

/** A burst of this many is kept whole, however quick it is. */
const MAX_WAITING = 6;
/** Long enough for the last of six hops. An older tap would come as a surprise. */
const MAX_WAIT_TICKS = 32;
/** The hero may have other things to do first, such as to pick something up. */
const MAX_TURNS = 4;

export interface Tap {
  /** The keys of the way that the stick went, or of where it was when the button went down. */
  readonly stickKeys: readonly string[];
  readonly buttonKey?: string;
  /** It is one of a run of presses, as in a fight. */
  readonly isRepeat?: boolean;
}

export class TapQueue {
  private waiting: { readonly tap: Tap; readonly madeAt: number; turns: number }[] = [];
  private ticks = 0;
  /** The keys that the hero asked about on this tick. */
  private readonly asked = new Set<string>();

  get next(): Tap | undefined {
    return this.waiting[0]?.tap;
  }

  add(tap: Tap): void {
    if (this.waiting.length < MAX_WAITING) this.waiting.push({ tap, madeAt: this.ticks, turns: 0 });
  }

  drop(isUnwanted: (tap: Tap) => boolean): void {
    if (this.next) this.waiting = this.waiting.filter(({ tap }) => !isUnwanted(tap));
  }

  /** Whether the next tap has this key. Only the hero's asking uses a tap up. */
  isKeyDown(key: string, isHero: boolean): boolean {
    const { next } = this;
    if (next === undefined) return false;
    if (isHero) this.asked.add(key);
    return key === '_' || key === next.buttonKey || next.stickKeys.includes(key);
  }

  /** Call it between ticks. Gives the key of a button that had its turn, but was not asked about. */
  advance(): string | undefined {
    const { asked, waiting } = this;
    const [first] = waiting;
    let missedKey: string | undefined;
    if (first && asked.size > 0) {
      const { stickKeys, buttonKey = '_' } = first.tap;
      const isSeen = asked.has(buttonKey) || asked.has('_');
      if (isSeen || stickKeys.some((key) => asked.has(key)) || ++first.turns === MAX_TURNS) {
        waiting.shift();
        if (!isSeen) missedKey = first.tap.buttonKey;
      }
      asked.clear();
    }
    this.ticks++;
    while (waiting[0] && this.ticks - waiting[0].madeAt > MAX_WAIT_TICKS) waiting.shift();
    return missedKey;
  }
}
