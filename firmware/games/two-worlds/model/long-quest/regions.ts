// The regions of the long quest's land, 11 cells square, in the letters of the kinds. From the ground
// around a region, the hero can walk or hop to every dry cell in it, and back; but for the isle's.

import type { Piece } from './plan.js';

export const SHRINE: Piece = [
  '...........',
  '.~~.....~~.',
  '.~.......~.',
  '...#...#...',
  '...........',
  '.....A.....',
  '...........',
  '...#...#...',
  '.~...P...~.',
  '.~~.....~~.',
  '.......o...',
];

const TWO_MOATS: Piece = [
  '~~~~~~~~~~~',
  '~....T...s~',
  '~.........~',
  '~..~~~~~..~',
  '~..~...~#.~',
  '~.#~.*.~..~',
  '~..~a..~..~',
  '~..~~~~~..~',
  '~....#....~',
  '~h........~',
  '~~~~~~~~~~~',
];

const MARSH: Piece = [
  '..~~~~~~~..',
  '.~~..~..~~.',
  '~~~..~..~~~',
  '~~~~~~~~~~~',
  '~~..~~~.h~~',
  '~~..~~~..~~',
  '~~~~~~~~~~~',
  '~~...~~~.~.',
  '~~.*.~~~.~.',
  '~~...~~~~~.',
  '.~~~~~~~~..',
];

/**
 * Its lake is too wide to hop, so the only way to it is through the cave. The land's mushrooms are all
 * here: elsewhere they could spread along a bank, out of reach, and leave a hop nowhere to land.
 */
const ISLE: Piece = [
  '..~~~~~~~..',
  '.~~~~~~~~~.',
  '~~~.....~~~',
  '~~..*..T.~~',
  '~~....m..~~',
  '~~.m.#...~~',
  '~~.......~~',
  '~~.h...H.~~',
  '~~~.....~~~',
  '.~~~~~~~~~.',
  '..~~~~~~~..',
];

const KEEP: Piece = [
  '##.......##',
  '###########',
  '.#.......#.',
  '.#.a...H.#.',
  '.#.......#.',
  '.#..######.',
  '.#.......#.',
  '.#.o...s.#.',
  '.#.......#.',
  '######..###',
  '##.......##',
];

const WELL: Piece = [
  '...........',
  '..T.....s..',
  '...~~~~~...',
  '..~~...~~..',
  '..~.#.#.~..',
  '..~..H..~..',
  '..~.#.#.~..',
  '..~~...~~..',
  '...~~~~~...',
  '.a......T..',
  '...........',
];

const GLADE: Piece = [
  '...TTTTT...',
  '.TTTTTTTTT.',
  '.TT.....TT.',
  'TT..H....TT',
  'TT.....h.TT',
  'TT.......TT',
  'TT.s.....TT',
  '.TT.....TT.',
  '.TTTT..TTT.',
  '...TT..T...',
  '...........',
];

const RANGE: Piece = [
  '...........',
  '.###...###.',
  '.#a......#.',
  '.#.......#.',
  '....#.#....',
  '.....h.....',
  '....#.#....',
  '.#.......#.',
  '.#......a#.',
  '.###...###.',
  '...........',
];

const LAKE: Piece = [
  '....~~~....',
  '..~~~~~~...',
  '.~~~~~~~~..',
  '.~~~..~~~~.',
  '~~~~.h~~~~.',
  '~~~~..~.~..',
  '.~~~~~~~~..',
  '..~~~~~~...',
  '....~~...s.',
  '.o.........',
  '...........',
];

const ORCHARD: Piece = [
  '...........',
  '.T..T..T..T',
  '...........',
  '..s........',
  '.T..T..T..T',
  '......h....',
  '...........',
  '.T..T..T..T',
  '........s..',
  '...........',
  '.T..T..T..T',
];

const WOOD: Piece = [
  '..TT....T..',
  '.TTTT..TTT.',
  '..TT....TT.',
  '.....s.....',
  'TT.......T.',
  'TTT..o..TTT',
  '.T......TT.',
  '....TT.....',
  '.a.TTTT....',
  '....TTT..T.',
  '.....T...TT',
];

const MEADOW: Piece = [
  '...........',
  '..~~.......',
  '.~~~~...s..',
  '..~~.......',
  '...........',
  '.....o.....',
  '...........',
  '........##.',
  '..s.....#..',
  '...........',
  '...........',
];

/** Every quest has these: three of the land's gems, and its four ladders. */
export const LANDMARKS: readonly Piece[] = [TWO_MOATS, MARSH, ISLE, KEEP, WELL, GLADE];

/** What lies between them. */
export const WILDS: readonly Piece[] = [RANGE, LAKE, ORCHARD, WOOD, MEADOW];
