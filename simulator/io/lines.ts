/** At LF, CRLF or a lone CR, so that line numbers agree with an editor's on any system. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}
