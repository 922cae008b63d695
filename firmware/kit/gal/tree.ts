// A GAL automaton as its parser gives it. Every word is in its short form: N, not North.

export type Call = { readonly name: string; readonly args: readonly (string | number)[] };

export type Condition =
  | ({ readonly kind: 'call' } & Call)
  | { readonly kind: 'not'; readonly of: Condition }
  | { readonly kind: 'and' | 'or'; readonly all: readonly Condition[] };

/** One alternative of a random choice: its probability, and actions that run in order. */
export type Choice = { readonly percent: number | null; readonly actions: readonly Call[] };

export type Transition = {
  readonly condition: Condition;
  readonly choices: readonly Choice[];
  readonly target: string;
};

export type State = { readonly name: string; readonly transitions: readonly Transition[] };

export type AutomatonTree = {
  readonly name: string;
  readonly initial: string;
  /** In source order. A state that is declared twice is listed twice. */
  readonly states: readonly State[];
};

/** The names of `()` and `(_)`. */
export const END = '';
export const ANY = '_';

/** Clockwise. */
export const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
export const DIRECTIONS = /* @__PURE__ */ COMPASS.concat('F', 'R', 'B', 'L', 'H');
export const CATEGORIES =
  /* @__PURE__ */ 'A C D G I J K M O P Q T U V X Y Z @ # _ Power Stuff'.split(' ');
export const VARIABLES = ['c', 'd', 'e'];

/** The calls that a condition is made of. */
export function callsIn(condition: Condition): Call[] {
  if (condition.kind === 'call') return [condition];
  return condition.kind === 'not' ? callsIn(condition.of) : condition.all.flatMap(callsIn);
}

/** Each state by its name. If a name is declared twice, the last declaration wins. */
export function statesByName({ states }: AutomatonTree): Map<string, State> {
  return new Map(states.filter(({ name }) => name !== END).map((state) => [state.name, state]));
}
