import { abridge, messageOf, quote } from '../../hal/input-error.js';
import { copyJson, isJsonObject, isSameJson, type Json, type JsonObject } from '../../hal/json.js';
import { suggest } from '../io/suggest.js';
import { LineError, readPath } from './words.js';

type Numeric = number | bigint;

const ORDERINGS = {
  '<': (got: Numeric, wanted: Numeric): boolean => got < wanted,
  '<=': (got: Numeric, wanted: Numeric): boolean => got <= wanted,
  '>': (got: Numeric, wanted: Numeric): boolean => got > wanted,
  '>=': (got: Numeric, wanted: Numeric): boolean => got >= wanted,
};
type Comparison = '==' | '!=' | keyof typeof ORDERINGS;
type Operator = Comparison | 'contains' | '!contains';

/** A claim about the game's state, such as `score >= 3`, or about the console's outputs. */
export interface Condition {
  readonly path: readonly string[];
  readonly operator: Operator;
  readonly value: Json;
  /** A bare word matches in any letter case; a quoted string matches exactly. */
  readonly isBareWord: boolean;
  /** If the value is one, in decimal, hex or binary. It is exact to 64 bits. */
  readonly number?: Numeric;
  /** The value as text: without its quotes, or else as it was written. */
  readonly text: string;
  /** The PNG of a path that starts with `@find(…)`. */
  readonly picture?: string;
}

/** A claim that does not hold. */
export interface Failure {
  /** What was wanted, and what there is instead. */
  describe(): string;
  /** No wait could make it hold. */
  readonly isFinal?: boolean;
}

