// One parser for GAL's 2020 and 2024 dialects. docs/gal.md has the language.

import {
  ANY,
  type AutomatonTree,
  type Call,
  type Choice,
  type Condition,
  END,
  type State,
  type Transition,
} from '../../../firmware/kit/gal/tree.js';
import { InputError, locate, type Place, quote, type Warn } from '../../../hal/input-error.js';
import { suggest } from '../../io/suggest.js';
import { Tokens } from './tokens.js';
import { ACTIONS, ARGUMENTS, CONDITIONS, KEYS } from './vocabulary.js';

/** The deepest nesting of brackets and "!". */
const MAX_NESTING = 32;
/** The deepest nesting of operators. It keeps a tree within the depth limit of a level's JSON. */
const MAX_DEPTH = 10;
const MAX_SEQUENCE = 64;
const MAX_NAME_LENGTH = 64;
const MAX_NUMBER = 2 ** 31 - 1;
const NUMBER = /^-?\d+$/;
const WORD = /^\p{L}/u;
const TRANSITION_FORM = 'a transition is like "| True ? Move : (Next)"';

export interface Parsed {
  readonly automata: AutomatonTree[];
  /** Where each automaton, state and transition starts. */
  readonly places: ReadonlyMap<object, Place>;
}

export function parseGal(text: string, file: string, warn: Warn): Parsed {
  return new Parser(new Tokens(text, file), warn).file();
}

class Parser {
  private readonly places = new Map<object, Place>();

  constructor(
    private readonly tokens: Tokens,
    private readonly warn: Warn,
  ) {}

  file(): Parsed {
    const automata: AutomatonTree[] = [];
    while (this.tokens.next.text !== '')
      automata.push(this.placed(() => this.automaton(automata.length > 0)));
    if (automata.length === 0)
      this.tokens.refuse('an automaton', 'write one like "Idle(Init) { * (Init) }"');
    return { automata, places: this.places };
  }

  private placed<Node extends object>(read: () => Node): Node {
    const place = this.tokens.next;
    const node = read();
    this.places.set(node, place);
    return node;
  }

  private automaton(followsAnother: boolean): AutomatonTree {
    const { tokens } = this;
    const isStray = followsAnother && ['|', '*'].includes(tokens.next.text);
    const name = this.name(
      "an automaton's name",
      isStray ? 'move this above the "}" before it' : 'start like "Idle(Init) {"',
    );
    tokens.expect('(', 'the first state follows the name, in brackets');
    const initial = this.name("the first state's name", 'write one, such as Init');
    tokens.expect(')', "a state's name is one word");
    tokens.expect('{', 'the states go between { and }');
    const states: State[] = [];
    do states.push(this.placed(() => this.state()));
    while (!tokens.skip('}'));
    return { name, initial, states };
  }

  private state(): State {
    const { tokens } = this;
    tokens.expect(
      '*',
      tokens.next.text === '' ? 'end the automaton with "}"' : 'a state starts like "* (Init)"',
    );
    const name = this.stateName('a state starts like "* (Init)"');
    tokens.skip(':');
    const transitions: Transition[] = [];
    while (!['*', '}', ''].includes(tokens.next.text))
      transitions.push(this.placed(() => this.transition()));
    return { name, transitions };
  }

  private stateName(cure: string): string {
    const { tokens } = this;
    tokens.expect('(', cure);
    const name =
      tokens.next.text === ')'
        ? END
        : tokens.skip(ANY)
          ? ANY
          : this.name("a state's name", 'start it with a letter');
    tokens.expect(')', "a state's name is one word");
    return name;
  }

  private name(wanted: string, cure: string): string {
    if (!WORD.test(this.tokens.next.text)) this.tokens.refuse(wanted, cure);
    const { text } = this.tokens.next;
    if (text.length > MAX_NAME_LENGTH)
      this.tokens.refuse(`a name of up to ${MAX_NAME_LENGTH} characters`, 'shorten it');
    const plain = text.normalize('NFD').replace(/\W/g, '');
    const proper = plain.charAt(0).toUpperCase() + plain.slice(1);
    if (text !== proper) {
      const example = /^[A-Z]/.test(proper) ? `: write ${quote(proper)}` : '';
      this.tokens.refuse(wanted, `a name starts with a capital and has no accents${example}`);
    }
    return this.tokens.take().text;
  }

