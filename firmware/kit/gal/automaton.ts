import type { Random } from '../random.js';
import { classifyArguments, type TypedCall } from './call.js';
import { Step, type Test } from './step.js';
import {
  ANY,
  type AutomatonTree,
  type Condition,
  callsIn,
  END,
  statesByName,
  type Transition,
} from './tree.js';
import type { GalWorld } from './world.js';

interface Rule {
  readonly test: Test;
  readonly choices: readonly { readonly weight: number; readonly actions: readonly TypedCall[] }[];
  /** What the weights are out of. If they add up to less, a draw can miss every choice. */
  readonly total: number;
  readonly target: string;
}

/** A GAL automaton. It never changes, so entities share one, and each keeps only its state's name. */
export class Automaton {
  readonly name: string;
  /** The state that an entity starts in. */
  readonly initial: string;
  /** Each key that its conditions test, with the first action that the key can trigger, or `''`. */
  readonly keys: ReadonlyMap<string, string>;
  private readonly rules = new Map<string, readonly Rule[]>();
  /** The rules of `* (_)`, which every state tries after its own. */
  private readonly shared: readonly Rule[];
  private readonly names: readonly string[];

  /** @internal Importing a `.gal` file calls this. */
  constructor(tree: AutomatonTree) {
    const states = statesByName(tree);
    this.name = tree.name;
    this.initial = tree.initial;
    this.shared = states.get(ANY)?.transitions.map(toRule) ?? [];
    this.names = [...states.keys()].filter((name) => name !== ANY);
    for (const { name, transitions } of states.values())
      this.rules.set(name, transitions.map(toRule));
    const keys = new Map<string, string>();
    for (const { condition, choices } of [...states.values()].flatMap(
      ({ transitions }) => transitions,
    )) {
      for (const {
        name,
        args: [key],
      } of callsIn(condition)) {
        if (name === 'Key' && !keys.get(String(key)))
          keys.set(String(key), choices[0]?.actions[0]?.name ?? '');
      }
    }
    this.keys = keys;
  }

  /** Takes the state's first transition that holds. Gives the next state, or `null` for `()`. */
  step<Entity>(
    state: string,
    entity: Entity,
    world: GalWorld<Entity>,
    random: Pick<Random, 'fraction'>,
  ): string | null {
    const step = new Step(world, entity);
    const fires = ({ test }: Rule): boolean => step.fires(test);
    const rule = this.rules.get(state)?.find(fires) ?? this.shared.find(fires);
    if (rule === undefined) return state;
    const { choices, total, target } = rule;
    if (choices.length > 0) {
      let left = choices[0]?.weight === total ? 0 : random.fraction() * total;
      const drawn = choices.find(({ weight }) => {
        left -= weight;
        return left < 0;
      });
      if (drawn === undefined) return state;
      for (const action of drawn.actions) step.act(action);
    }
    if (target === ANY)
      return this.names[Math.floor(random.fraction() * this.names.length)] ?? state;
    return target === END ? null : target;
  }

  /** @internal Whether an entity in this state will never do anything, so need not be stepped. */
  isInert(state: string): boolean {
    const isIdle = ({ choices, target }: Rule): boolean => choices.length === 0 && target === state;
    return (this.rules.get(state) ?? []).every(isIdle) && this.shared.every(isIdle);
  }
}

function toRule({ condition, choices, target }: Transition): Rule {
  const given = choices.reduce((sum, { percent }) => sum + (percent ?? 0), 0);
  const rest = Math.max(100 - given, 0) / choices.filter(({ percent }) => percent === null).length;
  return {
    test: toTest(condition),
    choices: choices.map(({ percent, actions }) => ({
      weight: percent ?? rest,
      actions: actions.map(classifyArguments),
    })),
    total: Math.max(given, 100),
    target,
  };
}

function toTest(condition: Condition): Test {
  if (condition.kind === 'call') return { kind: 'call', ...classifyArguments(condition) };
  if (condition.kind === 'not') return { kind: 'not', of: toTest(condition.of) };
  return { kind: condition.kind, all: condition.all.map(toTest) };
}
