import { isJsonObject, isSameJson, type Json, type JsonObject } from '../../../hal/json.js';
import { toStorable } from '../../../hal/storage.js';

/**
 * One save with the high scores of all, if they differ in nothing but the table that the kit's
 * `HighScores` stores. It may be longer than the game's table, which reads as many as it has room for.
 */
export function joinScores(saves: readonly Json[]): JsonObject | undefined {
  if (saves.length < 2 || !saves.every(hasScoreTable)) return undefined;
  const [first] = saves;
  const restOf = (save: JsonObject): Json => ({ ...save, scores: null, scoreNames: null });
  if (!saves.every((save) => isSameJson(restOf(save), restOf(first as JsonObject)))) {
    return undefined;
  }
  const names = saves.flatMap(({ scoreNames }) => scoreNames ?? []);
  const scores = union(saves.map((save) => save.scores)).sort((a, b) => b - a);
  const entries = union(names.map((each) => each.entries));
  const scoreNames = names[0] && { ...names[0], entries };
  try {
    return toStorable({ ...first, scores, scoreNames }) as JsonObject;
  } catch {
    return undefined;
  }
}

type ScoreTable = JsonObject & {
  readonly scores: readonly number[];
  readonly scoreNames?: { readonly entries: readonly Json[] };
};

function hasScoreTable(save: Json): save is ScoreTable {
  if (!isJsonObject(save)) return false;
  const { scores, scoreNames: names } = save;
  return (
    Array.isArray(scores) &&
    scores.every((score, at) => typeof score === 'number' && score <= (scores[at - 1] ?? score)) &&
    (names === undefined ||
      (isJsonObject(names) && names.version === 1 && Array.isArray(names.entries)))
  );
}

/** What the lists have in common was scored once, before they parted. */
function union<Item extends Json>(lists: readonly (readonly Item[])[]): Item[] {
  const all: Item[] = [];
  for (const list of lists) {
    const unmatched = all.map((item) => JSON.stringify(item));
    for (const item of list) {
      const at = unmatched.indexOf(JSON.stringify(item));
      if (at < 0) all.push(item);
      else unmatched.splice(at, 1);
    }
  }
  return all;
}
