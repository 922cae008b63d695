// The parts of the drawn console that move or light up, besides the LCD.

import { STICK_CENTER } from '../../../hal/constants.js';
import type { LedColours } from '../../../hal/hal.js';
import { BUTTON_BITS, BUTTON_NAMES, type InputSample } from '../../../hal/input-sample.js';
import type { InputMixer } from '../input-mixer.js';
import { byId } from './dom.js';

export function showControls(controls: Pick<InputMixer, 'stick' | 'isHeld'>): void {
  const { x, y } = controls.stick;
  // The gate is round, so a diagonal goes no further out than a straight push.
  const reach = Math.max(Math.hypot(x, y), 1);
  const knob = byId('knob');
  knob.style.setProperty('--x', String(x / reach));
  knob.style.setProperty('--y', String(-y / reach));
  knob.classList.toggle('down', controls.isHeld('stick'));
  for (const name of BUTTON_NAMES)
    byId(`button-${name}`).classList.toggle('down', controls.isHeld(name));
}

/** The controls as a game was given them, by something other than this page's player. */
export function showSample({ stickX, stickY, held, pressed }: InputSample): void {
  showControls({
    stick: { x: stickX / STICK_CENTER - 1, y: stickY / STICK_CENTER - 1 },
    isHeld: (button) => ((held | pressed) & BUTTON_BITS[button]) !== 0,
  });
}

export function showLed(colours: LedColours): void {
  const lit = (['red', 'green', 'blue'] as const).filter((name) => colours[name]);
  const channels = [colours.red, colours.green, colours.blue].map((isLit) => (isLit ? 255 : 48));
  const led = byId('led');
  led.style.setProperty('--light', `rgb(${channels.join(' ')})`);
  led.classList.toggle('lit', lit.length > 0);
  led.setAttribute('aria-label', `LED: ${lit.join(' and ') || 'off'}`);
}

/** Rings the buzzer, so that a sound can be seen when it is muted or cannot be heard. */
export function showTone(hz: number): void {
  byId('buzzer').classList.toggle('sounding', hz > 0);
}
