import { HardwareFault } from '../hardware-fault.js';
import { PIN, type Pins } from './pins.js';
import type { Register, Registers } from './registers.js';

const WATCHDOG_HELD = 0x5a80;
const PCM_KEY = 0x695a;
const CS_KEY = 0x695a;
const VCORE_CHANGE_US = 50;
const CRYSTAL_START_US = 2000;
/** The bits of CTL2 that switch the crystal on and say that it is 48 MHz. */
const CRYSTAL_ON = 0x01610000;
const CRYSTAL_FAULT = 2;
const SOURCE = { dco: 3, crystal: 5 };
/** The highest MCLK without VCORE1 and flash wait states; also the highest SMCLK. */
const LOW_POWER_LIMIT_HZ = 24_000_000;

/** The watchdog, the core's voltage, the flash's wait states and the clock system. */
export class Clocks {
  mclkHz = 3_000_000;
  smclkHz = 3_000_000;
  private vcore1AtUs = Number.POSITIVE_INFINITY;
  private crystalStableAtUs = Number.POSITIVE_INFINITY;
  private readonly watchdog: Register;
  private readonly flashBanks: readonly Register[];
  private readonly control0: Register;
  private readonly control1: Register;

  constructor(
    registers: Registers,
    pins: Pins,
    private readonly nowUs: () => number,
  ) {
    this.watchdog = registers.add(0x4000480c, 2, 0x6904);
    const power = registers.add(0x40010000, 4, 0xa5960000, {
      written: () => {
        if (power.value === ((PCM_KEY << 16) | 1)) this.vcore1AtUs = nowUs() + VCORE_CHANGE_US;
      },
    });
    registers.add(0x40010004, 4, 0xa5960000, {
      read: () => (Number.isFinite(this.vcore1AtUs) && nowUs() < this.vcore1AtUs ? 0x100 : 0),
    });
    this.flashBanks = [0x40011010, 0x40011014].map((address) => registers.add(address, 4, 0));

    const key = registers.add(0x40010400, 4, 0xa596);
    const addLocked = (address: number, resetValue: number, written: () => void): Register =>
      registers.add(address, 4, resetValue, {
        written: () => {
          if (key.value !== CS_KEY) throw new HardwareFault('the clock system is locked');
          written();
        },
      });
    this.control0 = addLocked(0x40010404, 0x10000, () => this.updateFrequencies());
    this.control1 = addLocked(0x40010408, 0x33, () => this.updateFrequencies());
    const control2 = addLocked(0x4001040c, 0x00010003, () => {
      const isWired = pins.isPeripheral(PIN.crystalIn) && pins.isPeripheral(PIN.crystalOut);
      if (!isWired || (control2.value & CRYSTAL_ON) !== CRYSTAL_ON) return;
      this.crystalStableAtUs = nowUs() + CRYSTAL_START_US;
      flags.value |= CRYSTAL_FAULT;
    });
    const flags = registers.add(0x40010448, 4, 1 | CRYSTAL_FAULT);
    const clear = addLocked(0x40010450, 0, () => {
      if (nowUs() >= this.crystalStableAtUs) flags.value &= ~clear.value;
    });
  }

  private updateFrequencies(): void {
    const { value } = this.control1;
    this.mclkHz = this.sourceHz(value & 7) >> ((value >> 16) & 7);
    this.smclkHz = this.sourceHz((value >> 4) & 7) >> ((value >> 28) & 7);
    if (this.watchdog.value !== WATCHDOG_HELD) throw new HardwareFault('the watchdog is running');
    if (this.smclkHz > LOW_POWER_LIMIT_HZ) throw new HardwareFault('SMCLK is over 24 MHz');
    if (this.mclkHz <= LOW_POWER_LIMIT_HZ) return;
    if (this.nowUs() < this.vcore1AtUs) throw new HardwareFault('48 MHz needs VCORE1 first');
    if (this.flashBanks.some((bank) => (bank.value & 0xf000) === 0)) {
      throw new HardwareFault('48 MHz needs wait states on both flash banks first');
    }
  }

  private sourceHz(source: number): number {
    if (source === SOURCE.dco) return 1_500_000 << ((this.control0.value >> 16) & 7);
    if (source === SOURCE.crystal && this.nowUs() >= this.crystalStableAtUs) return 48_000_000;
    throw new HardwareFault(`clock source ${source} is not running`);
  }
}
