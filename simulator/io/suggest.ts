/** The cure for an unknown word: the choice it is a slip of, or else the list of choices. */
export function suggest(word: string, choices: readonly string[]): string {
  const typed = word.toLowerCase();
  const allowedEdits = typed.length < 3 ? 0 : typed.length < 6 ? 1 : 2;
  for (let edits = 0; edits <= allowedEdits; edits++) {
    const close = choices.find((choice) => isWithinEdits(typed, choice.toLowerCase(), edits));
    if (close !== undefined) return `did you mean "${close}"?`;
  }
  return `use one of: ${choices.join(', ')}`;
}

/** An edit adds, drops or changes one letter, or swaps two neighbours. */
function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const restMatches = (skipA: number, skipB: number): boolean =>
    isWithinEdits(a.slice(same + skipA), b.slice(same + skipB), edits - 1);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same];
  return (
    restMatches(1, 0) || restMatches(0, 1) || restMatches(1, 1) || (isSwap && restMatches(2, 2))
  );
}
