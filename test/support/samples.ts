import fc from 'fast-check';
import { BUTTON_BITS, IDLE_INPUT } from '../../hal/input-sample.js';
import { Controls, STICK_POSITIONS } from '../../simulator/core/controls.js';
import { packInput } from '../../simulator/core/input-log.js';

export const tapOf = (button) => ({ ...IDLE_INPUT, pressed: BUTTON_BITS[button] });

export function stickAt(direction) {
  const [stickX, stickY] = STICK_POSITIONS[direction];
  return { ...IDLE_INPUT, stickX, stickY };
}

export const idleFor = (ticks) => Array(ticks).fill(IDLE_INPUT);

export const logOf = (samples, setup = {}) => ({
  setup: { seed: 1, storage: null, level: null, ...setup },
  inputs: samples.map(packInput),
});

const move = fc.record({
  stick: fc.constantFrom(...Object.keys(STICK_POSITIONS)),
  button: fc.constantFrom('stick', 'stick', 's1', 's2'),
  isDown: fc.boolean(),
  ticks: fc.integer({ min: 1, max: 25 }),
});

/** What a restless hand does, as a sample for each tick. */
export const anyPlay = fc.array(move, { minLength: 1, maxLength: 40, size: 'max' }).map((moves) => {
  const controls = new Controls();
  return moves.flatMap(({ stick, button, isDown, ticks }) => {
    controls.moveStick(...STICK_POSITIONS[stick]);
    controls[isDown ? 'hold' : 'release'](BUTTON_BITS[button]);
    return Array.from({ length: ticks }, () => controls.sample());
  });
});
