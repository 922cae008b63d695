import { CHARACTERS } from '../../../firmware/games/crossy/model/roster.js';
import type { Json } from '../../../hal/json.js';
import type { GameName } from '../../bots/plays.js';

interface Profile {
  /** All that its manual lists. The first is its home. */
  readonly screens: readonly [string, ...string[]];
  /** Besides those that its play scripts leave. The longest run starts with the first. */
  readonly storages: readonly Json[];
}

const ALL_OF_CROSSY = { experience: 900, characters: CHARACTERS.map(({ id }) => id) };

export const PROFILES: Readonly<Record<GameName, Profile>> = {
  ironman: {
    screens: ['menu', 'intro', 'instructions', 'scores', 'game', 'pause', 'game-over'],
    storages: [{ scores: [3, 2, 1] }, { scores: [1e9, 99999, 0] }],
  },
  'make-it-hit': {
    screens: [
      'menu',
      'levels',
      'instructions',
      'card',
      'game',
      'pause',
      'win',
      'game-over',
      'victory',
      'themes',
    ],
    storages: [{ theme: 'castle', best: [['bafbf6da', 118]] }],
  },
  mission: {
    screens: ['title', 'levels', 'instructions', 'game', 'pause', 'victory', 'game-over', 'ending'],
    storages: [],
  },
  'two-worlds': {
    screens: ['title', 'instructions', 'cast', 'game', 'pause', 'victory', 'game-over'],
    storages: [],
  },
  crossy: {
    screens: [
      'menu',
      'characters',
      'character-info',
      'maps',
      'game',
      'pause',
      'dialogue',
      'unlocked',
      'result',
      'handover',
      'match-result',
      'instructions',
      'settings',
      'credits',
    ],
    storages: [
      ALL_OF_CROSSY,
      { ...ALL_OF_CROSSY, map: 'casino', character: 'ace', settings: { difficulty: 'hard' } },
      { ...ALL_OF_CROSSY, map: 'random', character: 'wisp', settings: { minutes: 5 } },
    ],
  },
};
