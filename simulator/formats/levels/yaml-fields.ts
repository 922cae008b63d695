// Reads a YAML file field by field, so that every complaint has a name and a line.

import {
  Composer,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type Scalar,
  visit,
} from 'yaml';
import {
  counted,
  InputError,
  locate,
  type Place,
  quote,
  type Warn,
} from '../../../hal/input-error.js';
import { splitLines } from '../../io/lines.js';
import { KIB, readText } from '../../io/read-file.js';
import { suggest } from '../../io/suggest.js';

const MAX_FILE_BYTES = 128 * KIB;
const MAX_DEPTH = 32;
const TAB_AS_SPACES = '    ';

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const NOTHING = /^(|~|null)$/i;
const YES = /^(true|yes|on)$/i;
const NO = /^(false|no|off)$/i;

interface Source {
  readonly file: string;
  readonly lines: LineCounter;
  /** What each alias stands for. */
  readonly aliased: ReadonlyMap<Node, Node | undefined>;
  readonly warn: Warn;
}

export function readYaml(file: string, warn: Warn): Field {
  // YAML forbids tabs in indentation, but editors put them there, and web pages no-break spaces.
  const text = splitLines(readText(file, MAX_FILE_BYTES).replaceAll('\u00a0', ' '))
    .map((line) => line.replace(/^\s+/, (indent) => indent.replaceAll('\t', TAB_AS_SPACES)))
    .join('\n');
  if (text.includes('\0')) throw new InputError('this is not text; save it as UTF-8', { file });
  const lines = new LineCounter();
  const parser = new Parser(lines.addNewLine);
  const placeAt = (offset: number): Place => ({ file, line: lines.linePos(offset).line });
  lines.addNewLine(0);

  // The parser has no recursion, so depth is checked here, before the composer, which has.
  const tokens = [];
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > MAX_DEPTH) {
      const problem = `it is nested deeper than the limit of ${MAX_DEPTH} levels; is it the right file?`;
      throw new InputError(problem, placeAt(parser.offset));
    }
  }
  tokens.push(...parser.end());

  // Every value is read as text. YAML's own guesses make a date of a version and true of a "y".
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const [document, second] = composer.compose(tokens, true, text.length);
  const [error] = document?.errors ?? [];
  if (document === undefined || error) {
    const cure =
      'check the indentation here and on the next line, and put text that has ": " in quotes';
    throw new InputError(
      `this is not YAML (${error?.message}); ${cure}`,
      placeAt(openQuoteIn(document) ?? error?.pos[0] ?? 0),
    );
  }
  const source = { file, lines, aliased: aliasesIn(document), warn };
  if (second && new Field(source, '', second.contents, 1).isGiven) {
    throw new InputError(
      'a second document starts here; give it a file of its own',
      placeAt(second.range[0]),
    );
  }
  return new Field(source, 'the file', document.contents, 1);
}

/** The library finds that a quote is open only where the file ends. */
function openQuoteIn(document: Document | undefined): number | undefined {
  const [error] = document?.errors ?? [];
  let start: number | undefined;
  visit(document ?? null, {
    Scalar(_key, { type, range }) {
      if (
        type?.startsWith('QUOTE') &&
        error?.code === 'MISSING_CHAR' &&
        range?.[1] === error.pos[0]
      )
        start = range?.[0];
    },
  });
  return start;
}

/** In one pass. The library's own `resolve` makes a pass for each alias. */
function aliasesIn(document: Document): Source['aliased'] {
  const anchored = new Map<string, Node>();
  const aliased = new Map<Node, Node | undefined>();
  visit(document, {
    Node(_key, node) {
      if (isAlias(node)) aliased.set(node, anchored.get(node.source));
      else if (node.anchor) anchored.set(node.anchor, node);
    },
  });
  return aliased;
}

/** A value under its name. One that is missing stands at the line of whatever should hold it. */
export class Field {
  private readonly node: Node | undefined;
  private children: Map<string, Field> | undefined;

  constructor(
    private readonly source: Source,
    readonly name: string,
    node: unknown,
    private readonly line: number,
    /** Set if it is missing. */
    private readonly lackedBy?: Field,
  ) {
    this.node = (isAlias(node) ? source.aliased.get(node) : (node as Node)) ?? undefined;
    if (isAlias(node) && !this.node)
      this.fail(`${quote(`*${node.source}`)} has no anchor above it; add one`);
  }

  /** Whether its key is there, even with nothing after it. */
  get isPresent(): boolean {
    return this.lackedBy === undefined;
  }

  get isGiven(): boolean {
    return this.node !== undefined && !NOTHING.test(this.bareWord ?? 'something');
  }

  get isSingleValue(): boolean {
    return this.isGiven && isScalar(this.node);
  }

