// Custom properties, as plain JSON. Colours and files stay text, and an object is its ID.

import { quote } from '../../../hal/input-error.js';
import { isJsonObject, type Json, type JsonObject } from '../../../hal/json.js';
import { describe, Part, SAVE_AGAIN, toNumber, type Value } from './part.js';

export function readProperties(owner: Part): JsonObject {
  const value = owner.get('properties');
  // Before Tiled 1.2, JSON had them as an object.
  if (value instanceof Part) return toJson(value) as JsonObject;
  return Object.fromEntries(
    owner.parts('properties').map((each) => [each.text('name'), read(each)]),
  );
}

/** Tiled saves only those members of a class that were changed, so the two are merged member by member. */
export function overriding(base: JsonObject, changes: JsonObject): JsonObject {
  const merged = Object.entries(changes).map(([name, value]) => {
    const old = Object.hasOwn(base, name) ? base[name] : undefined;
    return [name, isJsonObject(old) && isJsonObject(value) ? overriding(old, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}

function read(property: Part): Json {
  const value = property.get('value');
  switch (property.text('type')) {
    case 'bool':
      return property.flag('value');
    case 'int':
    case 'float':
    case 'object': {
      const number = toNumber(value ?? 0);
      if (Number.isFinite(number)) return number;
      const problem = `the property ${quote(property.text('name'))} is ${describe(value ?? null)}`;
      throw property.error('value', `${problem}, and must be a number; ${SAVE_AGAIN}`);
    }
    case 'class':
      return value instanceof Part ? toJson(value) : readProperties(property);
    case 'list':
      return typeof value === 'string' ? [] : property.parts('value').map(read);
    default:
      return toJson(value ?? '');
  }
}

function toJson(value: Value): Json {
  if (Array.isArray(value)) return value.map((item) => (isTyped(item) ? read(item) : toJson(item)));
  if (!(value instanceof Part)) return value as Json;
  return Object.fromEntries([...value.fields].map(([name, field]) => [name, toJson(field)]));
}

/** The items of a list within a class carry their types. */
function isTyped(item: Value): item is Part {
  return item instanceof Part && item.has('type') && item.has('value');
}
