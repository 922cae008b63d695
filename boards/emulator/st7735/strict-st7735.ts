import { HardwareFault } from '../hardware-fault.js';
import { COMMAND, DEPTH } from './commands.js';
import { type LcdPins, St7735 } from './st7735.js';

const { SWRESET, SLPOUT, NORON, INVOFF, INVON, DISPON, CASET, RASET, RAMWR, MADCTL, COLMOD } =
  COMMAND;

/**
 * How the glass is driven. None of it shows in the emulator's picture, but what a reset leaves can
 * look washed out on a real panel, so each must be sent before DISPON.
 */
const DRIVE_SETTINGS = [
  { command: 0x26, parameters: 1, name: 'gamma curve (GAMSET)' },
  { command: 0xb1, parameters: 3, name: 'frame rate (FRMCTR1)' },
  { command: 0xb4, parameters: 1, name: 'inversion mode (INVCTR)' },
  { command: 0xc0, parameters: 3, name: 'source voltages (PWCTR1)' },
  { command: 0xc1, parameters: 1, name: 'gate voltages (PWCTR2)' },
  { command: 0xc2, parameters: 2, name: 'amplifier current (PWCTR3)' },
  { command: 0xc5, parameters: 1, name: 'VCOM voltage (VMCTR1)' },
  { command: 0xe0, parameters: 16, name: 'positive gamma table (GMCTRP1)' },
  { command: 0xe1, parameters: 16, name: 'negative gamma table (GMCTRN1)' },
] as const;

/** The commands that the bridge's firmware has any business sending, and their parameters. */
const PARAMETER_COUNTS = new Map<number, number>([
  ...[SWRESET, SLPOUT, NORON, INVOFF, INVON, DISPON, RAMWR].map((command) => [command, 0] as const),
  [CASET, 4],
  [RASET, 4],
  [MADCTL, 1],
  [COLMOD, 1],
  ...DRIVE_SETTINGS.map(({ command, parameters }) => [command, parameters] as const),
]);

const MIN_RESET_PULSE_US = 10;
const SETTLE_US = 120_000;
/** Eight SPI clock periods of 66 ns, the shortest that the controller takes. */
const MIN_BYTE_US = 0.528;

/** For testing our own firmware: it throws on anything that the datasheet does not allow. */
export class StrictSt7735 extends St7735 {
  private resetAtUs = 0;
  /** Infinite until the first reset. */
  private readyAtUs = Number.POSITIVE_INFINITY;
  private byteEndUs = 0;
  private readonly sentSinceReset = new Set<number>();

  override setPins(pins: LcdPins, nowUs: number): void {
    const before = this.pins;
    super.setPins(pins, nowUs);
    if (nowUs < this.byteEndUs && !before.chipSelect) {
      if (pins.dataCommand !== before.dataCommand) throw fault('DC moved in the middle of a byte');
      if (pins.chipSelect) throw fault('CS rose in the middle of a byte');
    }
    if (before.reset && !pins.reset) this.resetAtUs = nowUs;
    if (!pins.reset) this.sentSinceReset.clear();
    if (before.reset || !pins.reset) return;
    if (nowUs - this.resetAtUs < MIN_RESET_PULSE_US) throw fault('RST was low for under 10 µs');
    this.readyAtUs = nowUs + SETTLE_US;
  }

  override receive(byte: number, startUs: number, endUs: number): void {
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
    if (!this.pins.dataCommand) this.checkCommand(byte, endUs);
    super.receive(byte, startUs, endUs);
    if (this.pins.dataCommand && this.command !== RAMWR) this.checkParameter();
  }

  override floatPins(): void {
    super.floatPins();
    this.byteEndUs = 0;
  }

  private checkCommand(command: number, nowUs: number): void {
    if (!PARAMETER_COUNTS.has(command)) throw fault(`command ${hex(command)} is not expected`);
    if (this.byteCount < (PARAMETER_COUNTS.get(this.command) ?? 0))
      throw fault(`command ${hex(this.command)} was cut short`);
    if (this.command === RAMWR && this.byteCount > 0) throw fault('a pixel was cut in half');
    if (command === SWRESET || command === SLPOUT) this.readyAtUs = nowUs + SETTLE_US;
    if (command === DISPON && !this.mode.isAwake)
      throw fault('it was switched on while asleep, with no SLPOUT');
    if (command === RAMWR && this.depth !== DEPTH.bits16)
      throw fault('it was sent pixels with no COLMOD for 16-bit colour');
    this.checkDriveSettings(command);
  }

  private checkDriveSettings(command: number): void {
    const { sentSinceReset } = this;
    if (command === SWRESET) sentSinceReset.clear();
    sentSinceReset.add(command);
    if (command !== DISPON) return;
    const missing = DRIVE_SETTINGS.find((setting) => !sentSinceReset.has(setting.command));
    if (missing) throw fault(`it was switched on with no ${missing.name} set`);
  }

  private checkParameter(): void {
    const { command, byteCount } = this;
    if (byteCount > (PARAMETER_COUNTS.get(command) ?? 0))
      throw fault('it was sent data that no command asked for');
    const { first, last } = command === CASET ? this.columns : this.rows;
    if (byteCount === 4 && first > last)
      throw fault('it was given a window that ends before it starts');
  }
}

const hex = (byte: number): string => `0x${byte.toString(16).padStart(2, '0')}`;
const fault = (why: string): HardwareFault => new HardwareFault(`the ST7735 would fail: ${why}`);
