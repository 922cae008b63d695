// What the kit's font must have, by Unicode's own ranges.

const between = (first, last) =>
  Array.from({ length: last + 1 - first }, (_, at) => String.fromCharCode(first + at));
const isLetter = (character) => /\p{L}/u.test(character);
const LATIN_1 = between(0xa1, 0xff).filter((character) => character !== '\u00ad');

export const ASCII = between(0x20, 0x7e);
export const LATIN = [...LATIN_1.filter(isLetter), ...between(0x100, 0x17f), ...'ȘșȚț'];
export const CYRILLIC = [...between(0x400, 0x45f), ...'Ґґ'];
export const SIGNS = [...LATIN_1.filter((each) => !isLetter(each)), ...'‘’‚“”„‹›–—…•€№'];
