/** Plain data: what can be stored, inspected and recorded. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json;
}

/** Also what stops a value that contains itself. */
const MAX_JSON_DEPTH = 32;

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * A deep copy, equal to what a trip through JSON text gives. Where that trip would silently
 * change a value (NaN, a Map, a function), this throws and names it, starting from `label`.
 */
export function copyJson(value: unknown, label: string): Json {
  return copyAt(value, [label]);
}

type Trail = (string | number)[];

function copyAt(value: unknown, trail: Trail): Json {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  // Adding zero turns -0, which JSON cannot hold, into 0.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (trail.length > MAX_JSON_DEPTH) {
    throw new RangeError(`${trail[0]} is nested deeper than ${MAX_JSON_DEPTH} levels`);
  }
  if (Array.isArray(value)) {
    const items: Json[] = [];
    for (let at = 0; at < value.length; at++) items.push(copyChild(value[at], at, trail));
    return items;
  }
  if (typeof value === 'object' && Object.prototype.toString.call(value) === '[object Object]') {
    return copyFields(value as Record<string, unknown>, trail);
  }
  throw new TypeError(`${trail.join('.')} is ${describe(value)}, which is not plain JSON`);
}

function copyFields(source: Record<string, unknown>, trail: Trail): JsonObject {
  let fields: Record<string, Json> = {};
  for (const key of Object.keys(source)) {
    if (source[key] === undefined) continue;
    const child = copyChild(source[key], key, trail);
    // Assigning to this one name would change the prototype instead of adding a field.
    if (key === '__proto__') fields = { ...fields, [key]: child };
    else fields[key] = child;
  }
  return fields;
}

function copyChild(child: unknown, key: string | number, trail: Trail): Json {
  trail.push(key);
  const copy = copyAt(child, trail);
  trail.pop();
  return copy;
}

function describe(value: unknown): string {
  if (value === undefined || typeof value === 'number') return String(value);
  return `a ${typeof value === 'object' ? value?.constructor?.name : typeof value}`;
}

/** JSON text with sorted keys, so that equal values give equal text. */
export function canonicalJson(value: Json): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    isJsonObject(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}

export function isSameJson(a: Json, b: Json): boolean {
  return a === b || canonicalJson(a) === canonicalJson(b);
}