  private transition(): Transition {
    const { tokens } = this;
    tokens.skip('|');
    const start = tokens.next;
    const condition = this.condition(0);
    if (depthOf(condition) > MAX_DEPTH) {
      throw new InputError(
        `this has over ${MAX_DEPTH} levels of operators; split it into transitions`,
        start,
      );
    }
    tokens.expect('?', TRANSITION_FORM);
    const choices: Choice[] = [];
    if (tokens.next.text !== ':') {
      do choices.push(this.choice());
      while (tokens.skip('/', '&'));
    }
    tokens.expect(':', TRANSITION_FORM);
    const cure = ACTIONS.has(tokens.next.text)
      ? 'remove the ":" before the action'
      : 'the next state goes in brackets';
    return { condition, choices, target: this.stateName(cure) };
  }

  private condition(nesting: number): Condition {
    const chain = (kind: 'and' | 'or', sign: string, read: () => Condition): Condition => {
      const all = [read()];
      while (this.tokens.skip(sign)) all.push(read());
      return all.length === 1 ? (all[0] as Condition) : { kind, all };
    };
    return chain('or', '/', () => chain('and', '&', () => this.atom(nesting)));
  }

  private atom(nesting: number): Condition {
    const { tokens } = this;
    if (nesting > MAX_NESTING) {
      throw new InputError(
        `this is nested deeper than the limit of ${MAX_NESTING}; simplify it`,
        tokens.next,
      );
    }
    if (tokens.skip('!', 'not')) return { kind: 'not', of: this.atom(nesting + 1) };
    if (tokens.skip('(')) {
      const inner = this.condition(nesting + 1);
      tokens.expect(')', 'close the bracket');
      return inner;
    }
    const name = this.word(CONDITIONS, 'a condition');
    if (name === 'Key') return { kind: 'call', name, args: [this.key()] };
    const args = this.args();
    const [, got] = /^Got(\w+)$/.exec(name) ?? [];
    return got ? { kind: 'call', name: 'Got', args: [got, ...args] } : { kind: 'call', name, args };
  }

  private key(): string {
    const { tokens } = this;
    tokens.expect('(', 'write it like "Key(z)"');
    const { text } = tokens.next;
    const meant = [...KEYS.keys()].find((key) => key.toLowerCase() === text.toLowerCase());
    const key = /^([a-z]|\d{1,9})$/i.test(text) ? text.toLowerCase() : KEYS.get(meant ?? '');
    if (key === undefined)
      tokens.refuse(
        'a key',
        'use a small letter, a number, SPACE, ENTER, or an arrow: FU, FD, FL, FR',
      );
    if (text !== (meant ?? key))
      this.warn(locate(`${quote(text)} is read as ${meant ?? key}; write that`, tokens.next));
    tokens.take();
    tokens.expect(')', 'Key takes one key');
    return key as string;
  }

  /** A percentage on any of its actions is that of the whole sequence. */
  private choice(): Choice {
    const { tokens } = this;
    const actions: Call[] = [];
    let percent: number | null = null;
    do {
      if (actions.length === MAX_SEQUENCE) {
        throw new InputError(
          `this sequence is over the limit of ${MAX_SEQUENCE} actions; split it between states`,
          tokens.next,
        );
      }
      if (NUMBER.test(tokens.next.text)) {
        const share = this.number(0);
        tokens.expect('%', 'a share of a draw is a whole number, like "25% Move"');
        percent ??= share;
      }
      if (tokens.next.text === ':')
        tokens.refuse('an action', 'add one, or remove the sign before the ":"');
      actions.push({ name: this.word(ACTIONS, 'an action'), args: this.args() });
    } while (tokens.skip(';'));
    return { percent, actions };
  }

  private args(): Call['args'] {
    const { tokens } = this;
    if (!tokens.skip('(') || tokens.skip(')')) return [];
    const args: (string | number)[] = [];
    do
      args.push(
        NUMBER.test(tokens.next.text)
          ? this.number(-MAX_NUMBER)
          : this.word(ARGUMENTS, 'a direction or a category'),
      );
    while (tokens.skip(','));
    tokens.expect(')', 'put a comma between arguments');
    return args;
  }

  private number(min: number): number {
    const value = Number(this.tokens.next.text);
    if (value < min || value > MAX_NUMBER)
      this.tokens.refuse(`a number from ${min} to ${MAX_NUMBER}`, 'change it');
    this.tokens.take();
    return value + 0;
  }

  private word(spellings: ReadonlyMap<string, string>, wanted: string): string {
    const { text } = this.tokens.next;
    const word = spellings.get(text);
    if (word !== undefined) return this.tokens.take() && word;
    const cure = suggest(text, [...spellings.keys()]);
    return this.tokens.refuse(
      wanted,
      cure.startsWith('did') ? cure : suggest('', [...new Set(spellings.values())]),
    );
  }
}

function depthOf(condition: Condition): number {
  if (condition.kind === 'call') return 0;
  const parts = condition.kind === 'not' ? [condition.of] : condition.all;
  return 1 + parts.reduce((deepest, part) => Math.max(deepest, depthOf(part)), 0);
}
