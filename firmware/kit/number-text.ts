// Encodes small numbers, such as palette slots and tile ids, as text with one character each. That
// is a third the size of a list in JSON or in code, and quicker to parse.

export const FIRST_CHARACTER = 48;

export function toText(numbers: Iterable<number>): string {
  return Array.from(numbers, (number) => String.fromCharCode(number + FIRST_CHARACTER)).join('');
}

/** Decodes the number at an index; NaN if the index is out of range. */
export function numberAt(text: string, index: number): number {
  return text.charCodeAt(index) - FIRST_CHARACTER;
}

export function toBytes(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => numberAt(character, 0));
}