  fail(problem: string): never {
    throw new InputError(problem, { file: this.source.file, line: this.line });
  }

  warn(problem: string): void {
    this.source.warn(locate(problem, { file: this.source.file, line: this.line }));
  }

  /** Keys are in any letter case. */
  get(key: string): Field {
    return this.fields().get(key) ?? new Field(this.source, key, undefined, this.line, this);
  }

  /** Warns of any other key, which is ignored. `cureFor` may know better than a guess at a slip. */
  expectOnly(keys: readonly string[], cureFor?: (key: string) => string | undefined): void {
    for (const [key, field] of this.fields()) {
      if (keys.includes(key)) continue;
      field.warn(`${quote(key)} is ignored; ${cureFor?.(key) ?? suggest(key, keys)}`);
    }
  }

  /** A list, which may be left empty. */
  items(itemName: string, max: number): Field[] {
    if (this.isPresent && !this.isGiven) return [];
    if (!isSeq(this.node)) this.refuse('a list, with "- " before each item');
    const { items } = this.node;
    if (items.length > max) {
      this.fail(`${this.name} has ${items.length} items, and the limit is ${max}; remove some`);
    }
    return items.map((item) => new Field(this.source, itemName, item, this.lineOf(item)));
  }

  /** A list of just so many items. `wanted` describes it. */
  tuple(itemNames: readonly string[], wanted: string): Field[] {
    if (!isSeq(this.node)) this.refuse(wanted);
    const { items } = this.node;
    if (items.length !== itemNames.length) {
      this.fail(`${this.name} has ${counted(items.length, 'item')}; make it ${wanted}`);
    }
    return itemNames.map(
      (name, at) => new Field(this.source, name, items[at], this.lineOf(items[at])),
    );
  }

  /** On one line. */
  text(fallback?: string): string {
    if (!this.isGiven && fallback !== undefined) return fallback;
    if (!this.isGiven || !isScalar(this.node)) this.refuse('some text');
    return String(this.node.value)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim();
  }

  number(min: number, max: number, fallback?: number): number {
    return this.numberThat(Number.isFinite, 'a number', [min, max], fallback);
  }

  wholeNumber(min: number, max: number, fallback?: number): number {
    return this.numberThat(Number.isInteger, 'a whole number', [min, max], fallback);
  }

  boolean(fallback: boolean): boolean {
    if (!this.isPresent) return fallback;
    const word = this.bareWord ?? '';
    return YES.test(word) || (!NO.test(word) && this.refuse('true or false'));
  }

  /** Says what it is, and what it should be. */
  refuse(wanted: string): never {
    if (this.lackedBy) {
      const cure = `add "${this.name}:" with ${wanted}`;
      this.lackedBy.fail(`${this.lackedBy.name} has no ${this.name}; ${cure}`);
    }
    const isQuoted = isScalar(this.node) && this.bareWord === undefined;
    this.fail(
      `${this.name} is ${this.describe()}; make it ${wanted}${isQuoted ? ', with no quotes' : ''}`,
    );
  }

  private numberThat(
    isRight: (value: number) => boolean,
    kind: string,
    [min, max]: readonly [number, number],
    fallback: number | undefined,
  ): number {
    if (!this.isPresent && fallback !== undefined) return fallback;
    const value = NUMBER.test(this.bareWord ?? '') ? Number(this.bareWord) : NaN;
    if (!isRight(value)) this.refuse(kind);
    if (value < min || value > max) this.refuse(`${kind} from ${min} to ${max}`);
    return value + 0;
  }

  /** Its text, if it is not in quotes. */
  private get bareWord(): string | undefined {
    return isScalar(this.node) && this.node.type === 'PLAIN' ? String(this.node.value) : undefined;
  }

  private describe(): string {
    if (!this.isGiven) return 'empty';
    if (!isScalar(this.node)) return isSeq(this.node) ? 'a list' : 'a group of fields';
    return quote(String(this.node.value));
  }

  private fields(): Map<string, Field> {
    if (this.children) return this.children;
    if (!isMap(this.node) && (this.isGiven || !this.isPresent)) {
      this.refuse('its fields indented under it');
    }
    this.children = new Map();
    for (const { key, value } of isMap(this.node) ? this.node.items : []) {
      const name = String((key as Scalar | null)?.value).toLowerCase();
      const field = new Field(this.source, name, value, this.lineOf(key));
      if (this.children.has(name)) field.fail(`${quote(name)} is given twice; remove one`);
      this.children.set(name, field);
    }
    return this.children;
  }

  private lineOf(node: unknown): number {
    const offset = (node as Node | null)?.range?.[0];
    return offset === undefined ? this.line : this.source.lines.linePos(offset).line;
  }
}
