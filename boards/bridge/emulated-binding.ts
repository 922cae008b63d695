// A node-serialport binding for an emulated board, so that the bridge treats it like a real one.

import type {
  BindingInterface,
  BindingPortInterface,
  OpenOptions,
  PortInfo,
  PortStatus,
  UpdateOptions,
} from '@serialport/bindings-cpp';
import type { EmulatedBoard } from '../emulator/board.js';

export class EmulatedBinding implements BindingInterface {
  private port: EmulatedPort | undefined;

  constructor(private readonly board: EmulatedBoard) {}

  async list(): Promise<PortInfo[]> {
    return [];
  }

  async open(options: OpenOptions): Promise<BindingPortInterface> {
    if (!this.board.isPluggedIn) throw new Error('No such file or directory');
    if (this.port?.isOpen) throw new Error('Cannot lock port');
    this.board.portOpened(options.baudRate);
    this.port = new EmulatedPort(this.board, options as Required<OpenOptions>);
    return this.port;
  }

  /**
   * Passes the bytes that have reached the host by now to the open port. True if there were any.
   */
  deliver(): boolean {
    const bytes = this.board.cable.takeAtHost(this.board.nowUs);
    if (!this.board.isPluggedIn) this.port?.disconnect();
    if (bytes.length > 0) this.port?.receive(bytes);
    return bytes.length > 0;
  }
}

class EmulatedPort implements BindingPortInterface {
  isOpen = true;
  private isDisconnected = false;
  private unread: number[] = [];
  private wakeReader: () => void = () => {};

  constructor(
    private readonly board: EmulatedBoard,
    readonly openOptions: Required<OpenOptions>,
  ) {}

  receive(bytes: Uint8Array): void {
    if (!this.isOpen || this.isDisconnected) return;
    this.unread.push(...bytes);
    this.wakeReader();
  }

  /** As with a real port that is unplugged mid-transfer, the error shows only on the next write. */
  disconnect(): void {
    this.isDisconnected = true;
  }

  async read(
    buffer: Buffer,
    offset: number,
    length: number,
  ): Promise<{ buffer: Buffer; bytesRead: number }> {
    while (this.isOpen && this.unread.length === 0) {
      await new Promise<void>((resolve) => {
        this.wakeReader = resolve;
      });
    }
    if (!this.isOpen) throw Object.assign(new Error('Canceled'), { canceled: true });
    const bytes = this.unread.splice(0, length);
    buffer.set(bytes, offset);
    return { buffer, bytesRead: bytes.length };
  }

  async write(buffer: Buffer): Promise<void> {
    if (this.isDisconnected || !this.board.isPluggedIn) throw new Error('EIO: i/o error, write');
    this.board.cable.sendToBoard(buffer, this.board.nowUs);
  }

  async update({ baudRate }: UpdateOptions): Promise<void> {
    this.board.cable.hostBaud = baudRate;
  }

  async getBaudRate(): Promise<{ baudRate: number }> {
    return { baudRate: this.board.cable.hostBaud };
  }

  async close(): Promise<void> {
    this.isOpen = false;
    this.wakeReader();
  }

  async flush(): Promise<void> {
    this.unread = [];
    this.board.cable.discard();
  }

  // The bridge needs neither modem lines nor `drain`, which can wait for ever on a real port.
  set(): Promise<void> {
    return notModelled('setting modem lines');
  }

  get(): Promise<PortStatus> {
    return notModelled('reading modem lines');
  }

  drain(): Promise<void> {
    return notModelled('draining');
  }
}

function notModelled(what: string): Promise<never> {
  return Promise.reject(new Error(`an emulated port does not model ${what}`));
}
