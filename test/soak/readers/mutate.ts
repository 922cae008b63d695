// Damage of the kinds that editors, disks and people do.

import type { Chance } from '../chance.js';

const words = (text: string): string[] => text.split(' ');

const NUMBERS = words(
  '0 1 2 -1 -0 15 16 127 128 255 256 1000 4096 16383 16384 20000 65535 65536 999999999 ' +
    '2147483648 4294967296 9007199254740993 1e9 1e308 1e999 1e-320 0.5 .5 0x10 007 NaN .inf .nan',
);
const MARKS = [
  ...words('" \' ( ) [ ] { } : ; , . = ? * & ! | > % # / \\ - _ // /* */ --- << &a *a !!set'),
  ...words('null true __proto__ constructor toString length é İ ß 😀 \\u0000 \\ud800'),
  ...[' ', '\t', '\n', '\r', '\r\n', '\0', '\u00a0', '\u2028', '\ufeff', '\x1b[2J'],
];
const EDGE_BYTES = [0, 1, 0x0f, 0x10, 0x1f, 0x20, 0x7f, 0x80, 0xfe, 0xff];
const MAX_REPEATED_BYTES = 100_000;

/** A file's content, and the ending that says what it is. */
export interface Specimen {
  readonly ending: string;
  readonly bytes: Buffer;
}

/** Bytes are worked on as Latin-1 text, which keeps each as it is. `other` is another fixture. */
type Mutation = (text: string, chance: Chance, other: string) => string;

const asUtf8 = (text: string): string => Buffer.from(text).toString('latin1');

const splice = (text: string, at: number, length: number, added: string): string =>
  text.slice(0, at) + added + text.slice(at + length);

/** Headers are at the start, and matter most. */
const placeIn = (text: string, chance: Chance): number =>
  chance.oneIn(3) ? chance.size(text.length + 1) - 1 : chance.int(0, text.length);

const pieceOf = (text: string, chance: Chance): string =>
  text.slice(placeIn(text, chance)).slice(0, chance.size(200));

function anyMatch(text: string, pattern: RegExp, chance: Chance): RegExpMatchArray | undefined {
  const matches = [...text.matchAll(pattern)];
  return matches.length === 0 ? undefined : chance.pick(matches);
}

function replacing(
  pattern: RegExp,
  replace: (found: string, chance: Chance, other: string) => string,
): Mutation {
  return (text, chance, other) => {
    const match = anyMatch(text, pattern, chance);
    const found = match?.[0] ?? '';
    return splice(text, match?.index ?? 0, found.length, replace(found, chance, other));
  };
}

const often = (piece: string, chance: Chance): string =>
  piece.repeat(chance.size(MAX_REPEATED_BYTES / (piece.length + 1)));

const NUMBER = /\d+(\.\d+)?/g;
const WORD = /[\w./-]+/g;
const LINE = /[^\n]+\n?/g;

const OF_BYTES: readonly Mutation[] = [
  (text, chance) => {
    const at = placeIn(text, chance);
    return splice(text, at, 1, String.fromCharCode(text.charCodeAt(at) ^ (1 << chance.int(0, 7))));
  },
  (text, chance) =>
    splice(text, placeIn(text, chance), 1, String.fromCharCode(chance.pick(EDGE_BYTES))),
  (text, chance) => splice(text, placeIn(text, chance), 0, String.fromCharCode(chance.int(0, 255))),
  (text, chance) => splice(text, placeIn(text, chance), chance.size(200), ''),
  (text, chance) => text.slice(0, placeIn(text, chance)),
  (text, chance, other) => splice(text, placeIn(text, chance), 0, pieceOf(other, chance)),
];

const OF_TEXT: readonly Mutation[] = [
  ...OF_BYTES,
  replacing(NUMBER, (_, chance) => chance.pick(NUMBERS)),
  replacing(NUMBER, (_, chance) => String(chance.size(100_000))),
  replacing(WORD, (_, chance, other) => anyMatch(other, WORD, chance)?.[0] ?? ''),
  replacing(WORD, (_, chance) => asUtf8(chance.pick([...MARKS, ...NUMBERS]))),
  replacing(LINE, () => ''),
  replacing(LINE, (line, chance, other) => (anyMatch(other, LINE, chance)?.[0] ?? '') + line),
  (text, chance) => splice(text, placeIn(text, chance), 0, asUtf8(chance.pick(MARKS))),
];

/** For deep nesting, long lists and slow patterns. They take long to read, so they are few. */
const OF_SIZE: readonly Mutation[] = [
  replacing(WORD, (word, chance) => often(asUtf8(chance.pick(MARKS)), chance) + word),
  replacing(LINE, often),
  (text, chance) => splice(text, placeIn(text, chance), 0, often(pieceOf(text, chance), chance)),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').toString('latin1'),
];

/** From one to four changes, and never the fixture as it was. */
export function mutate(fixture: Buffer, other: Buffer, isText: boolean, chance: Chance): Buffer {
  const original = fixture.toString('latin1');
  let text = original;
  for (let left = chance.size(4); left > 0 || text === original; left--) {
    const mutations = chance.oneIn(50) ? OF_SIZE : isText ? OF_TEXT : OF_BYTES;
    text = chance.pick(mutations)(text, chance, other.toString('latin1'));
  }
  return Buffer.from(text, 'latin1');
}
