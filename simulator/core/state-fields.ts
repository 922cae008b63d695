import type { Json } from '../../hal/json.js';

export interface Field {
  readonly path: readonly string[];
  readonly value: Json;
}

/** A state as a list. A list, or an item of one, stays whole if its JSON is within `maxLength`. */
export function fieldsOf(state: Json, maxLength: number, path: readonly string[] = []): Field[] {
  if (typeof state !== 'object' || state === null) return [{ path, value: state }];
  const mayStayWhole = Array.isArray(state) || /^\d+$/.test(path.at(-1) ?? '');
  const { length } = JSON.stringify(state);
  if (length <= (mayStayWhole ? maxLength : '{}'.length)) return [{ path, value: state }];
  return [
    ...(Array.isArray(state) ? [{ path: [...path, 'length'], value: state.length }] : []),
    ...Object.entries(state).flatMap(([key, value]) => fieldsOf(value, maxLength, [...path, key])),
  ];
}
