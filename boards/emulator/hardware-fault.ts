/** The firmware did something that would fail on the real hardware. It stops the emulation. */
export class HardwareFault extends Error {
  override readonly name = 'HardwareFault';
}
