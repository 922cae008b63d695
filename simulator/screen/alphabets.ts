// Latin and Cyrillic share the shapes of many letters. This tells which was meant.

const CYRILLIC = /[\u0400-\u04ff]/;
const LATIN = /[a-zß-öø-\u024f]/i;
const WORD = /[\p{L}\d]+/gu;
/** Such as S1 and x3, and Roman numerals. No word in Cyrillic is written only with these. */
const ALWAYS_LATIN = /[\dSs]|^[IX]{2,}$/;

/** A letter that only one of the alphabets has. */
interface Clue {
  readonly at: number;
  readonly isCyrillic: boolean;
}

/**
 * A shared letter goes by the nearest clue in its word, or else in its line, or else by most of
 * those on the screen.
 *
 * @param lines With each shared shape read as its Latin letter.
 * @param cyrillicOf For each of those, its twin.
 */
export function chooseAlphabets(
  lines: readonly string[],
  cyrillicOf: ReadonlyMap<string, string>,
): readonly string[] {
  if (!lines.some((line) => CYRILLIC.test(line))) return lines;
  const cluesIn = (text: string): Clue[] =>
    text.split('').flatMap((letter, at) => {
      const isCyrillic = CYRILLIC.test(letter);
      return isCyrillic || (LATIN.test(letter) && !cyrillicOf.has(letter))
        ? { at, isCyrillic }
        : [];
    });
  const all = lines.flatMap(cluesIn);
  const isMostlyCyrillic = 2 * all.filter(({ isCyrillic }) => isCyrillic).length > all.length;

  return lines.map((line) => {
    const lineClues = cluesIn(line);
    return line.replace(WORD, (word, start: number) => {
      const clues = cluesIn(word);
      const isAmongCyrillic =
        !ALWAYS_LATIN.test(word) && (nearest(lineClues, start)?.isCyrillic ?? isMostlyCyrillic);
      return word.replace(/./g, (letter, at: number) =>
        (nearest(clues, at)?.isCyrillic ?? isAmongCyrillic)
          ? (cyrillicOf.get(letter) ?? letter)
          : letter,
      );
    });
  });
}

function nearest(clues: readonly Clue[], to: number): Clue | undefined {
  const distanceOf = ({ at }: Clue): number => Math.abs(at - to);
  return [...clues].sort((a, b) => distanceOf(a) - distanceOf(b))[0];
}
