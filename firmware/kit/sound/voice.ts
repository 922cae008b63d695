// The console has one buzzer and one LED, and a game may have several players that want them.

/** Who is heard: the highest rank, and of those the one that started last. */
export const RANK = { idle: 0, music: 1, effect: 2 } as const;

interface Output<Value> {
  /** In the order in which they started. */
  voices: Voice<Value>[];
  heard: Voice<Value> | undefined;
  /** Counts the calls of `hold`, which is all that is known here of time. */
  turns: number;
}

const OUTPUTS = /* @__PURE__ */ new WeakMap<object, unknown>();

/** One player's use of a device that it may share. A voice that is covered still keeps its time. */
export class Voice<Value> {
  private readonly output: Output<Value>;
  private value: Value;
  private rank = 0;
  private lastTurn = 0;

  /** @param off What the device is left at when no voice wants it. */
  constructor(
    device: object,
    private readonly write: (value: Value) => void,
    private readonly off: Value,
  ) {
    if (!OUTPUTS.has(device)) OUTPUTS.set(device, { voices: [], heard: undefined, turns: 0 });
    this.output = OUTPUTS.get(device) as Output<Value>;
    this.value = off;
  }

  /** Its next `set` counts as the latest start. */
  restart(): void {
    this.output.voices = this.output.voices.filter((voice) => voice !== this);
  }

  set(value: Value, rank: number): void {
    this.value = value;
    this.rank = rank;
    if (this.output.heard === this) this.output.heard = undefined;
    this.hold();
  }

  /** For each tick on which it keeps its value. */
  hold(): void {
    const { output } = this;
    if (output.voices.includes(this)) this.dropAbandoned();
    else output.voices.push(this);
    this.lastTurn = ++output.turns;
    this.passOn();
  }

  release(): void {
    this.dropAbandoned();
    this.restart();
    if (this.output.voices.length > 0) {
      this.passOn();
      return;
    }
    this.output.heard = undefined;
    this.write(this.off);
  }

  /** A player that is no longer updated, as on a screen that was left, must not sound for ever. */
  private dropAbandoned(): void {
    const { output, lastTurn } = this;
    if (output.voices.length > 1)
      output.voices = output.voices.filter((voice) => voice.lastTurn >= lastTurn);
  }

  private passOn(): void {
    const { output } = this;
    let top = output.voices[0] as Voice<Value>;
    for (const voice of output.voices) if (voice.rank >= top.rank) top = voice;
    if (top === output.heard) return;
    output.heard = top;
    top.write(top.value);
  }
}