const CONDITION = /^([^\s=!<>]+)\s*(!?contains(?=\s*["'‘“]|\s+\S)|[=!<>]*)\s*(.*)$/is;
const FIND = /^@find\(\s*(.*?\.png["']?)\s*\)/i;
const MAX_SHOWN_LENGTH = 200;
const OPERATOR_WORDS: Partial<Record<Operator, string>> = {
  '==': '',
  contains: 'to contain ',
  '!contains': 'not to contain ',
};

export function readCondition(claim: string): Condition {
  const picture = FIND.exec(claim)?.[1];
  if (picture === undefined && /^@find\b/i.test(claim)) {
    throw new LineError('@find takes a PNG in brackets, as in @find(art/robot.png).x 40');
  }
  const [, pathText = '', operatorText = '', valueText = ''] =
    CONDITION.exec(claim.replace(FIND, '@find')) ?? [];
  if (valueText === '' && /^@pixel\./i.test(pathText)) {
    throw new LineError(
      'the colour is missing; write six hex digits with no #, which starts a comment',
    );
  }
  if (valueText === '') {
    throw new LineError('a path and a value are needed, such as "screen menu" or "score >= 3"');
  }
  if (pathText.endsWith('-') && operatorText === '>' && /^[a-z_]/i.test(valueText)) {
    throw new LineError('a pointer is not followed; name what it points at, as in player.x');
  }
  const path = pathText.replace(/\[(\d+)\]/g, '.$1').split('.');
  if (path.includes('')) {
    throw new LineError(
      `${quote(pathText)} is not a path; write it like player.x or obstacles.0.y`,
    );
  }
  const operator = readOperator(operatorText.toLowerCase());
  const { value, isBareWord } = readValueOrSlip(valueText);
  const number = readNumber(valueText, value);
  if (operator in ORDERINGS && number === undefined) {
    throw new LineError(`${operator} compares numbers, and ${quote(valueText)} is not one`);
  }
  const text = typeof value === 'string' ? value : valueText;
  if (isContainment(operator) && text === '') {
    throw new LineError('all text contains ""; write the words to look for');
  }
  return {
    path,
    operator,
    value,
    isBareWord,
    text,
    ...(number !== undefined && { number }),
    ...(picture !== undefined && { picture: readPath(picture) }),
  };
}

export function isContainment(operator: Operator): operator is 'contains' | '!contains' {
  return operator.endsWith('contains');
}

function readNumber(text: string, value: Json): Numeric | undefined {
  const [, minus, digits] = /^(-?)(0x[\da-f]{1,16}|0b[01]{1,64}|\d{1,20})$/i.exec(text) ?? [];
  if (digits === undefined) return typeof value === 'number' ? value : undefined;
  const whole = minus ? -BigInt(digits) : BigInt(digits);
  return Number.isSafeInteger(Number(whole)) ? Number(whole) : whole;
}

function readOperator(text: string): Operator {
  if (text === '' || text === '=' || text === '==') return '==';
  if (text === '!=' || text.endsWith('contains') || text in ORDERINGS) return text as Operator;
  throw new LineError(
    `${quote(text)} is not a comparison; use one of: == != < <= > >= contains !contains`,
  );
}

/** What people write by analogy with other lines, or other languages. */
const SLIPS: readonly (readonly [pattern: RegExp, cure: string])[] = [
  [/\sthroughout$/i, '"throughout" needs a duration, such as 3s'],
  [/\sthroughout\s/i, '"throughout" goes with "expect", and takes one duration'],
  [/\swithin\s/i, '"within" goes with "wait until", and takes one duration'],
  [/^(does\s*)?not\s+contains?\s/i, 'write "!contains" for that'],
];

function readValueOrSlip(text: string): Pick<Condition, 'value' | 'isBareWord'> {
  try {
    return readValue(text);
  } catch (error) {
    const cure = SLIPS.find(([pattern]) => pattern.test(text))?.[1];
    throw cure === undefined ? error : new LineError(cure);
  }
}

function readValue(text: string): Pick<Condition, 'value' | 'isBareWord'> {
  if (/^["[{]/.test(text)) return { value: readJson(text), isBareWord: false };
  const quoted = /^['‘“](.*)['’”]$/.exec(text)?.[1];
  if (quoted !== undefined) return { value: quoted, isBareWord: false };
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text)) {
    return { value: Number(text), isBareWord: false };
  }
  if (/^(true|false|null)$/i.test(text)) {
    return { value: readJson(text.toLowerCase()), isBareWord: false };
  }
  if (/^[\p{L}\p{M}\p{N}_-]+$/u.test(text)) return { value: text, isBareWord: true };
  throw new LineError(`${quote(text)} is not a number or one word; put other text in "quotes"`);
}

export function readJson(text: string): Json {
  try {
    return copyJson(JSON.parse(text), 'the value');
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw new LineError(messageOf(error));
    throw new LineError(`${quote(text)} is not valid JSON; check its quotes, commas and brackets`);
  }
}

export function checkState(condition: Condition, state: Json): Failure | undefined {
  return holds(condition, state)
    ? undefined
    : { describe: () => describeMismatch(condition, state) };
}

/** NaN counts as equal to itself, so that it can be expected. */
export function compareNumbers(got: Numeric, operator: Comparison, wanted: Numeric): boolean {
  if (operator !== '==' && operator !== '!=') return ORDERINGS[operator](got, wanted);
  const isEqual = (got <= wanted && got >= wanted) || Object.is(got, wanted);
  return isEqual === (operator === '==');
}

/** A path that leads nowhere fails every comparison, `!=` too: a typing slip must not pass. */
export function holds(condition: Condition, state: Json): boolean {
  const { found, depth } = follow(condition.path, state);
  return depth === condition.path.length && isMetBy(found, condition);
}

export function isMetBy(found: Json, condition: Condition): boolean {
  const { operator, value, isBareWord, number } = condition;
  if (isContainment(operator)) return contains(found, condition) === (operator === 'contains');
  if (typeof found === 'number' && number !== undefined) {
    return compareNumbers(found, operator, typeof value === 'number' ? value : number);
  }
  if (operator in ORDERINGS) return false;
  // Likewise a word where the state has a number, such as the letter O for zero.
  if (isBareWord && typeof found !== 'string' && found !== null) return false;
  const isEqual =
    isBareWord && typeof found === 'string'
      ? found.toLowerCase() === String(value).toLowerCase()
      : isSameJson(found, value);
  return isEqual === (operator === '==');
}

/** Nothing if it is neither text nor a list. */
function contains(found: Json, condition: Condition): boolean | undefined {
  const { text, isBareWord } = condition;
  if (Array.isArray(found)) {
    return found.some((item) => isMetBy(item, { ...condition, operator: '==' }));
  }
  if (typeof found !== 'string') return undefined;
  return isBareWord ? found.toLowerCase().includes(text.toLowerCase()) : found.includes(text);
}

export function describeWanted({ path, operator, value, number, picture }: Condition): string {
  const names = picture === undefined ? path : [`@find(${picture})`, ...path.slice(1)];
  const name = abridge(names.join('.'), MAX_SHOWN_LENGTH);
  const shown = number === undefined ? show(value) : typeof value === 'string' ? value : number;
  return `wanted ${name} ${OPERATOR_WORDS[operator] ?? `${operator} `}${shown}`;
}

/** What was wanted and what the state has instead. */
export function describeMismatch(condition: Condition, state: Json): string {
  const { path } = condition;
  const wanted = describeWanted(condition);
  const { found, depth } = follow(path, state);
  if (depth === path.length) {
    const isWrongKind =
      isContainment(condition.operator) && contains(found, condition) === undefined;
    return `${wanted}, got ${show(found)}${isWrongKind ? ', which is not text or a list' : ''}`;
  }
  const parent = depth === 0 ? 'the state' : path.slice(0, depth).join('.');
  const missing = path[depth] as string;
  if (depth === 0 && Object.keys(state ?? {}).length === 0) {
    return `${wanted}, got nothing: the game has no inspect(); add one, or check @text`;
  }
  const why = isJsonObject(found)
    ? `has no ${quote(missing)}; ${suggest(missing, Object.keys(found))}`
    : `is ${show(found)}`;
  return `${wanted}, got nothing: ${parent} ${why}`;
}

/** Goes as far along the path as the state allows. */
function follow(path: readonly string[], state: Json): { found: Json; depth: number } {
  let found = state;
  let depth = 0;
  for (const name of path) {
    if (typeof found !== 'object' || found === null) break;
    const key = findKey(found, name);
    if (key === undefined) break;
    found = (found as JsonObject)[key] as Json;
    depth++;
  }
  return { found, depth };
}

function findKey(parent: object, name: string): string | undefined {
  if (Object.hasOwn(parent, name)) return name;
  return Object.getOwnPropertyNames(parent).find((key) => key.toLowerCase() === name.toLowerCase());
}

export function show(value: Json): string {
  return abridge(JSON.stringify(value), MAX_SHOWN_LENGTH);
}
