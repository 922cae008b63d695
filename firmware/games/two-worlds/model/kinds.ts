/** How a kind takes up a cell. */
export type Body = 'creature' | 'missile' | 'pickup' | 'wall' | 'ground';

export interface Kind {
  readonly name: string;
  /** A bit unique to this kind, so that a set of kinds is a bit mask. */
  readonly bit: number;
  readonly letter: string;
  readonly body: Body;
  /** The name of the automaton that it has unless the cast says otherwise. */
  readonly automaton: string;
  /** For a missile, its range in cells. */
  readonly health: number;
  readonly ticksPerMove: number;
  readonly isHero: boolean;
  readonly flies: boolean;
  readonly staysInWater: boolean;
}

let bits = 0;

function kind(
  name: string,
  letter: string,
  body: Body,
  automaton: string,
  more: Partial<Kind> = {},
): Kind {
  const usual = {
    health: 1,
    ticksPerMove: 8,
    isHero: false,
    flies: body === 'missile',
    staysInWater: false,
  };
  return { name, bit: 1 << bits++, letter, body, automaton, ...usual, ...more };
}

export const PLAYER = kind('player', 'P', 'creature', 'Player', {
  health: 6,
  ticksPerMove: 4,
  isHero: true,
});
const OPPONENTS = [
  kind('slime', 's', 'creature', 'Slime', { health: 2, ticksPerMove: 11 }),
  kind('archer', 'a', 'creature', 'Archer', { health: 2 }),
  kind('mushroom', 'm', 'creature', 'Mushroom'),
  kind('bat', 'b', 'creature', 'Bat', { flies: true, ticksPerMove: 7 }),
  kind('fish', 'f', 'creature', 'Fish', { health: 2, staysInWater: true }),
];
export const ARROW = kind('arrow', '>', 'missile', 'Missile', { health: 6, ticksPerMove: 4 });
export const THROWN = kind('thrown', '-', 'missile', 'Missile', {
  health: 6,
  ticksPerMove: 2,
  isHero: true,
});
export const STONE = kind('stone', 'o', 'pickup', 'Still');
export const HEART = kind('heart', 'h', 'pickup', 'Still');
export const GEM = kind('gem', '*', 'pickup', 'Still');
export const ALTAR = kind('altar', 'A', 'wall', 'Still');
const WALLS = [kind('tree', 'T', 'wall', 'Still'), kind('rock', '#', 'wall', 'Still')];
export const WATER = kind('water', '~', 'ground', 'Still');
export const LEDGE = kind('ledge', '=', 'ground', 'Still');
export const LADDER = kind('ladder', 'H', 'ground', 'Still');
export const SPIKES = kind('spikes', '^', 'ground', 'Spikes');
export const TRACK = kind('track', ',', 'ground', 'Fading');

export const KINDS = [
  PLAYER,
  ...OPPONENTS,
  ARROW,
  THROWN,
  STONE,
  HEART,
  GEM,
  ALTAR,
  ...WALLS,
  WATER,
  LEDGE,
  LADDER,
  SPIKES,
  TRACK,
];

export const KIND_BY_LETTER = new Map(KINDS.map((each) => [each.letter, each]));

export const maskOf = (isIn: (kind: Kind) => boolean): number =>
  KINDS.reduce((mask, each) => (isIn(each) ? mask | each.bit : mask), 0);

export const WALL_MASK = maskOf(({ body }) => body === 'wall');
export const CREATURE_MASK = maskOf(({ body }) => body === 'creature');
export const PICKUP_MASK = maskOf(({ body }) => body === 'pickup');
