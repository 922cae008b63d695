import { LCD_PIXELS, LCD_SIZE } from '../../hal/constants.js';
import { HardwareFault } from './hardware-fault.js';

const COMMAND = {
  SWRESET: 0x01,
  SLPOUT: 0x11,
  NORON: 0x13,
  INVOFF: 0x20,
  INVON: 0x21,
  DISPON: 0x29,
  CASET: 0x2a,
  RASET: 0x2b,
  RAMWR: 0x2c,
  MADCTL: 0x36,
  COLMOD: 0x3a,
} as const;

const PARAMETER_COUNTS: Readonly<Record<number, number>> = {
  [COMMAND.CASET]: 4,
  [COMMAND.RASET]: 4,
  [COMMAND.MADCTL]: 1,
  [COMMAND.COLMOD]: 1,
};
const KNOWN_COMMANDS = new Set<number>(Object.values(COMMAND));
const NO_COMMAND = -1;

const MIRROR_ROWS = 0x80;
const MIRROR_COLUMNS = 0x40;
const SWAP_AXES = 0x20;
const BGR = 0x08;
const COLMOD_RGB565 = 0x05;

const MIN_RESET_PULSE_US = 10;
const SETTLE_US = 120_000;
/** Eight SPI clock periods of 66 ns, the shortest that the controller takes. */
const MIN_BYTE_US = 0.528;

// The BoosterPack's panel: its filters are in BGR order, and it is mounted upside down on a memory
// of 132×132, with its top left pixel at column 129 of row 128.
const MEMORY_SIDE = 132;
const PANEL_LEFT_COLUMN = 129;
const PANEL_TOP_ROW = 128;
const WHITE = 0xffff;

/** The levels of the controller's pins, besides SPI's own two. */
export interface LcdPins {
  readonly reset: boolean;
  readonly chipSelect: boolean;
  readonly dataCommand: boolean;
}

/** An ST7735S driving a 128×128 panel. It throws on any misuse that would fail on the real chip. */
export class St7735 {
  /** Random at power-on, as the real one is. */
  private readonly memory = Uint16Array.from(
    { length: MEMORY_SIDE ** 2 },
    (_, at) => Math.imul(at * at + 1, 0x9e3779b1) >>> 16,
  );
  private pins: LcdPins = { reset: true, chipSelect: true, dataCommand: true };
  private resetAtUs = 0;
  /** Infinite until the first reset. */
  private readyAtUs = Number.POSITIVE_INFINITY;
  private byteEndUs = 0;

  private isAwake = false;
  private isOn = false;
  private isInverted = false;
  private isRgb565 = false;
  private madctl = 0;
  private columns = { first: 0, last: MEMORY_SIDE - 1 };
  private rows = { first: 0, last: MEMORY_SIDE - 1 };

  private command = NO_COMMAND;
  private parameters: number[] = [];
  private column = 0;
  private row = 0;
  private highByte: number | undefined;

  setPins(pins: LcdPins, nowUs: number): void {
    const before = this.pins;
    this.pins = pins;
    if (nowUs < this.byteEndUs && !before.chipSelect) {
      if (pins.dataCommand !== before.dataCommand) throw fault('DC moved in the middle of a byte');
      if (pins.chipSelect) throw fault('CS rose in the middle of a byte');
    }
    if (before.reset && !pins.reset) this.resetAtUs = nowUs;
    if (before.reset || !pins.reset) return;
    if (nowUs - this.resetAtUs < MIN_RESET_PULSE_US) throw fault('RST was low for under 10 µs');
    this.reset(nowUs);
  }

  /** A byte in SPI mode 0, most significant bit first. */
  receive(byte: number, startUs: number, endUs: number): void {
    if (this.pins.chipSelect) return;
    this.byteEndUs = endUs;
    if (endUs - startUs < MIN_BYTE_US) throw fault('its clock is over 15 MHz');
    if (!this.pins.reset) throw fault('it was sent a byte while held in reset');
    if (startUs < this.readyAtUs) {
      throw fault(
        Number.isFinite(this.readyAtUs)
          ? 'it was not given 120 ms after a reset or SLPOUT'
          : 'it was never reset',
      );
    }
    if (!this.pins.dataCommand) this.receiveCommand(byte, endUs);
    else if (this.command === COMMAND.RAMWR) this.receivePixelByte(byte);
    else this.receiveParameter(byte);
  }

