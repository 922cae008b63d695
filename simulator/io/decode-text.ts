/**
 * Decodes UTF-8, or what Windows tools save: UTF-16 with a byte-order mark, or Windows-1252.
 *
 * With no mark, @exodus/bytes, whatwg-encoding and iconv-lite must be told whether it is UTF-8 or
 * Windows-1252, and chardet guesses wrong on short text.
 */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node decode it as Latin-1, which lacks ’, œ and €.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
