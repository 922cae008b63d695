import type { Vector } from '../vector.js';
import { type SortedCall, turned, WAY_BY_NAME, wayOf } from './call.js';
import type { GalWorld } from './world.js';

export type Test =
  | ({ readonly kind: 'call' } & SortedCall)
  | { readonly kind: 'not'; readonly of: Test }
  | { readonly kind: 'and' | 'or'; readonly all: readonly Test[] };

/** The order in which `c` tries them. */
const CATEGORIES = [...'@#AMDPGTOJCIKUQXYZV'];
/** The order in which `d` tries them: ahead, and then ever further round. */
const EIGHTHS = [0, 1, 7, 2, 6, 3, 5, 4];

/** What a transition's condition has found for its variables. `e` is the way to an entity. */
interface Bindings {
  readonly d?: Vector;
  readonly c?: string;
  readonly e?: Vector;
}

const UNBOUND: Bindings = {};

/** One entity's turn: tries conditions on the world, and then hands it actions. */
export class Step<Entity> {
  private bound = UNBOUND;
  /** A state often asks `Closest` for each direction in turn, and one search answers them all. */
  private searched: string | undefined;
  private found: Vector | undefined;

  constructor(
    private readonly world: GalWorld<Entity>,
    private readonly entity: Entity,
  ) {}

  /** For a transition's whole condition. */
  fires(test: Test): boolean {
    this.bound = UNBOUND;
    return this.holds(test);
  }

  act({ name, direction, category, numbers }: SortedCall): void {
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
        variable ?? wayOf(direction ?? (name === 'Turn' ? 'R' : 'F'), world.facing(entity)),
      isRelative: variable === undefined && !WAY_BY_NAME.has(direction ?? ''),
      category: category === 'c' ? bound.c : category === 'e' ? undefined : category,
      numbers,
    });
  }

  /** A part that fails, or is negated, binds nothing. */
  private holds(test: Test): boolean {
    const { bound } = this;
    const isTrue =
      test.kind === 'call'
        ? this.asks(test)
        : test.kind === 'not'
          ? !this.holds(test.of)
          : test.all[test.kind === 'and' ? 'every' : 'some']((part) => this.holds(part));
    if (!isTrue) this.bound = bound;
    return isTrue;
  }

  private asks(call: SortedCall): boolean {
    const { world, entity } = this;
    const { name, category } = call;
    if (name === 'True') return true;
    if (name === 'Key') return world.isKeyDown(entity, category ?? '_');
    if (category !== 'c') return this.finds(call, category === 'e' ? '_' : category);
    const c = (this.bound.c ? [this.bound.c] : CATEGORIES).find((each) => this.finds(call, each));
    if (c !== undefined) this.bound = { ...this.bound, c };
    return c !== undefined;
  }

  private finds(call: SortedCall, category: string | undefined): boolean {
    const { world, entity } = this;
    const amount = call.numbers[0] ?? 1;
    if (call.name === 'Got') return world.got(entity, category ?? 'Power', amount);
    const facing = world.facing(entity);
    const isFree =
      call.direction === 'd'
        ? !this.bound.d
        : call.direction === undefined && call.name === 'Closest';
    const asked = isFree
      ? undefined
      : call.direction === 'd'
        ? this.bound.d
        : wayOf(call.direction ?? 'F', facing);

    let way: Vector | undefined;
    if (call.name === 'MyDir') {
      way = !asked || (asked.x === facing.x && asked.y === facing.y) ? facing : undefined;
    } else if (call.name === 'Cell') {
      const ways = asked ? [asked] : EIGHTHS.map((eighths) => turned(facing, eighths));
      way = ways.find((each) => world.cell(entity, each, category ?? '_', amount));
    } else {
      way = this.wayToClosest(category ?? '_', asked);
    }
    if (way && call.direction === 'd') this.bound = { ...this.bound, d: way };
    if (way && call.category === 'e') this.bound = { ...this.bound, e: way };
    return way !== undefined;
  }

  /** One to the north-west lies north, west and north-west. */
  private wayToClosest(category: string, asked: Vector | undefined): Vector | undefined {
    if (this.searched !== category) this.found = this.world.closest(this.entity, category);
    this.searched = category;
    if (this.found === undefined) return undefined;
    const way = { x: Math.sign(this.found.x) + 0, y: Math.sign(this.found.y) + 0 };
    if (asked === undefined) return way;
    if (asked.x === 0 && asked.y === 0) return way.x === 0 && way.y === 0 ? way : undefined;
    return (asked.x === 0 || asked.x === way.x) && (asked.y === 0 || asked.y === way.y)
      ? way
      : undefined;
  }
}
