// Searches all that the hero can do on a quest's maps, by running the game's own worlds.

import { DIALECT_RULES } from '../../firmware/games/two-worlds/bindings.js';
import { Routes } from '../../firmware/games/two-worlds/guide/routes.js';
import {
  ALTAR,
  GEM,
  LADDER,
  LEDGE,
  PLAYER,
  WALL_MASK,
  WATER,
} from '../../firmware/games/two-worlds/model/kinds.js';
import type { Maps } from '../../firmware/games/two-worlds/model/maps.js';
import { Quest } from '../../firmware/games/two-worlds/model/quest.js';
import type { World } from '../../firmware/games/two-worlds/model/world.js';
import { Automaton } from '../../firmware/kit/gal/automaton.js';
import { COMPASS_VECTORS, HERE } from '../../firmware/kit/gal/call.js';
import type { Vector } from '../../firmware/kit/vector.js';
import { parseGal } from '../../simulator/formats/gal/parse.js';

interface Place extends Vector {
  readonly world: World;
}

/** The hero, on a tick when it is free to act. */
interface Moment extends Place {
  readonly rise: number;
  readonly ticksToFall: number;
}

type Deed = readonly [name: string, direction: Vector];

const STRAIGHT = COMPASS_VECTORS.filter(({ x, y }) => x * y === 0);
const MOVES = STRAIGHT.map((way): Deed => ['Move', way]);
/** A blow can leave the hero facing a corner, and a hop goes the way that it faces. */
const ON_LAND = [...MOVES, ...COMPASS_VECTORS.map((way): Deed => ['Jump', way])];
const IN_CAVE: readonly Deed[] = [...MOVES, ['Jump', HERE], ['Turn', HERE]];

const STILL = parseGal('Still(S) { * (S) }', 'still', () => {}).automata.map(
  (tree) => new Automaton(tree),
)[0] as Automaton;

/** With the scenery and the hero alone, since any opponent can be killed. */
function emptied(maps: Maps): Quest {
  const role = { automaton: STILL, dialect: DIALECT_RULES.Course };
  const quest = new Quest({ ...maps, seed: 1, roleOf: () => role, isKeyDown: () => false });
  for (const world of [quest.land, quest.cave]) {
    for (const each of world.active) if (each.kind !== PLAYER) world.leave(each);
    world.active = [];
  }
  return quest;
}

function after(quest: Quest, from: Moment, [name, direction]: Deed): Moment {
  const { player } = quest;
  quest.world.leave(player);
  quest.world = from.world;
  from.world.active = [];
  from.world.enter(player, from.x, from.y);
  player.rise = from.rise;
  player.fallsAt = quest.ticks + from.ticksToFall;
  from.world.act(player, { name, direction, isRelative: false, category: undefined, numbers: [] });
  do quest.tick();
  while (player.busyUntil > quest.ticks);
  const { x, y, rise, fallsAt } = player;
  return { world: quest.world, x, y, rise, ticksToFall: Math.max(fallsAt - quest.ticks, 0) };
}

/** What keeps a quest from being won whatever the player does first, if anything. */
export function flawIn(maps: Maps): string | undefined {
  const quest = emptied(maps);
  const { land, cave, player } = quest;
  const routes = new Routes(quest);
  const cellOf = ({ world, x, y }: Place): number => routes.terrainOf(world).cellAt(x, y);
  const nameOf = ({ world, x, y }: Place): string =>
    `${x}, ${y} ${world === land ? 'on the land' : 'in the cave'}`;
  const keyOf = (moment: Moment): number =>
    (cellOf(moment) * 4 + moment.rise) * 8 + moment.ticksToFall;

  const start: Moment = { world: quest.world, x: player.x, y: player.y, rise: 0, ticksToFall: 0 };
  const moments = [start];
  const sourcesByKey = new Map<number, number[]>([[keyOf(start), []]]);
  for (const from of moments) {
    const deeds = from.world === land ? ON_LAND : IN_CAVE;
    const isOnLadder = from.world.torus.has(from.x, from.y, LADDER.bit);
    for (const deed of isOnLadder ? [...deeds, ['Wizz', HERE] as const] : deeds) {
      const to = after(quest, from, deed);
      const sources = sourcesByKey.get(keyOf(to));
      if (sources) sources.push(keyOf(from));
      else {
        sourcesByKey.set(keyOf(to), [keyOf(from)]);
        moments.push(to);
      }
    }
  }

  const canReturn = new Set([keyOf(start)]);
  for (const key of canReturn)
    for (const source of sourcesByKey.get(key) ?? []) canReturn.add(source);
  const trap = moments.find((moment) => !canReturn.has(keyOf(moment)));
  if (trap) return `there is no way back from ${nameOf(trap)}`;

  // A gem can be thrown down anywhere, so every cell that one could lie in must be in reach.
  const reached = new Set(moments.map(cellOf));
  const beds: Place[] = [];
  for (const world of [land, cave]) {
    const { torus } = world;
    for (let x = 0; x < torus.width; x++) {
      const count = beds.length;
      let isOpen = false;
      for (let y = 0; y < torus.height; y++) {
        if (torus.has(x, y, WALL_MASK)) continue;
        isOpen = true;
        const isWet = torus.has(x, y, WATER.bit);
        if (world === land ? !isWet : isWet || torus.has(x, y + 1, WALL_MASK | LEDGE.bit))
          beds.push({ world, x, y });
      }
      if (world === cave && isOpen && beds.length === count) return `column ${x} has no floor`;
    }
  }
  const gems = [land, cave].flatMap((world) =>
    world.initialEntitiesOf(GEM).map(({ x, y }) => ({ world, x, y })),
  );
  const lost = [...gems, ...beds].find((place) => !reached.has(cellOf(place)));
  if (lost) return `a gem at ${nameOf(lost)} is out of reach`;
  const isAtAltar = ({ world, x, y }: Moment): boolean =>
    COMPASS_VECTORS.some((way) => world.torus.has(x + way.x, y + way.y, ALTAR.bit));
  if (!moments.some(isAtAltar)) return 'the altar is out of reach';

  // The guide knows fewer moves, and they too must lead everywhere and back.
  const guided = new Set([cellOf(start)]);
  for (const cell of guided) for (const { to } of routes.movesFrom(cell)) guided.add(to);
  const home = { goals: [cellOf(start)], takenBanks: [] };
  const unguided = beds.find(
    (bed) => !guided.has(cellOf(bed)) || !routes.leadsTo(home, cellOf(bed)),
  );
  return unguided && `the guide knows no way to or from ${nameOf(unguided)}`;
}
