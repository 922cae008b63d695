import { TICK_MS } from '../../../hal/constants.js';
import { byId } from './dom.js';
import { PAD_DOWN } from './gamepad.js';

/** A square wave is loud. */
const VOLUME = 0.05;
/** Switching the wave on or off at once would click. */
const FADE_SECONDS = 0.003;
/** Longer than a late tick, so that a held note has no gaps. */
const SUSTAIN_SECONDS = (3 * TICK_MS) / 1000;

interface Circuit {
  readonly audio: AudioContext;
  readonly wave: OscillatorNode;
  readonly level: GainNode;
}

/** The buzzer. A note dies away unless each tick renews it, so no stalled game can drone on. */
export class Speaker {
  private readonly circuit = connectCircuit();
  private isPadOnly = false;

  constructor() {
    const audio = this.circuit?.audio;
    if (audio === undefined) return;
    const hint = byId('soundless');
    // Browsers keep a page silent until it has been touched. Only some count a gamepad.
    for (const gesture of ['keydown', 'pointerdown', 'pointerup', PAD_DOWN]) {
      const wake = (): void => {
        this.isPadOnly = gesture === PAD_DOWN;
        if (!this.isPadOnly) hint.hidden = true;
        // It fails on a computer with no sound device.
        audio.resume().catch(() => {});
      };
      addEventListener(gesture, wake, { capture: true });
    }
    audio.onstatechange = () => {
      if (audio.state === 'running') hint.hidden = true;
    };
  }

  /** 0 is silence. In slow motion, a `speed` below 1, the next tick is longer in coming. */
  play(hz: number, speed = 1): void {
    if (this.circuit === undefined) return;
    const { audio, wave, level } = this.circuit;
    // A suspended context has a stopped clock, and would sound every note at once on waking.
    if (audio.state !== 'running') {
      if (hz > 0 && this.isPadOnly) byId('soundless').hidden = false;
      return;
    }
    const now = audio.currentTime;
    level.gain.cancelScheduledValues(now);
    level.gain.setTargetAtTime(hz > 0 ? VOLUME : 0, now, FADE_SECONDS);
    if (hz === 0) return;
    wave.frequency.setValueAtTime(hz, now);
    level.gain.setTargetAtTime(0, now + SUSTAIN_SECONDS / Math.min(speed, 1), FADE_SECONDS);
  }
}

/** A browser that has Web Audio switched off still plays, in silence. */
function connectCircuit(): Circuit | undefined {
  try {
    const audio = new AudioContext();
    const wave = new OscillatorNode(audio, { type: 'square' });
    const level = new GainNode(audio, { gain: 0 });
    wave.connect(level).connect(audio.destination);
    wave.start();
    return { audio, wave, level };
  } catch {
    return undefined;
  }
}
