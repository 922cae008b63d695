export type Sign = -1 | 1;

/** More taps than this between samples are a paused clock, not a quick player. */
const MAX_WAITING_TAPS = 3;
/** Half travel, which is about where games take the stick as deflected. */
const DEFLECTED = 0.5;

/**
 * One stick axis, from -1 to 1, worked by any number of keys and analogue sticks at once.
 * Every tap and flick reaches a sample, however brief it was.
 */
export class AxisMixer {
  /** In the order they went down. */
  private readonly keys = new Map<string, Sign>();
  private readonly analogues = new Map<string, number>();
  private readonly waitingTaps: Sign[] = [];
  private lastKeyValue = 0;
  private lastAnalogueValue = 0;
  private analoguePeak = 0;

  /** Where the axis is now. */
  get position(): number {
    return furthest([this.newestKey(), ...this.analogues.values()]);
  }

  setKey(source: string, sign: Sign, isDown: boolean): void {
    if (!isDown) this.keys.delete(source);
    if (!isDown || this.keys.has(source)) return;
    if (sign !== this.newestKey() && this.waitingTaps.length < MAX_WAITING_TAPS) {
      this.waitingTaps.push(sign);
    }
    this.keys.set(source, sign);
  }

  setAnalogue(source: string, value: number): void {
    this.analogues.set(source, value);
    this.analoguePeak = furthest([this.analoguePeak, value]);
  }

  releaseAll(): void {
    this.keys.clear();
    this.analogues.clear();
  }

  forgetTaps(): void {
    this.waitingTaps.length = 0;
    this.lastKeyValue = this.analoguePeak = 0;
  }

  sample(): number {
    return furthest([this.sampleKeys(), this.sampleAnalogues()]);
  }

  /** Like a real stick, it passes through the centre between two deflections, so games see both. */
  private sampleKeys(): number {
    const held = this.newestKey();
    if (this.lastKeyValue === 0) this.lastKeyValue = this.waitingTaps.shift() ?? held;
    else if (this.waitingTaps.length > 0 || held !== this.lastKeyValue) this.lastKeyValue = 0;
    return this.lastKeyValue;
  }

  private sampleAnalogues(): number {
    const now = furthest([...this.analogues.values()]);
    const isMissedFlick =
      Math.abs(this.analoguePeak) >= DEFLECTED &&
      Math.abs(now) < DEFLECTED &&
      Math.abs(this.lastAnalogueValue) < DEFLECTED;
    this.lastAnalogueValue = isMissedFlick ? this.analoguePeak : now;
    this.analoguePeak = 0;
    return this.lastAnalogueValue;
  }

  /** Of two opposite keys the later wins, so that rolling from one to the other never stalls. */
  private newestKey(): number {
    return [...this.keys.values()].at(-1) ?? 0;
  }
}

function furthest(values: readonly number[]): number {
  return values.reduce((best, value) => (Math.abs(value) > Math.abs(best) ? value : best), 0);
}
