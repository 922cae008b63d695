import { RP2040 } from 'rp2040js';
import type { LedColours } from '../../../hal/hal.js';
import { type Chip, RAM_FILL_BYTE, type Wiring } from '../chip.js';
import { HardwareFault } from '../hardware-fault.js';
import { connectAdc, connectBuzzer } from './analogue.js';
import { Clocks } from './clocks.js';
import { connectSpi, Uart } from './eusci.js';
import { Pins } from './pins.js';
import { Registers } from './registers.js';

const RAM_BYTES = 64 * 1024;
const UART_IRQ = 16;
const SYSTICK_RUN_AND_INTERRUPT = 7;

/**
 * The MSP432's memory map. It extends RP2040 because rp2040js offers its Cortex-M0 core only as
 * part of that class.
 */
class Bus extends RP2040 {
  readonly ram = new Uint8Array(RAM_BYTES).fill(RAM_FILL_BYTE);
  readonly registers = new Registers();
  private readonly ramView = new DataView(this.ram.buffer);
  private readonly imageView: DataView;
  private readonly imageBytes: number;

  constructor(image: Uint8Array) {
    super();
    this.imageView = new DataView(image.buffer, image.byteOffset, image.length);
    this.imageBytes = image.length;
    // By default the core only logs an unknown instruction, and carries on.
    const refuse = (_source: string, message: string): never => {
      throw new HardwareFault(message);
    };
    this.logger = { debug: refuse, info: refuse, warn: refuse, error: refuse };
    this.onBreak = () => refuse('', 'the firmware hit a breakpoint or an undefined instruction');
    this.core.reset();
  }

  /** The base constructor calls this before there is any memory to read. */
  override reset(): void {}

  override readUint8(address: number): number {
    if (address >>> 16 === 0x2000) return this.ramView.getUint8(address & 0xffff);
    if (address >>> 0 < this.imageBytes) return this.imageView.getUint8(address);
    return this.registers.read(address, 1);
  }

  override readUint16(address: number): number {
    if (address >>> 0 < this.imageBytes) return this.imageView.getUint16(address, true);
    if (address >>> 16 === 0x2000) return this.ramView.getUint16(address & 0xffff, true);
    return this.registers.read(address, 2);
  }

  override readUint32(address: number): number {
    if (address >>> 16 === 0x2000) return this.ramView.getUint32(address & 0xffff, true);
    if (address >>> 0 < this.imageBytes) return this.imageView.getUint32(address, true);
    return this.registers.read(address, 4);
  }

  override writeUint8(address: number, value: number): void {
    if (address >>> 16 === 0x2000) this.ramView.setUint8(address & 0xffff, value);
    else this.registers.write(address, 1, value);
  }

  override writeUint16(address: number, value: number): void {
    if (address >>> 16 === 0x2000) this.ramView.setUint16(address & 0xffff, value, true);
    else this.registers.write(address, 2, value);
  }

  override writeUint32(address: number, value: number): void {
    if (address >>> 16 === 0x2000) this.ramView.setUint32(address & 0xffff, value, true);
    else this.registers.write(address, 4, value);
  }
}

/** An MSP432P401R on a LaunchPad with its BoosterPack. Cycle counts are a Cortex-M0+'s. */
export class Msp432 implements Chip {
  asleepUs = 0;
  private readonly bus: Bus;
  private readonly pins: Pins;
  private readonly clocks: Clocks;
  private readonly uart: Uart;
  private readonly readToneHz: () => number;
  /**
   * When the current batch of instructions ends. A peripheral sets it to 0 to end the batch early,
   * so that interrupts and timers are checked again.
   */
  private pauseAtUs = 0;
  private systickAtUs = Number.POSITIVE_INFINITY;
  private systickCycles = 0;

  constructor(
    image: Uint8Array,
    wiring: Wiring,
    private nowUs: number,
  ) {
    this.bus = new Bus(image);
    const { registers } = this.bus;
    const readNowUs = (): number => this.nowUs;
    this.pins = new Pins(registers, wiring, readNowUs);
    this.clocks = new Clocks(registers, this.pins, readNowUs);
    const chip = { registers, pins: this.pins, clocks: this.clocks, wiring, nowUs: readNowUs };
    this.uart = new Uart(chip, () => {
      this.pauseAtUs = 0;
    });
    connectSpi(chip);
    connectAdc(chip);
    this.readToneHz = connectBuzzer(chip);
    this.connectProcessorRegisters();
  }

  get baud(): number {
    return this.uart.baud;
  }

  get overruns(): number {
    return this.uart.overruns;
  }

  get led(): LedColours {
    return this.pins.led;
  }

  get toneHz(): number {
    return this.readToneHz();
  }

  get ram(): Uint8Array {
    return this.bus.ram;
  }

  run(untilUs: number): void {
    const { core } = this.bus;
    const { clocks } = this;
    while (this.nowUs < untilUs) {
      if (this.nowUs >= this.systickAtUs) {
        this.systickAtUs += (this.systickCycles * 1e6) / clocks.mclkHz;
        core.pendingSystick = true;
        core.interruptsUpdated = true;
        core.waiting = false;
      }
      core.setInterrupt(UART_IRQ, this.uart.isInterrupting);
      this.pauseAtUs = Math.min(untilUs, this.systickAtUs, this.uart.nextEventUs);
      if (core.waiting) {
        this.asleepUs += this.pauseAtUs - this.nowUs;
        this.nowUs = this.pauseAtUs;
      }
      while (this.nowUs < this.pauseAtUs && !core.waiting) {
        const cycles = core.executeInstruction();
        this.nowUs += (cycles * 1e6) / clocks.mclkHz;
      }
    }
  }

  receive(byte: number): void {
    this.uart.receive(byte);
  }

  private connectProcessorRegisters(): void {
    const { core, registers } = this.bus;
    const reload = registers.add(0xe000e014, 4, 0);
    registers.add(0xe000e018, 4, 0);
    const systick = registers.add(0xe000e010, 4, 0, {
      written: () => {
        this.systickCycles = reload.value + 1;
        const periodUs = (this.systickCycles * 1e6) / this.clocks.mclkHz;
        const isOn = systick.value === SYSTICK_RUN_AND_INTERRUPT;
        this.systickAtUs = isOn ? this.nowUs + periodUs : Number.POSITIVE_INFINITY;
        this.pauseAtUs = 0;
      },
    });
    const enable = registers.add(0xe000e100, 4, 0, {
      written: () => {
        core.enabledInterrupts |= enable.value;
        core.interruptsUpdated = true;
      },
    });
    const priorities = registers.add(0xe000ed20, 4, 0, {
      written: () => {
        core.SHPR3 = priorities.value;
      },
    });
  }
}
