// Claims about an image's variables, which compare as C does.

import { abridge, counted, quote } from '../../hal/input-error.js';
import { isSameJson, type Json } from '../../hal/json.js';
import type { MissingVariable, Variables, VariableValue } from '../../hal/variables.js';
import { suggest } from '../io/suggest.js';
import {
  type Condition,
  compareNumbers,
  describeWanted,
  type Failure,
  isContainment,
  isMetBy,
  show,
} from './condition.js';

const MAX_CHOICES = 12;
const MAX_NAME_LENGTH = 80;
const ESCAPES: Readonly<Record<string, number>> = {
  0: 0,
  a: 7,
  b: 8,
  t: 9,
  n: 10,
  v: 11,
  f: 12,
  r: 13,
  "'": 39,
  '\\': 92,
};
const NO_VARIABLES =
  'the image names no variables; build it with -g (for an AVR, -gdwarf-4) and give the .out, .axf or .elf, or check its screen with @text or "expect frame"';

export function checkVariable(
  condition: Condition,
  variables: Variables | undefined,
): Failure | undefined {
  const never = (why: string): Failure => ({
    describe: () => `${describeWanted(condition)}, ${why}`,
    isFinal: true,
  });
  if (!variables || variables.isEmpty) return never(`got nothing: ${NO_VARIABLES}`);
  const found = variables.find(condition.path);
  if ('missing' in found) return never(`got nothing: ${whyMissing(found)}`);
  const got = (): string => `got ${showValue(found, condition)}`;
  const { operator } = condition;
  let holds: boolean;
  if (isContainment(operator)) {
    const whole = [found.value, found.otherForm].find((form) =>
      condition.number === undefined ? typeof form === 'string' : Array.isArray(form),
    );
    if (whole === undefined && !Array.isArray(found.value))
      return never(`${got()}, which is not text or an array`);
    holds = isMetBy(whole ?? found.value, condition);
  } else if (found.number !== undefined) {
    const wanted = numberWanted(condition, found);
    if (wanted === undefined) return never(`${got()}${whyNoNumber(condition, found)}`);
    const inType = (number: number | bigint): number | bigint =>
      found.isSingle ? Math.fround(Number(number)) : number;
    holds = compareNumbers(inType(found.number), operator, inType(wanted));
  } else {
    if (!canCompare(condition, found)) return never(`${got()}; name one of its parts`);
    const forms = found.otherForm === undefined ? [found.value] : [found.value, found.otherForm];
    holds = forms.some((form) => isEqual(form, condition)) === (operator === '==');
  }
  return holds ? undefined : { describe: () => `${describeWanted(condition)}, ${got()}` };
}

function numberWanted(
  { value, number, isBareWord }: Condition,
  { kind, enumerators }: VariableValue,
): number | bigint | undefined {
  if (number !== undefined) return number;
  if (typeof value === 'boolean') return Number(value);
  if (value === null) return kind === 'pointer' ? 0 : undefined;
  if (typeof value !== 'string') return undefined;
  const isIt = (name: string): boolean =>
    isBareWord ? name.toLowerCase() === value.toLowerCase() : name === value;
  if (enumerators) {
    const name = enumerators.has(value) ? value : [...enumerators.keys()].find(isIt);
    if (name !== undefined) return enumerators.get(name);
  }
  if (kind === 'float') return [Number.NaN, Infinity, -Infinity].find((each) => isIt(`${each}`));
  // The state has a 64-bit number as text.
  if (/^-?\d{16,20}$/.test(value)) return BigInt(value);
  if (/^\\.$/.test(value)) return ESCAPES[value.charAt(1)];
  const isLetter = /^\p{ASCII}$/u.test(value) && (!isBareWord || kind === 'char');
  return isLetter ? value.charCodeAt(0) : undefined;
}

function whyNoNumber({ value, isBareWord }: Condition, { enumerators }: VariableValue): string {
  if (typeof value !== 'string') return '';
  if (enumerators) {
    return `; its enum has no ${quote(value)}; ${suggestAmong(value, [...enumerators.keys()])}`;
  }
  return isBareWord ? '; it is not an enum, so write a number (a #define is not in the image)' : '';
}

/** So that `!=` cannot pass only because the two could never be equal. */
function canCompare({ operator, value }: Condition, found: VariableValue): boolean {
  if (operator !== '==' && operator !== '!=') return false;
  if (typeof value === 'string') return found.otherForm !== undefined;
  return (
    typeof value === 'object' && value !== null && Array.isArray(value) === (found.kind === 'array')
  );
}

function isEqual(got: Json, { value, isBareWord }: Condition): boolean {
  return isBareWord && typeof got === 'string'
    ? got.toLowerCase() === String(value).toLowerCase()
    : isSameJson(got, value);
}

/** In the form that the claim is in. */
function showValue(
  { kind, value, number, otherForm }: VariableValue,
  condition: Condition,
): string {
  const isHex = condition.number !== undefined && /^0x/i.test(String(condition.value));
  if (number !== undefined && kind !== 'float' && number >= 0 && (isHex || kind === 'pointer')) {
    return `0x${number.toString(16)}`;
  }
  if (kind === 'enum' && condition.number !== undefined && value !== number) {
    return `${number}, which is ${show(value)}`;
  }
  const isOtherForm = otherForm !== undefined && typeof otherForm === typeof condition.value;
  return show(isOtherForm ? otherForm : value);
}

function whyMissing({ parent, missing, choices, isAmbiguous }: MissingVariable): string {
  if (typeof choices === 'number') {
    return `${parent} has no ${quote(missing)}; it has ${counted(choices, 'item')}, numbered from 0`;
  }
  if (isAmbiguous)
    return `${choices.length} variables are called ${quote(missing)}; ${listOf(choices)}`;
  if (parent !== '') {
    if (choices.length === 0) return `${parent} has no parts, and a pointer is not followed`;
    return `${parent} has no ${quote(missing)}; ${suggestAmong(missing, choices)}`;
  }
  const cure = suggestAmong(missing, choices);
  const note = cure.startsWith('did')
    ? ''
    : ' (locals, constants and what was optimised away are not kept)';
  return `there is no global or static ${quote(missing)}${note}; ${cure}`;
}

/** An image may have hundreds of names, of which the user's own come first. */
function suggestAmong(word: string, choices: readonly string[]): string {
  const lastName = (name: string): string => name.replace(/.*(::|\.)|~\d+$/g, '');
  for (const nameOf of [(name: string): string => name, lastName]) {
    const close = /^did you mean "(.*)"\?$/.exec(suggest(nameOf(word), choices.map(nameOf)))?.[1];
    const meant = choices.filter((choice) => nameOf(choice) === close);
    if (meant.length > 0)
      return `did you mean ${meant.slice(0, MAX_CHOICES).map(quote).join(' or ')}?`;
  }
  return listOf(choices);
}

function listOf(choices: readonly string[]): string {
  const names = choices.slice(0, MAX_CHOICES).map((name) => abridge(name, MAX_NAME_LENGTH));
  const more = choices.length - names.length;
  return `use one of: ${names.join(', ')}${more > 0 ? `, and ${more} more` : ''}`;
}
