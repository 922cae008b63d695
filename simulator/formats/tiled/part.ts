import { InputError, type Place, quote } from '../../../hal/input-error.js';
import { MAX_DISTANCE_PX } from './limits.js';

export type Value = null | boolean | number | string | Part | readonly Value[];

export const SAVE_AGAIN = 'correct it, or save the file again from Tiled';

const DECIMAL = /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i;

/** XML has only text, and some tools quote numbers in JSON too. NaN if it is neither. */
export function toNumber(value: Value | undefined): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && DECIMAL.test(value) ? Number(value) : Number.NaN;
}

/**
 * A map, a layer, a tile or any other part of one of Tiled's files. Its fields have the names that
 * Tiled's JSON gives them, even if it came from XML. Each getter throws if a field is of another type.
 */
export class Part {
  readonly fields = new Map<string, Value>();
  /** Of the fields that are not on the part's own first line. */
  readonly lines = new Map<string, number>();

  constructor(readonly place: Place) {}

  set(name: string, value: Value, line = this.place.line): void {
    this.fields.set(name, value);
    if (line !== undefined && line !== this.place.line) this.lines.set(name, line);
  }

  get(name: string): Value | undefined {
    return this.fields.get(name) ?? undefined;
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  placeOf(name: string): Place {
    return { file: this.place.file, line: this.lines.get(name) ?? this.place.line };
  }

  error(name: string, problem: string): InputError {
    return new InputError(problem, this.placeOf(name));
  }

  text(name: string, fallback = ''): string {
    const value = this.get(name) ?? fallback;
    if (typeof value === 'object') throw this.wrong(name, 'text');
    return String(value);
  }

  /** Tiled 1.9 saves it as `class`, and so do later versions for all but tiles and objects. */
  get className(): string {
    return this.text('class') || this.text('type');
  }

  flag(name: string, fallback = false): boolean {
    const word = String(this.get(name) ?? fallback).toLowerCase();
    if (!/^(true|false|1|0)$/.test(word)) throw this.wrong(name, 'true or false');
    return word === 'true' || word === '1';
  }

  number(name: string, fallback: number): number {
    const number = toNumber(this.get(name) ?? fallback);
    // Adding zero turns -0 into 0.
    if (Math.abs(number) <= MAX_DISTANCE_PX) return number + 0;
    throw this.wrong(name, `a number within ±${MAX_DISTANCE_PX.toLocaleString('en-US')}`);
  }

  /** With no fallback, the field must be there. */
  whole(name: string, min: number, max: number, fallback?: number): number {
    const number = toNumber(this.get(name) ?? fallback);
    if (Number.isInteger(number) && number >= min && number <= max) return number;
    throw this.wrong(name, `a whole number from ${min} to ${max}`);
  }

  part(name: string): Part | undefined {
    const value = this.get(name);
    if (value === undefined || value instanceof Part) return value;
    throw this.wrong(name, 'an object');
  }

  parts(name: string): readonly Part[] {
    const value = this.get(name) ?? [];
    if (Array.isArray(value) && value.every((item) => item instanceof Part)) return value;
    throw this.wrong(name, 'a list of objects');
  }

  wrong(name: string, wanted: string): InputError {
    const value = this.get(name);
    const given = value === undefined ? 'is missing' : `is ${describe(value)}`;
    return this.error(name, `${quote(name)} ${given}, and must be ${wanted}; ${SAVE_AGAIN}`);
  }
}

export function describe(value: Value): string {
  if (Array.isArray(value)) return 'a list';
  if (value instanceof Part) return 'an object';
  return typeof value === 'string' ? quote(value) : String(value);
}
