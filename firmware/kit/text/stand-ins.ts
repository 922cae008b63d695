// What to draw for a character that a font has no glyph for.

/** The replacement character, which is drawn as a box. */
export const BOX = '\ufffd';

/** Unicode's default ignorables: soft hyphens, joiners, marks of direction, variation selectors. */
const INVISIBLE = /[\r\xad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff]|[\ufe00-\ufe0f]/;
const ACCENTS = /[\u0300-\u036f]/g;

/** Those that Unicode does not take apart. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  "'": '‘’‚‛′ʻʼ´',
  '"': '“”„‟″«»',
  '-': '‐‑‒–—―−',
  '<': '‹',
  '>': '›',
  '/': '⁄',
  x: '×',
  µ: 'μ',
  ss: 'ß',
  SS: 'ẞ',
  ae: 'æ',
  AE: 'Æ',
  oe: 'œ',
  OE: 'Œ',
  d: 'đð',
  D: 'ĐÐ',
  i: 'ı',
  l: 'ł',
  L: 'Ł',
  o: 'ø',
  O: 'Ø',
};

export interface StandIn {
  /** Nothing if the font has nothing like it. */
  readonly text: string | undefined;
  /** Nothing is lost that the game's author would want to hear of. */
  readonly isFaithful: boolean;
}

export function standInFor(character: string, hasGlyph: (character: string) => boolean): StandIn {
  if (INVISIBLE.test(character)) return { text: '', isFaithful: true };
  if (/\s/.test(character)) return { text: ' ', isFaithful: character > ' ' };
  // Many fonts have only capitals.
  const inAnyCase = (text: string): string | undefined =>
    [text, text.toUpperCase(), text.toLowerCase()].find(
      (each) => each.length === text.length && [...each].every(hasGlyph),
    );
  const same = inAnyCase(character);
  if (same !== undefined) return { text: same, isFaithful: true };
  const text = likenessesOf(character)
    .map(inAnyCase)
    .find((each) => each !== undefined);
  return { text, isFaithful: false };
}

/** The nearest first: ế is more like ê than like e. */
function likenessesOf(character: string): string[] {
  const apart = character.normalize('NFKD');
  const bare = apart.replace(ACCENTS, '');
  const withOneAccent = (apart.match(ACCENTS) ?? []).map((accent) => (bare + accent).normalize());
  const lookAlike = (each: string): string =>
    Object.keys(LOOK_ALIKES).find((plain) => LOOK_ALIKES[plain]?.includes(each)) ?? each;
  const all = [lookAlike(character), ...withOneAccent, bare, [...bare].map(lookAlike).join('')];
  // An accent that stands alone, such as ¨, comes apart into a space and a mark.
  return all.filter((text) => text !== ' ');
}

export function missingGlyphWarning(character: string, drawn: string, cure: string): string {
  const hex = (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
  // A control code must not reach a terminal, and half of a surrogate pair cannot.
  const isShown = /[ -~\xa0-\ud7ff\ue000-\u{10ffff}]/u.test(character);
  const name = isShown ? `"${character}" (U+${hex})` : `U+${hex}`;
  const instead =
    { [BOX]: 'a box', '': 'nothing', ' ': 'a space', '"': `'"'` }[drawn] ?? `"${drawn}"`;
  return `drawText has no glyph for ${name}, and draws ${instead}; ${cure}`;
}
