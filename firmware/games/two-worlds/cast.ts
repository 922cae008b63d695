// Which automaton and animation each kind has. Changes from the defaults are stored under `cast`.

import builtIn from '../../../assets/two-worlds/cast.gal';
import { isJsonObject, type JsonObject } from '../../../hal/json.js';
import { type AnimationSet, Automaton, type Hal } from '../../index.js';
import { storedFields } from '../../kit/storage.js';
import { DIALECT_RULES, DIALECTS, type Dialect } from './bindings.js';
import type { Extras } from './level.js';
import type { Role } from './model/entity.js';
import { KINDS, type Kind, PLAYER } from './model/kinds.js';
import { ANIMATIONS, toAnimationSet } from './view/animations.js';

/** The hero's own automaton, as the game comes. */
export const DEFAULT_HERO = builtIn.find(({ name }) => name === PLAYER.automaton);

export const ASPECTS = ['automaton', 'animation', 'dialect'] as const;
export type Aspect = (typeof ASPECTS)[number];

/** Indexes items by name. A repeated name gets a number after it. */
function byName<Item>(entries: readonly (readonly [string, Item])[]): Map<string, Item> {
  const items = new Map<string, Item>();
  const counts = new Map<string, number>();
  for (const [name, item] of entries) {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    items.set(count === 1 ? name : `${name} ${count}`, item);
  }
  return items;
}

export class Cast {
  private readonly automata: ReadonlyMap<string, Automaton>;
  private readonly animations: ReadonlyMap<string, AnimationSet>;
  /** By kind and aspect. A name that this run lacks is kept, for a run that has its file. */
  private changes: JsonObject;

  constructor(
    private readonly storage: Hal['storage'],
    extras: readonly Extras[],
  ) {
    const automata = [
      ...builtIn,
      ...extras.flatMap((each) => each.automata.map((tree) => new Automaton(tree))),
    ];
    this.automata = byName(automata.map((automaton) => [automaton.name, automaton]));
    const added = extras.flatMap(({ animations }) =>
      animations.map((each) => [each.name, toAnimationSet(each)] as const),
    );
    this.animations = byName([...Object.entries(ANIMATIONS), ...added]);
    const { cast } = storedFields(storage);
    this.changes = isJsonObject(cast) ? cast : {};
  }

  /** Whether every kind has its default automaton and dialect, so that times are comparable. */
  get isDefault(): boolean {
    return KINDS.every(
      (kind) =>
        this.nameOf(kind, 'automaton') === kind.automaton &&
        this.nameOf(kind, 'dialect') === DIALECTS[0],
    );
  }

  /** Whether anything differs from the defaults, looks included. */
  get isAltered(): boolean {
    return !this.isDefault || KINDS.some((kind) => this.nameOf(kind, 'animation') !== kind.name);
  }

  /** Whether the player's automaton reads any key. */
  get heroAnswers(): boolean {
    return (this.automata.get(this.nameOf(PLAYER, 'automaton')) as Automaton).keys.size > 0;
  }

  /** Whether the hero's own automaton is read in words that it was not written in. */
  get isHeroMisread(): boolean {
    return (
      this.nameOf(PLAYER, 'automaton') === PLAYER.automaton &&
      this.nameOf(PLAYER, 'dialect') !== DIALECTS[0]
    );
  }

  choicesFor(aspect: Aspect): readonly string[] {
    return aspect === 'dialect'
      ? DIALECTS
      : [...(aspect === 'automaton' ? this.automata : this.animations).keys()];
  }

  nameOf(kind: Kind, aspect: Aspect): string {
    const name = this.changes[`${kind.name}.${aspect}`];
    if (typeof name === 'string' && this.choicesFor(aspect).includes(name)) return name;
    return { automaton: kind.automaton, animation: kind.name, dialect: DIALECTS[0] }[aspect];
  }

  /** Moves on to the next choice, or back. */
  cycleChoice(kind: Kind, aspect: Aspect, by: number): void {
    const choices = this.choicesFor(aspect);
    const at = (choices.indexOf(this.nameOf(kind, aspect)) + by + choices.length) % choices.length;
    this.store({ ...this.changes, [`${kind.name}.${aspect}`]: choices[at] ?? null });
  }

  restore(): void {
    this.store({});
  }

  /** Each kind's current automaton and dialect. */
  roles(): ReadonlyMap<Kind, Role> {
    return new Map(
      KINDS.map((kind) => [
        kind,
        {
          automaton: this.automata.get(this.nameOf(kind, 'automaton')) as Automaton,
          dialect: DIALECT_RULES[this.nameOf(kind, 'dialect') as Dialect],
        },
      ]),
    );
  }

  animationSets(): ReadonlyMap<Kind, AnimationSet> {
    return new Map(
      KINDS.map((kind) => [
        kind,
        this.animations.get(this.nameOf(kind, 'animation')) as AnimationSet,
      ]),
    );
  }

  private store(changes: JsonObject): void {
    this.changes = changes;
    this.storage.write({ ...storedFields(this.storage), cast: changes });
  }
}
