import mission from '../../firmware/games/mission/index.js';
import { FIXED_COLOURS } from '../../firmware/games/mission/level.js';
import { Simulator } from '../../simulator/core/simulator.js';
import { opaque, pngOf } from './art.js';

/** The slots that a drawn level's images are filled with. */
export const SLOT = {
  sky: 4,
  tile: 5,
  poses: [6, 7, 8, 9],
  foe: 10,
  weapons: [11, 12],
  tracers: [13, 14],
  gameOver: 15,
};

const imageOf = (size, slotAt) =>
  Array.from({ length: size }, (_, at) =>
    String.fromCharCode(48 + (slotAt(at % 16, at >> 4) ?? 31)),
  ).join('');
/** The left half only, so that a mirrored one can be told. */
const pose = (slot) => imageOf(256, (x) => (x < 8 ? slot : undefined));
/** From the middle to the right. */
const rod = (slot) => imageOf(256, (x, y) => (x >= 8 && (y === 7 || y === 8) ? slot : undefined));

/** A level from a drawing: # is solid, + is decoration, P the player, and E an enemy of the second kind. */
export function levelOf(...drawing) {
  const spawnsOf = (mark, kind) =>
    drawing.flatMap((row, y) =>
      [...row].flatMap((each, x) =>
        each === mark ? [{ x: 32 * x, y: 32 * y, poseSet: kind, weapon: kind, tracer: kind }] : [],
      ),
    );
  return {
    name: 'Test',
    player: spawnsOf('P', 0)[0],
    enemies: spawnsOf('E', 1),
    rows: drawing.map((row) => row.replace(/./g, (mark) => ({ '+': 1, '#': 2 })[mark] ?? 0)),
    firstSolidId: 2,
    art: {
      palette: [...FIXED_COLOURS, ...Array.from({ length: 12 }, (_, at) => at * 0x101010)],
      poseSets: [SLOT.poses.map(pose), [pose(SLOT.foe), pose(SLOT.foe)]],
      weapons: SLOT.weapons.map(rod),
      tracers: SLOT.tracers.map(rod),
      reticle: imageOf(256, (x, y) => (x === 8 && y === 8 ? 1 : undefined)),
      tiles: [0, 1].map(() => imageOf(256, () => SLOT.tile)),
      background: imageOf(128 * 128, () => SLOT.sky),
      gameOver: imageOf(128 * 96, () => SLOT.gameOver),
    },
  };
}

/** The game as `--level FILE` starts it. */
export const inMission = (level, options = {}) =>
  new Simulator(mission, { level: { levels: [level], startsAtOnce: true }, ...options });

/** A level file, a line to an item. The tests know the numbers. */
export const MISSION_LINES = [
  '32 64',
  '2',
  '2',
  'art/hero.png',
  'art/hero walks.png',
  '2',
  'art/foe.png',
  'art/foe.png',
  '1',
  'art/gun.png',
  '2',
  'art/gun.png',
  'art/foe.png',
  'art/gun.png',
  '2',
  '128 64 1 0 1',
  '160 0 0 0 0',
  'art/sky.png',
  '2 2',
  'art/gun.png',
  'art/wall.png',
  '6 4',
  '0 0 0 0 0 0',
  '0 0 0 0 0 0',
  '0 0 1 0 0 0',
  '2 2 2 2 2 2',
  'art/sky.png',
];

const flat = (rgb, side = 32) => pngOf(side, side, () => opaque(rgb));

export const MISSION_ART = {
  'art/hero.png': flat(0x2040f0),
  // Only its top left counts.
  'art/hero walks.png': pngOf(64, 40, (x, y) => opaque(x < 32 && y < 32 ? 0x20f0f0 : 0xff00ff)),
  'art/foe.png': flat(0xf08000),
  'art/gun.png': pngOf(32, 32, (_, y) => (y === 16 ? opaque(0xf0f000) : 0)),
  'art/wall.png': flat(0x604020),
  'art/sky.png': pngOf(64, 48, (x, y) => opaque(((x * 2) << 16) | ((y * 3) << 8) | 0x80)),
};
