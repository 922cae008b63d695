// The ADC that reads the stick, and the timer that drives the buzzer.

import { HardwareFault } from '../hardware-fault.js';
import type { ChipContext } from './eusci.js';
import { PIN } from './pins.js';

const [START, ENABLE] = [1, 2];
const ON_FOR_ONE_SEQUENCE = 0x04023390;
const LAST_IN_SEQUENCE = 0x80;
const CONVERSION_US = 2;
const [STICK_X_CHANNEL, STICK_Y_CHANNEL] = [15, 9];

/** ADC14, with its first two conversion memory slots. */
export function connectAdc({ registers, pins, wiring, nowUs }: ChipContext): void {
  let readyAtUs = 0;
  let unreadSlots = 0;
  const results = [0, 0];
  const slots = results.map((_, slot) => {
    registers.add(0x40012098 + 4 * slot, 4, 0, {
      read: () => {
        if (nowUs() < readyAtUs) throw new HardwareFault('the ADC was read before it had finished');
        unreadSlots &= ~(1 << slot);
        return results[slot] as number;
      },
    });
    return registers.add(0x40012018 + 4 * slot, 4, 0, {
      written: () => {
        if (control.value & ENABLE) throw new HardwareFault('the ADC was set up while enabled');
      },
    });
  });
  registers.add(0x40012144, 4, 0, { read: () => (nowUs() < readyAtUs ? 0 : unreadSlots) });

  function convert(channel: number): number {
    if (channel === STICK_X_CHANNEL && pins.isAnalogue(PIN.stickX)) return wiring.stickX;
    if (channel === STICK_Y_CHANNEL && pins.isAnalogue(PIN.stickY)) return wiring.stickY;
    throw new HardwareFault(`ADC channel ${channel} is not an analogue pin of the stick`);
  }

  const control = registers.add(0x40012000, 4, 0, {
    written: () => {
      if (!(control.value & START)) return;
      control.value &= ~START;
      const last = slots.findIndex(({ value }) => value & LAST_IN_SEQUENCE);
      if (control.value !== (ON_FOR_ONE_SEQUENCE | ENABLE) || last < 0) {
        throw new HardwareFault('the ADC was started without being set up for one sequence');
      }
      for (const [slot, { value }] of slots.slice(0, last + 1).entries()) {
        results[slot] = convert(value & 0x1f);
        unreadSlots |= 1 << slot;
      }
      readyAtUs = nowUs() + (last + 1) * CONVERSION_US;
    },
  });
}

/** Timer_A0. Returns the function that gives the pitch on the buzzer's pin. */
export function connectBuzzer({ registers, pins, clocks }: ChipContext): () => number {
  const [control, outputMode, period, duty] = [0x00, 0x0a, 0x12, 0x1a].map((offset) =>
    registers.add(0x40000000 + offset, 2, 0),
  );
  return () => {
    const [mode = 0, top = 0, high = 0] = [control?.value, period?.value, duty?.value];
    const isCountingUpOnSmclk = (mode & 0x0330) === 0x0210;
    const isWired = pins.isPeripheral(PIN.buzzer) && pins.has(PIN.buzzer, 'dir');
    const isPulsing = outputMode?.value === 0x00e0 && high > 0 && high <= top;
    if (!isCountingUpOnSmclk || !isWired || !isPulsing) return 0;
    return (clocks.smclkHz >> ((mode >> 6) & 3)) / (top + 1);
  };
}
