import { promisify } from 'node:util';
import type { BindingInterface } from '@serialport/bindings-cpp';
import { SerialPortStream } from '@serialport/stream';
import { DELIMITER, PacketReader, toPacket } from '../protocol/framing.js';
import { BASE_BAUD, type BoardMessage, readMessage } from '../protocol/messages.js';
import { describeOpenError } from './port-problems.js';

export interface LineListener {
  /** The messages of one read. Empty if its bytes were damaged or did not complete a packet. */
  received(messages: readonly BoardMessage[]): void;
  closed(): void;
}

const NO_LISTENER: LineListener = { received() {}, closed() {} };

/** An open port that sends and receives whole messages. No method throws or waits on the board. */
export class SerialLine {
  listener = NO_LISTENER;
  baud = BASE_BAUD;
  isOpen = true;
  private readonly reader = new PacketReader();

  private constructor(
    readonly path: string,
    private readonly port: SerialPortStream,
  ) {
    port.on('data', (bytes: Buffer) =>
      this.listener.received(
        this.reader.read(bytes).flatMap((message) => readMessage(message) ?? []),
      ),
    );
    // A failed write gives an error and then two closes.
    for (const event of ['error', 'close', 'end']) port.on(event, () => void this.close());
  }

  /** Throws a `PortError`. */
  static async open(binding: BindingInterface, path: string): Promise<SerialLine> {
    const port = new SerialPortStream({ binding, path, baudRate: BASE_BAUD, autoOpen: false });
    try {
      await promisify(port.open).call(port);
    } catch (error) {
      throw describeOpenError(path, error);
    }
    return new SerialLine(path, port);
  }

  get damagedPackets(): number {
    return this.reader.damaged;
  }

  /** Returns the packet's length on the wire, in bytes. */
  send(message: Uint8Array): number {
    const packet = toPacket(message);
    this.write(packet);
    return packet.length;
  }

  /** Terminates any noise that the board has received, which would corrupt the next packet. */
  sendDelimiter(): void {
    this.write(Uint8Array.of(DELIMITER));
  }

  /** False if the system refuses the rate. */
  async setBaud(baud: number): Promise<boolean> {
    const isSet = await new Promise<boolean>((resolve) =>
      this.port.update({ baudRate: baud }, (error) => resolve(!error)),
    );
    if (isSet) this.baud = baud;
    return isSet;
  }

  async close(): Promise<void> {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.listener.closed();
    this.listener = NO_LISTENER;
    // The system would wait for unsent bytes to leave, for up to half a minute if they cannot.
    await new Promise((resolve) => this.port.flush(resolve));
    await new Promise((resolve) => this.port.close(resolve));
  }

  /** A write to a closed port would wait for it to open again. */
  private write(bytes: Uint8Array): void {
    if (this.isOpen && this.port.isOpen) this.port.write(Buffer.from(bytes));
  }
}
