// The six maps in the order that they open, and the character who lives on each.

import type { HazardName } from './hazard.js';
import type { SkillName } from './skill.js';

export type MapId = 'forest' | 'city' | 'manor' | 'desert' | 'space' | 'casino';
export type CharacterId = 'pip' | 'bolt' | 'wisp' | 'prickle' | 'nova' | 'ace';

export interface Character {
  readonly id: CharacterId;
  readonly health: number;
  /** In the original's pixels a second. */
  readonly speed: number;
  /** How far it sees in the dark, in the original's pixels. */
  readonly darkVisionRadius: number;
  /** Its skill works in a flare. */
  readonly isFlareProof?: boolean;
  /** With more than one, each use picks one at random. */
  readonly skills: readonly SkillName[];
}

export interface GameMap {
  readonly id: MapId;
  /** The sum of all scores at which it opens. */
  readonly experience: number;
  /** With more than one, each warning picks one at random. */
  readonly hazards: readonly HazardName[];
  readonly character: Character;
}

export const MAPS: readonly [GameMap, ...GameMap[]] = [
  {
    id: 'forest',
    experience: 0,
    hazards: ['swarm'],
    character: { id: 'pip', health: 3, speed: 70, darkVisionRadius: 50, skills: ['heal'] },
  },
  {
    id: 'city',
    experience: 100,
    hazards: ['smog'],
    character: { id: 'bolt', health: 4, speed: 70, darkVisionRadius: 50, skills: ['shield'] },
  },
  {
    id: 'manor',
    experience: 300,
    hazards: ['dark'],
    character: { id: 'wisp', health: 3, speed: 80, darkVisionRadius: 100, skills: ['phase'] },
  },
  {
    id: 'desert',
    experience: 500,
    hazards: ['quicksand'],
    character: { id: 'prickle', health: 5, speed: 60, darkVisionRadius: 50, skills: ['freeze'] },
  },
  {
    id: 'space',
    experience: 700,
    hazards: ['flare'],
    character: {
      id: 'nova',
      health: 5,
      speed: 70,
      darkVisionRadius: 50,
      isFlareProof: true,
      skills: ['calm'],
    },
  },
  {
    id: 'casino',
    experience: 900,
    hazards: ['swarm', 'smog', 'dark', 'quicksand', 'flare', 'dizzy'],
    character: {
      id: 'ace',
      health: 3,
      speed: 80,
      darkVisionRadius: 50,
      skills: ['heal', 'shield', 'phase', 'freeze', 'calm', 'dizzy'],
    },
  },
];

export const CHARACTERS: readonly Character[] = MAPS.map(({ character }) => character);
