// Packet framing: a CRC-16 after each message, COBS encoding to remove zeros, and a zero delimiter.

/** A start bit, eight data bits and a stop bit. */
export const BITS_PER_UART_BYTE = 10;
export const DELIMITER = 0;
const CHECKSUM_BYTES = 2;
/** With its checksum this is 254, the most that COBS can cover with one added byte. */
export const MAX_MESSAGE_BYTES = 252;
/** The framing overhead: COBS's first byte, the checksum and the delimiter. */
export const FRAMING_BYTES = 1 + CHECKSUM_BYTES + 1;

/** CRC-16/GENIBUS. Without its final inversion, a zero gained or lost at the end would pass. */
export function crc16(bytes: Uint8Array): number {
  let crc = 0xffff;
  for (const byte of bytes) {
    let top = (crc >> 8) ^ byte;
    top ^= top >> 4;
    crc = ((crc << 8) ^ (top << 12) ^ (top << 5) ^ top) & 0xffff;
  }
  return crc ^ 0xffff;
}

export function toPacket(message: Uint8Array): Uint8Array {
  if (message.length > MAX_MESSAGE_BYTES) {
    throw new RangeError(`a message holds ${MAX_MESSAGE_BYTES} bytes, not ${message.length}`);
  }
  const packet = new Uint8Array(message.length + FRAMING_BYTES);
  const checksum = crc16(message);
  packet.set(message, 1);
  packet.set([checksum >> 8, checksum & 0xff], 1 + message.length);
  // COBS: each zero before the delimiter, including the leading one, becomes the distance to the
  // next.
  let nextZero = packet.length - 1;
  for (let at = nextZero - 1; at >= 0; at--) {
    if (packet[at] !== 0) continue;
    packet[at] = nextZero - at;
    nextZero = at;
  }
  return packet;
}

/** Finds the messages in a stream of bytes, however it is split or damaged. */
export class PacketReader {
  /** How many packets have been thrown away. */
  damaged = 0;
  private readonly packet = new Uint8Array(1 + MAX_MESSAGE_BYTES + CHECKSUM_BYTES);
  /**
   * Bytes since the last delimiter. It can exceed the size of `packet`, which marks an overlong
   * one.
   */
  private length = 0;

  read(bytes: Uint8Array): Uint8Array[] {
    const messages: Uint8Array[] = [];
    for (const byte of bytes) {
      if (byte !== DELIMITER) {
        if (this.length < this.packet.length) this.packet[this.length] = byte;
        this.length++;
      } else if (this.length > 0) {
        const message = this.unpack();
        this.length = 0;
        if (message === undefined) this.damaged++;
        else messages.push(message);
      }
    }
    return messages;
  }

  private unpack(): Uint8Array | undefined {
    const { packet, length } = this;
    if (length <= 1 + CHECKSUM_BYTES || length > packet.length) return undefined;
    let at = 0;
    while (at < length) {
      const distance = packet[at] as number;
      packet[at] = 0;
      at += distance;
    }
    const message = packet.slice(1, length - CHECKSUM_BYTES);
    const checksum = ((packet[length - 2] as number) << 8) | (packet[length - 1] as number);
    return at === length && crc16(message) === checksum ? message : undefined;
  }
}
