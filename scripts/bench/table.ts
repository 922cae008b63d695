import { IS_QUICK } from './quick.js';

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] as number;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const whole = (value: number): string => Math.round(value).toLocaleString('en-US');

export const verdict = (isMet: boolean): string =>
  IS_QUICK ? 'not judged' : isMet ? 'met' : 'MISSED';

export function printRow(label: string, ...cells: string[]): void {
  console.log(label.padEnd(38) + cells.map((cell) => cell.padStart(15)).join(''));
}

export const percentile99 = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(0.99 * values.length) - 1] as number;
