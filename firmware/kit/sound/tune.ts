import { TICK_MS } from '../../../hal/constants.js';
import { describeValue } from '../../../hal/wrong-value.js';
import { countUpTo } from '../numbers.js';
import { type Note, readNoteNames, readRtttl } from './notation.js';

/** Time in a tune is counted so that a tick adds its tempo. Whole tempos then never drift. */
export const UNITS_PER_BEAT = 60_000 / TICK_MS;

const DEFAULT_BPM = 120;
const [MIN_BPM, MAX_BPM] = [1, 2400];

interface Step {
  readonly ticks: number;
  readonly hz: number;
}

/** Notes for the buzzer, at a tempo. Like an animation it holds no clock, and never changes. */
export class Tune {
  /** Beats a minute. */
  readonly bpm: number;
  /** @internal */
  readonly lengthUnits: number;
  private readonly notes: readonly Note[];
  /** Where each note ends. */
  private readonly endUnits: readonly number[];
  private steps: readonly Step[] | undefined;

  /**
   * @param text Note names, as in `'C4 E G*2 R/2 Bb/2'`, or an RTTTL ring tone.
   * @param bpm If left out, it is the ring tone's own, or else 120.
   */
  constructor(text: string, bpm?: number) {
    if (typeof text !== 'string') {
      throw new TypeError(`a tune is text, like 'C4 E G*2', not ${describeValue(text)}`);
    }
    const read = text.includes(':') ? readRtttl(text) : readNoteNames(text);
    this.notes = read.notes;
    this.bpm = checkBpm(bpm ?? read.bpm ?? DEFAULT_BPM);
    let units = 0;
    this.endUnits = read.notes.map(({ beats, per }) => {
      units += (beats * UNITS_PER_BEAT) / per;
      return units;
    });
    this.lengthUnits = units;
  }

  /** How many ticks it takes to play through once. */
  get durationTicks(): number {
    return Math.ceil(this.lengthUnits / this.bpm - 0.5);
  }

  /** @internal */
  get cue(): readonly Step[] {
    this.steps ??= Array.from({ length: this.durationTicks }, (_, tick) => ({
      ticks: 1,
      hz: this.hzAt((tick + 0.5) * this.bpm, this.bpm),
    }));
    return this.steps;
  }

  /**
   * The pitch for the tick whose middle is at `units`. A note gives up its last tick if the next
   * has the same pitch, or the two would be heard as one.
   * @internal
   */
  hzAt(units: number, bpm: number, loopFromUnits?: number): number {
    const index = countUpTo(this.endUnits, units);
    const hz = this.notes[index]?.hz ?? 0;
    const isFirstTick = units - bpm < (this.endUnits[index - 1] ?? 0);
    if (isFirstTick || units + bpm < (this.endUnits[index] as number)) return hz;
    const loops = loopFromUnits !== undefined && index === this.notes.length - 1;
    const next = loops ? countUpTo(this.endUnits, loopFromUnits) : index + 1;
    return this.notes[next]?.hz === hz ? 0 : hz;
  }
}

export function checkBpm(bpm: number): number {
  if (bpm >= MIN_BPM && bpm <= MAX_BPM) return bpm;
  const range = `${MIN_BPM} to ${MAX_BPM} beats a minute`;
  throw new RangeError(`a tempo is ${range}, not ${describeValue(bpm)}`);
}