  /** Called when the microcontroller is reset: its pins float, and a command may be cut short. */
  floatPins(): void {
    this.pins = { reset: true, chipSelect: true, dataCommand: true };
    this.byteEndUs = 0;
  }

  /** What the panel shows, as RGB565, row by row. A display that is off is white. */
  picture(): Uint16Array {
    const picture = new Uint16Array(LCD_PIXELS);
    if (!this.isOn) return picture.fill(WHITE);
    const isSwapped = (this.madctl & BGR) === 0;
    const inversion = this.isInverted ? WHITE : 0;
    for (let y = 0, at = 0; y < LCD_SIZE; y++) {
      const left = (PANEL_TOP_ROW - y) * MEMORY_SIDE + PANEL_LEFT_COLUMN;
      for (let x = 0; x < LCD_SIZE; x++) {
        const colour = (this.memory[left - x] as number) ^ inversion;
        picture[at++] = isSwapped ? (colour << 11) | (colour & 0x07e0) | (colour >> 11) : colour;
      }
    }
    return picture;
  }

  private reset(nowUs: number): void {
    this.readyAtUs = nowUs + SETTLE_US;
    this.isAwake = this.isOn = this.isInverted = this.isRgb565 = false;
    this.madctl = 0;
    this.columns = this.rows = { first: 0, last: MEMORY_SIDE - 1 };
    this.command = NO_COMMAND;
    this.highByte = undefined;
  }

  private receiveCommand(command: number, nowUs: number): void {
    if (!KNOWN_COMMANDS.has(command)) throw fault(`command ${hex(command)} is not modelled`);
    if (this.parameters.length < (PARAMETER_COUNTS[this.command] ?? 0)) {
      throw fault(`command ${hex(this.command)} was cut short`);
    }
    if (this.highByte !== undefined) throw fault('a pixel was cut in half');
    this.command = command;
    this.parameters = [];

    if (command === COMMAND.SWRESET) this.reset(nowUs);
    if (command === COMMAND.SLPOUT) {
      this.isAwake = true;
      this.readyAtUs = nowUs + SETTLE_US;
    }
    if (command === COMMAND.INVON || command === COMMAND.INVOFF) {
      this.isInverted = command === COMMAND.INVON;
    }
    if (command === COMMAND.DISPON) {
      if (!this.isAwake) throw fault('it was switched on while asleep, with no SLPOUT');
      this.isOn = true;
    }
    if (command === COMMAND.RAMWR) {
      if (!this.isRgb565) throw fault('it was sent pixels with no COLMOD for 16-bit colour');
      this.column = this.columns.first;
      this.row = this.rows.first;
    }
  }

  private receiveParameter(byte: number): void {
    const { command, parameters } = this;
    const wanted = PARAMETER_COUNTS[command] ?? 0;
    if (parameters.push(byte) > wanted) throw fault('it was sent data that no command asked for');
    if (parameters.length < wanted) return;
    if (command === COMMAND.MADCTL) this.madctl = byte;
    else if (command === COMMAND.COLMOD) this.isRgb565 = (byte & 0x07) === COLMOD_RGB565;
    else if (command === COMMAND.CASET) this.columns = readRange(parameters);
    else this.rows = readRange(parameters);
  }

  private receivePixelByte(byte: number): void {
    if (this.highByte === undefined) {
      this.highByte = byte;
      return;
    }
    const { madctl, column, row } = this;
    // Pixels past the end of the memory are dropped.
    if (column < MEMORY_SIDE && row < MEMORY_SIDE) {
      let x = madctl & SWAP_AXES ? row : column;
      let y = madctl & SWAP_AXES ? column : row;
      if (madctl & MIRROR_COLUMNS) x = MEMORY_SIDE - 1 - x;
      if (madctl & MIRROR_ROWS) y = MEMORY_SIDE - 1 - y;
      this.memory[y * MEMORY_SIDE + x] = (this.highByte << 8) | byte;
    }
    this.highByte = undefined;
    if (this.column++ < this.columns.last) return;
    this.column = this.columns.first;
    if (this.row++ >= this.rows.last) this.row = this.rows.first;
  }
}

function readRange([a = 0, b = 0, c = 0, d = 0]: number[]): { first: number; last: number } {
  const [first, last] = [(a << 8) | b, (c << 8) | d];
  if (first > last) throw fault('it was given a window that ends before it starts');
  return { first, last };
}

const hex = (byte: number): string => `0x${byte.toString(16).padStart(2, '0')}`;
const fault = (why: string): HardwareFault => new HardwareFault(`the ST7735 would fail: ${why}`);
