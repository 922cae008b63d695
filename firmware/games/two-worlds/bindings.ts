// The table that ties GAL's words to this game: keys to the console's controls, and categories to kinds.

import {
  ALTAR,
  GEM,
  type Kind,
  LADDER,
  LEDGE,
  maskOf,
  PLAYER,
  SPIKES,
  TRACK,
  WATER,
} from './model/kinds.js';

/** Every other key is in the selector. The course's keyboards are French, so ZQSD walk. */
export const KEYS = {
  up: ['FU', 'z', 'w'],
  down: ['FD', 's'],
  left: ['FL', 'q'],
  right: ['FR', 'd'],
  s2: ['SPACE'],
  /** Pressing the stick in. If the player's automaton has no use for it, it is the selector's first key. */
  press: ['ENTER'],
} as const;

/** Which game's conventions an automaton was written for. They give some words other meanings. */
export const DIALECTS = ['Course', 'Kusinta'] as const;
export type Dialect = (typeof DIALECTS)[number];

type Meaning = (kind: Kind, isAskerHero: boolean) => boolean;

const isCreature = ({ body }: Kind): boolean => body === 'creature';
const isPlayer: Meaning = (kind) => kind === PLAYER;

/**
 * The kinds that each category matches. `World.cell` handles `V`, a cell that the asker could move
 * into. Any other category that is not here matches nothing.
 */
const COURSE: Readonly<Record<string, Meaning>> = {
  A: (kind, isAskerHero) => isCreature(kind) && kind.isHero !== isAskerHero,
  T: (kind, isAskerHero) => isCreature(kind) && kind.isHero === isAskerHero,
  K: isCreature,
  '@': isPlayer,
  '#': (kind, isAskerHero) => kind === PLAYER && !isAskerHero,
  C: (kind) => kind === TRACK,
  D: (kind, isAskerHero) =>
    (kind === SPIKES || kind.body === 'missile') && kind.isHero !== isAskerHero,
  G: (kind) => kind === LADDER,
  I: (kind) => kind === GEM,
  J: (kind) => kind === WATER || kind === LEDGE,
  M: ({ body }) => body === 'missile',
  O: ({ body }) => body === 'wall',
  P: ({ body }) => body === 'pickup',
  U: (kind) => kind === ALTAR,
  _: () => true,
};

export interface DialectRules {
  /** For an asker on the opponents' side, and then on the player's: the kinds of each category. */
  readonly masks: readonly ReadonlyMap<string, number>[];
  readonly eggShoots: boolean;
}

function rulesOf(meanings: typeof COURSE, eggShoots: boolean): DialectRules {
  const masksFor = (isHero: boolean): Map<string, number> =>
    new Map(
      Object.entries(meanings).map(([category, means]) => [
        category,
        maskOf((kind) => means(kind, isHero)),
      ]),
    );
  return { masks: [masksFor(false), masksFor(true)], eggShoots };
}

export const DIALECT_RULES: Readonly<Record<Dialect, DialectRules>> = {
  Course: rulesOf(COURSE, false),
  Kusinta: rulesOf({ ...COURSE, P: isPlayer }, true),
};
