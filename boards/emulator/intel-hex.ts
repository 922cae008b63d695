import { InputError } from '../../hal/input-error.js';

const MAX_IMAGE_BYTES = 64 * 1024;
const ERASED = 0xff;
const RECORD = { data: 0, end: 1, segmentStart: 3, linearStart: 5 };

/** Reads a firmware image of up to 64 KB that starts at address 0. `file` is for messages. */
export function parseIntelHex(hex: string, file: string): Uint8Array {
  const image = new Uint8Array(MAX_IMAGE_BYTES).fill(ERASED);
  let size = 0;
  const damaged = (why: string, line?: number): InputError =>
    new InputError(`${why}; reinstall Boostercade`, { file, line });

  for (const [index, untrimmed] of hex.split('\n').entries()) {
    const text = untrimmed.trim();
    if (text === '') continue;
    const digits = /^:((?:[0-9a-f]{2}){5,260})$/i.exec(text)?.[1] ?? '';
    const record = Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
    const sum = record.reduce((total, byte) => total + byte, 0);
    if (record[0] !== record.length - 5 || sum % 256 !== 0) {
      throw damaged('this record is damaged', index + 1);
    }
    const type = record[3];
    if (type === RECORD.end) return image.slice(0, size);
    if (type === RECORD.segmentStart || type === RECORD.linearStart) continue;
    const address = new DataView(record.buffer).getUint16(1);
    const data = record.subarray(4, -1);
    if (type !== RECORD.data || address + data.length > MAX_IMAGE_BYTES) {
      throw damaged('this record is past the first 64 KB', index + 1);
    }
    image.set(data, address);
    size = Math.max(size, address + data.length);
  }
  throw damaged('the image is cut short');
}
