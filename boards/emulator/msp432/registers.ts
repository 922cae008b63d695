import { HardwareFault } from '../hardware-fault.js';

/** One memory-mapped register. Without `read` it reads back what was last written. */
export interface Register {
  readonly bytes: number;
  value: number;
  read?: () => number;
  /** Called after `value` has changed. */
  written?: (before: number) => void;
}

/** The registers that are modelled. To touch any other, or one at the wrong width, is a fault. */
export class Registers {
  // Keyed by the low 30 bits, which tell these addresses apart and keep the keys small integers.
  private readonly byAddress = new Map<number, Register>();

  add(
    address: number,
    bytes: number,
    resetValue: number,
    behaviour: Pick<Register, 'read' | 'written'> = {},
  ): Register {
    const register = { bytes, value: resetValue, read: behaviour.read, written: behaviour.written };
    this.byAddress.set(address & 0x3fffffff, register);
    return register;
  }

  read(address: number, bytes: number): number {
    const register = this.find(address, bytes);
    return register.read?.() ?? register.value;
  }

  write(address: number, bytes: number, value: number): void {
    const register = this.find(address, bytes);
    const before = register.value;
    register.value = bytes === 4 ? value >>> 0 : value & ((1 << (8 * bytes)) - 1);
    register.written?.(before);
  }

  private find(address: number, bytes: number): Register {
    const register = address >>> 30 === 0 ? undefined : this.byAddress.get(address & 0x3fffffff);
    if (register?.bytes === bytes) return register;
    const where = `0x${(address >>> 0).toString(16)}`;
    throw new HardwareFault(
      `the MSP432 has nothing modelled at ${where} that is ${bytes} bytes wide`,
    );
  }
}
