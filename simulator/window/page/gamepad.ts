import { ALL_BUTTON_NAMES } from '../../../hal/input-sample.js';
import type { InputMixer, Switch } from '../input-mixer.js';
import { PadReader, type PadReading } from '../pad-reader.js';

/** Is sent to the window when a gamepad starts to be worked, as `keydown` is for a key. */
export const PAD_DOWN = 'paddown';

/** Gamepads send no events. Several polls a tick catch a tap that falls between two. */
const POLL_MS = 8;
const SWITCHES: readonly Switch[] = [...ALL_BUTTON_NAMES, 'left', 'right', 'up', 'down'];
const LET_GO: PadReading = { stick: { x: 0, y: 0 }, tilt: { x: 0, y: 0 }, down: new Set() };

interface Plugged {
  readonly id: string;
  readonly reader: PadReader;
  wasWorked: boolean;
}

export function connectGamepads(mixer: InputMixer): void {
  const bySlot = new Map<number, Plugged>();
  const timer = setInterval(() => {
    let pads: readonly (Gamepad | null)[] = [];
    try {
      pads = navigator.getGamepads();
    } catch {
      // A frame whose page forbids gamepads, or a browser that has none.
      clearInterval(timer);
    }
    for (const [slot, { id }] of bySlot) {
      if (pads[slot] && pads[slot].id === id) continue;
      bySlot.delete(slot);
      apply(mixer, slot, LET_GO);
    }
    for (const [slot, pad] of pads.entries()) {
      if (!pad) continue;
      const plugged = bySlot.get(slot) ?? { id: pad.id, reader: new PadReader(), wasWorked: false };
      bySlot.set(slot, plugged);
      const reading = plugged.reader.read(pad);
      // Without focus the pad belongs to another program.
      const { stick, down } = apply(mixer, slot, document.hasFocus() ? reading : LET_GO);
      const isWorked = down.size > 0 || stick.x !== 0 || stick.y !== 0;
      if (isWorked && !plugged.wasWorked) dispatchEvent(new Event(PAD_DOWN));
      plugged.wasWorked = isWorked;
    }
  }, POLL_MS);
}

function apply(mixer: InputMixer, slot: number, reading: PadReading): PadReading {
  const { stick, tilt, down } = reading;
  const source = `pad${slot}`;
  mixer.setAnalogue(source, stick.x, stick.y);
  mixer.tilt.setAnalogue(source, tilt.x, tilt.y);
  for (const target of SWITCHES) mixer.setSwitch(`${source}.${target}`, target, down.has(target));
  return reading;
}
