// Palette slots and tile ids as text, a character each. It is a third the size of a list in JSON or
// in code, and quicker to parse.

export const FIRST_CHARACTER = 48;

export function toText(numbers: Iterable<number>): string {
  return Array.from(numbers, (number) => String.fromCharCode(number + FIRST_CHARACTER)).join('');
}

/** NaN past either end. */
export function numberAt(text: string, index: number): number {
  return text.charCodeAt(index) - FIRST_CHARACTER;
}

export function toBytes(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => numberAt(character, 0));
}
