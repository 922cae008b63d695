/** UTF-8, or what Windows tools save: UTF-16 with a byte-order mark, or an 8-bit code page. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node take a short cut that is wrong for ’, œ and €.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
