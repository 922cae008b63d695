// The two serial units that the firmware uses: A0 as a UART, and B0 as an SPI master.

import { BITS_PER_UART_BYTE } from '../../protocol/framing.js';
import type { Wiring } from '../chip.js';
import { HardwareFault } from '../hardware-fault.js';
import type { Clocks } from './clocks.js';
import { PIN, type Pins } from './pins.js';
import type { Register, Registers } from './registers.js';

const RESET = 0x0001;
const UART_8N1_SMCLK = 0x0080;
const SPI_MASTER_MODE_0_SMCLK = 0xa980;
const [RX, TX] = [1, 2];
const [BUSY, OVERRUN] = [0x01, 0x20];

/** What a peripheral sees of the rest of the chip. */
export interface ChipContext {
  readonly registers: Registers;
  readonly pins: Pins;
  readonly clocks: Clocks;
  readonly wiring: Wiring;
  readonly nowUs: () => number;
}

/** A shift register with one byte of buffer in front of it. */
class Transmitter {
  bufferFreeAtUs = 0;
  idleAtUs = 0;

  load(nowUs: number, byteUs: number): void {
    if (nowUs < this.bufferFreeAtUs) throw new HardwareFault('TXBUF was written while full');
    this.bufferFreeAtUs = Math.max(nowUs, this.idleAtUs);
    this.idleAtUs = this.bufferFreeAtUs + byteUs;
  }
}

export class Uart {
  overruns = 0;
  private readonly transmitter = new Transmitter();
  private readonly control: Register;
  private readonly prescaler: Register;
  private readonly modulation: Register;
  private readonly enabled: Register;
  private unread: number | undefined;
  private hasOverrun = false;

  /** `changed` is called whenever `isInterrupting` or `nextEventUs` may have changed. */
  constructor(
    private readonly chip: ChipContext,
    changed: () => void,
  ) {
    const { registers, wiring, nowUs } = chip;
    const { transmitter } = this;
    this.control = registers.add(0x40001000, 2, RESET, {
      written: () => {
        if (this.control.value & RESET) this.reset();
        changed();
      },
    });
    const onlyInReset = (): void => {
      if (!(this.control.value & RESET)) throw new HardwareFault('the UART was not held in reset');
    };
    this.prescaler = registers.add(0x40001006, 2, 0, { written: onlyInReset });
    this.modulation = registers.add(0x40001008, 2, 0, { written: onlyInReset });
    registers.add(0x4000100a, 2, 0, {
      read: () => (nowUs() < transmitter.idleAtUs ? BUSY : 0) | (this.hasOverrun ? OVERRUN : 0),
    });
    registers.add(0x4000100c, 2, 0, {
      read: () => {
        const byte = this.unread ?? 0;
        this.unread = undefined;
        this.hasOverrun = false;
        changed();
        return byte;
      },
    });
    const outgoing = registers.add(0x4000100e, 2, 0, {
      written: () => {
        if (this.baud === 0) throw new HardwareFault('the UART is not 8N1 on SMCLK and its pins');
        transmitter.load(nowUs(), (BITS_PER_UART_BYTE * 1e6) / this.baud);
        wiring.transmit(outgoing.value & 0xff, this.baud, transmitter.idleAtUs);
        changed();
      },
    });
    this.enabled = registers.add(0x4000101a, 2, 0, { written: changed });
    registers.add(0x4000101c, 2, TX, { read: () => this.flags });
  }

  get baud(): number {
    const { pins, clocks } = this.chip;
    const isWired = pins.isPeripheral(PIN.uartRx) && pins.isPeripheral(PIN.uartTx);
    if (!isWired || this.control.value !== UART_8N1_SMCLK) return 0;
    const { value } = this.modulation;
    const clocksPerBit =
      value & 1 ? 16 * this.prescaler.value + ((value >> 4) & 15) : this.prescaler.value;
    // Each bit that is set in the top byte stretches one bit in eight by a clock.
    let stretched = 0;
    for (let pattern = value >> 8; pattern > 0; pattern >>= 1) stretched += pattern & 1;
    return clocks.smclkHz / (clocksPerBit + stretched / 8);
  }

  get isInterrupting(): boolean {
    return (this.flags & this.enabled.value) !== 0;
  }

  /** When `isInterrupting` may next change by itself. */
  get nextEventUs(): number {
    const { bufferFreeAtUs } = this.transmitter;
    return bufferFreeAtUs > this.chip.nowUs() ? bufferFreeAtUs : Number.POSITIVE_INFINITY;
  }

  receive(byte: number): void {
    if (this.unread !== undefined) {
      this.hasOverrun = true;
      this.overruns++;
    }
    this.unread = byte;
  }

  private get flags(): number {
    const canSend = this.chip.nowUs() >= this.transmitter.bufferFreeAtUs;
    return (this.unread === undefined ? 0 : RX) | (canSend ? TX : 0);
  }

  private reset(): void {
    if (this.chip.nowUs() < this.transmitter.idleAtUs) {
      throw new HardwareFault('the UART was reset in the middle of a byte');
    }
    this.enabled.value = 0;
    this.unread = undefined;
  }
}

export function connectSpi({ registers, pins, clocks, wiring, nowUs }: ChipContext): void {
  const transmitter = new Transmitter();
  const control = registers.add(0x40002000, 2, 0x01c1);
  const divisor = registers.add(0x40002006, 2, 0);
  registers.add(0x40002008, 2, 0, { read: () => (nowUs() < transmitter.idleAtUs ? BUSY : 0) });
  registers.add(0x4000202c, 2, TX, { read: () => (nowUs() < transmitter.bufferFreeAtUs ? 0 : TX) });
  const outgoing = registers.add(0x4000200e, 2, 0, {
    written: () => {
      const isWired = pins.isPeripheral(PIN.spiClock) && pins.isPeripheral(PIN.spiOut);
      if (!isWired || control.value !== SPI_MASTER_MODE_0_SMCLK) {
        throw new HardwareFault('the SPI is not a mode 0 master, high bit first, on its pins');
      }
      transmitter.load(nowUs(), (8e6 * Math.max(divisor.value, 1)) / clocks.smclkHz);
      wiring.lcd.receive(outgoing.value & 0xff, transmitter.bufferFreeAtUs, transmitter.idleAtUs);
    },
  });
}
