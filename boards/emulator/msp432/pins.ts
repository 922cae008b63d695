import type { LedColours } from '../../../hal/hal.js';
import type { Wiring } from '../chip.js';
import type { Register, Registers } from './registers.js';

const PORT_ADDRESSES = {
  P1: 0x40004c00,
  P2: 0x40004c01,
  P3: 0x40004c20,
  P4: 0x40004c21,
  P5: 0x40004c40,
  P6: 0x40004c41,
  PJ: 0x40004d20,
} as const;

type PortName = keyof typeof PORT_ADDRESSES;
type Port = Readonly<Record<'out' | 'dir' | 'ren' | 'sel0' | 'sel1', Register>>;
export type Pin = readonly [port: PortName, bit: number];

/** Where the BoosterPack and the LaunchPad connect things. */
export const PIN = {
  uartRx: ['P1', 2],
  uartTx: ['P1', 3],
  spiClock: ['P1', 5],
  spiOut: ['P1', 6],
  lcdChipSelect: ['P5', 0],
  lcdDataCommand: ['P3', 7],
  lcdReset: ['P5', 7],
  stickX: ['P6', 0],
  stickY: ['P4', 4],
  red: ['P2', 6],
  green: ['P2', 4],
  blue: ['P5', 6],
  buzzer: ['P2', 7],
  crystalIn: ['PJ', 3],
  crystalOut: ['PJ', 2],
} as const satisfies Record<string, Pin>;

/** In the order of `Wiring.contacts`. */
const BUTTON_PINS: readonly Pin[] = [
  ['P5', 1],
  ['P3', 5],
  ['P4', 1],
];
/** PxOUT is undefined at reset, so it starts as an arbitrary pattern. */
const UNDEFINED_OUT = 0x5a;

/** The digital ports, and the LCD's pins, the buttons and the LED that are on them. */
export class Pins {
  private readonly ports: Readonly<Record<PortName, Port>>;

  constructor(
    registers: Registers,
    private readonly wiring: Wiring,
    nowUs: () => number,
  ) {
    const written = (): void =>
      wiring.lcd.setPins(
        {
          reset: this.output(PIN.lcdReset) ?? true,
          chipSelect: this.output(PIN.lcdChipSelect) ?? true,
          dataCommand: this.output(PIN.lcdDataCommand) ?? true,
        },
        nowUs(),
      );
    const entries = Object.entries(PORT_ADDRESSES).map(([name, base]): [string, Port] => {
      registers.add(base, 1, 0, { read: () => this.input(name) });
      const add = (offset: number, resetValue = 0): Register =>
        registers.add(base + offset, 1, resetValue, { written });
      const out = add(2, UNDEFINED_OUT);
      return [name, { out, dir: add(4), ren: add(6), sel0: add(0xa), sel1: add(0xc) }];
    });
    this.ports = Object.fromEntries(entries) as Record<PortName, Port>;
  }

  get led(): LedColours {
    const isLit = (pin: Pin): boolean => this.output(pin) === true;
    return { red: isLit(PIN.red), green: isLit(PIN.green), blue: isLit(PIN.blue) };
  }

  has([port, bit]: Pin, register: keyof Port): boolean {
    return ((this.ports[port][register].value >> bit) & 1) === 1;
  }

  isPeripheral(pin: Pin): boolean {
    return this.has(pin, 'sel0') && !this.has(pin, 'sel1');
  }

  isAnalogue(pin: Pin): boolean {
    return this.has(pin, 'sel0') && this.has(pin, 'sel1');
  }

  /** The level that the port drives the pin to, if it does. */
  private output(pin: Pin): boolean | undefined {
    const isDriven = this.has(pin, 'dir') && !this.has(pin, 'sel0') && !this.has(pin, 'sel1');
    return isDriven ? this.has(pin, 'out') : undefined;
  }

  /** The BoosterPack has its own pull-ups. */
  private input(portName: string): number {
    let levels = 0;
    for (const [index, [port, bit]] of BUTTON_PINS.entries()) {
      if (port === portName && ((this.wiring.contacts >> index) & 1) === 0) levels |= 1 << bit;
    }
    return levels;
  }
}
