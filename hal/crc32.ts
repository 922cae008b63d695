const REVERSED_POLYNOMIAL = 0xedb88320;

const TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) {
    remainder = (remainder >>> 1) ^ (remainder & 1 ? REVERSED_POLYNOMIAL : 0);
  }
  return remainder;
});

/** The CRC-32 of zip and PNG, over the parts in order, as 8 hex digits. */
export function crc32Hex(...parts: Uint8Array[]): string {
  let crc = -1;
  for (const bytes of parts) {
    for (let at = 0; at < bytes.length; at++) {
      crc = (crc >>> 8) ^ (TABLE[(crc ^ (bytes[at] as number)) & 0xff] as number);
    }
  }
  return (~crc >>> 0).toString(16).padStart(8, '0');
}
