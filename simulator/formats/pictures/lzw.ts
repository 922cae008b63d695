const MAX_CODES = 4096;
const MAX_CODE_BITS = 12;

/**
 * Unpacks GIF's LZW into `count` bytes; nothing if the data is wrong or runs out first. Each code
 * stands for a stretch of the output so far, so the table needs only a start and a length.
 */
export function unpackLzw(
  packed: Uint8Array,
  minCodeBits: number,
  count: number,
): Uint8Array | undefined {
  if (minCodeBits < 1 || minCodeBits > 8) return undefined;
  const output = new Uint8Array(count);
  const starts = new Int32Array(MAX_CODES);
  const lengths = new Int32Array(MAX_CODES);
  const clearCode = 1 << minCodeBits;
  const endCode = clearCode + 1;
  let [nextCode, codeBits, lastLength] = [endCode + 1, minCodeBits + 1, 0];
  let [bits, bitCount, read, written] = [0, 0, 0, 0];

  while (written < count) {
    for (; bitCount < codeBits; bitCount += 8) {
      if (read === packed.length) return undefined;
      bits |= (packed[read++] as number) << bitCount;
    }
    const code = bits & ((1 << codeBits) - 1);
    bits >>= codeBits;
    bitCount -= codeBits;

    if (code === clearCode) {
      [nextCode, codeBits, lastLength] = [endCode + 1, minCodeBits + 1, 0];
      continue;
    }
    // The new code is the last stretch and the byte that is about to follow it.
    if (lastLength > 0 && nextCode < MAX_CODES) {
      starts[nextCode] = written - lastLength;
      lengths[nextCode++] = lastLength + 1;
    }
    if (nextCode >= 1 << codeBits && codeBits < MAX_CODE_BITS) codeBits++;
    if (code === endCode || code >= nextCode) return undefined;

    if (code < clearCode) {
      lastLength = 1;
      output[written++] = code;
    } else {
      lastLength = lengths[code] as number;
      const end = Math.min(written + lastLength, count);
      for (let from = starts[code] as number; written < end; )
        output[written++] = output[from++] as number;
    }
  }
  return output;
}
