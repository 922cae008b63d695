import type { Vector } from '../vector.js';
import { directionVector, rotated, type TypedCall, VECTOR_BY_COMPASS_NAME } from './call.js';
import type { GalWorld } from './world.js';

export type Test =
  | ({ readonly kind: 'call' } & TypedCall)
  | { readonly kind: 'not'; readonly of: Test }
  | { readonly kind: 'and' | 'or'; readonly all: readonly Test[] };

/** The order in which categories are tried for an unbound `c`. */
const CATEGORIES = /* @__PURE__ */ '@#AMDPGTOJCIKUQXYZV'.split('');
/** The order in which directions are tried for an unbound `d`: ahead first, and behind last. */
const SEARCH_EIGHTHS = [0, 1, 7, 2, 6, 3, 5, 4];

/** The values that a condition has bound its variables to. `e` is the direction of an entity. */
interface Bindings {
  readonly d?: Vector;
  readonly c?: string;
  readonly e?: Vector;
}

const UNBOUND: Bindings = {};

/**
 * One step of one entity's automaton: evaluates conditions in the world, then dispatches actions.
 */
export class Step<Entity> {
  private bound = UNBOUND;
  /**
   * The last `Closest` search, cached: a state often tests the same category in several directions.
   */
  private searchedCategory: string | undefined;
  private closestOffset: Vector | undefined;

  constructor(
    private readonly world: GalWorld<Entity>,
    private readonly entity: Entity,
  ) {}

  /** Evaluates a transition's whole condition, starting with no variable bound. */
  fires(test: Test): boolean {
    this.bound = UNBOUND;
    return this.holds(test);
  }

  act({ name, direction, category, numbers }: TypedCall): void {
    const { world, entity, bound } = this;
    const variable =
      direction === 'd'
        ? bound.d
        : direction === undefined && category === 'e'
          ? bound.e
          : undefined;
    world.act(entity, {
      name,
      direction:
        variable ??
        directionVector(direction ?? (name === 'Turn' ? 'R' : 'F'), world.facing(entity)),
      isRelative: variable === undefined && !VECTOR_BY_COMPASS_NAME.has(direction ?? ''),
      category: category === 'c' ? bound.c : category === 'e' ? undefined : category,
      numbers,
    });
  }

  /** A part that fails, or is negated, binds nothing. */
  private holds(test: Test): boolean {
    const { bound } = this;
    const isTrue =
      test.kind === 'call'
        ? this.evaluateCall(test)
        : test.kind === 'not'
          ? !this.holds(test.of)
          : test.all[test.kind === 'and' ? 'every' : 'some']((part) => this.holds(part));
    if (!isTrue) this.bound = bound;
    return isTrue;
  }

  private evaluateCall(call: TypedCall): boolean {
    const { world, entity } = this;
    const { name, category } = call;
    if (name === 'True') return true;
    if (name === 'Key') return world.isKeyDown(entity, category ?? '_');
    if (category !== 'c') return this.matches(call, category === 'e' ? '_' : category);
    const c = (this.bound.c ? [this.bound.c] : CATEGORIES).find((each) => this.matches(call, each));
    if (c !== undefined) this.bound = { ...this.bound, c };
    return c !== undefined;
  }

  private matches(call: TypedCall, category: string | undefined): boolean {
    const { world, entity } = this;
    const amount = call.numbers[0] ?? 1;
    if (call.name === 'Got') return world.got(entity, category ?? 'Power', amount);
    const facing = world.facing(entity);
    const isUnbound =
      call.direction === 'd'
        ? !this.bound.d
        : call.direction === undefined && call.name === 'Closest';
    const wanted = isUnbound
      ? undefined
      : call.direction === 'd'
        ? this.bound.d
        : directionVector(call.direction ?? 'F', facing);

    let vector: Vector | undefined;
    if (call.name === 'MyDir') {
      vector = !wanted || (wanted.x === facing.x && wanted.y === facing.y) ? facing : undefined;
    } else if (call.name === 'Cell') {
      const vectors = wanted ? [wanted] : SEARCH_EIGHTHS.map((eighths) => rotated(facing, eighths));
      vector = vectors.find((each) => world.cell(entity, each, category ?? '_', amount));
    } else {
      vector = this.directionToClosest(category ?? '_', wanted);
    }
    if (vector && call.direction === 'd') this.bound = { ...this.bound, d: vector };
    if (vector && call.category === 'e') this.bound = { ...this.bound, e: vector };
    return vector !== undefined;
  }

  /** An entity to the north-west matches `N`, `W` and `NW`. */
  private directionToClosest(category: string, wanted: Vector | undefined): Vector | undefined {
    if (this.searchedCategory !== category)
      this.closestOffset = this.world.closest(this.entity, category);
    this.searchedCategory = category;
    if (this.closestOffset === undefined) return undefined;
    const vector = {
      x: Math.sign(this.closestOffset.x) + 0,
      y: Math.sign(this.closestOffset.y) + 0,
    };
    if (wanted === undefined) return vector;
    if (wanted.x === 0 && wanted.y === 0)
      return vector.x === 0 && vector.y === 0 ? vector : undefined;
    return (wanted.x === 0 || wanted.x === vector.x) && (wanted.y === 0 || wanted.y === vector.y)
      ? vector
      : undefined;
  }
}
