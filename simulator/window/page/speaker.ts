import { TICK_MS } from '../../../hal/constants.js';

/** A square wave is loud. */
const VOLUME = 0.05;
/** Switching the wave on or off at once would click. */
const FADE_SECONDS = 0.003;
/** Longer than a late tick, so that a held note has no gaps. */
const SUSTAIN_SECONDS = (3 * TICK_MS) / 1000;

/** The buzzer. A note dies away unless each tick renews it, so no stalled game can drone on. */
export class Speaker {
  private readonly audio = new AudioContext();
  private readonly wave = new OscillatorNode(this.audio, { type: 'square' });
  private readonly level = new GainNode(this.audio, { gain: 0 });

  constructor() {
    this.wave.connect(this.level).connect(this.audio.destination);
    this.wave.start();
    // Browsers keep a page silent until it has been touched.
    for (const gesture of ['keydown', 'pointerdown', 'pointerup']) {
      addEventListener(gesture, () => void this.audio.resume(), { capture: true });
    }
  }

  /** 0 is silence. In slow motion, a `speed` below 1, the next tick is longer in coming. */
  play(hz: number, speed = 1): void {
    // A suspended context has a stopped clock, and would sound every note at once on waking.
    if (this.audio.state !== 'running') return;
    const now = this.audio.currentTime;
    this.level.gain.cancelScheduledValues(now);
    this.level.gain.setTargetAtTime(hz > 0 ? VOLUME : 0, now, FADE_SECONDS);
    if (hz === 0) return;
    this.wave.frequency.setValueAtTime(hz, now);
    this.level.gain.setTargetAtTime(0, now + SUSTAIN_SECONDS / Math.min(speed, 1), FADE_SECONDS);
  }
}
