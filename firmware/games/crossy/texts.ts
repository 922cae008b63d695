// What the player reads. The font fits about 25 characters across the LCD.

import type { Difficulty } from './model/difficulty.js';
import type { HazardName } from './model/hazard.js';
import type { Item } from './model/item.js';
import type { Player } from './model/match.js';
import type { CharacterId } from './model/roster.js';
import type { Ending } from './model/run.js';
import type { SkillName } from './model/skill.js';
import type { Destination } from './progress.js';

export const BACK_HINT = 'S1: back';

export const PLACE_NAMES: Readonly<Record<Destination, string>> = {
  forest: 'Forest',
  city: 'City',
  manor: 'Haunted House',
  desert: 'Desert',
  space: 'Space',
  casino: 'Casino',
  random: 'Random',
};

export const playerName = (player: Player): string => `Player ${player + 1}`;

export interface HazardTexts {
  readonly name: string;
  readonly effect: string;
  /** Said during the warning. */
  readonly advice: string;
}

export const HAZARD_TEXTS: Readonly<Record<HazardName, HazardTexts>> = {
  swarm: { name: 'Wasps', effect: 'keep moving', advice: 'keep moving' },
  smog: { name: 'Smog', effect: 'one heart only', advice: 'one hit kills' },
  dark: { name: 'Blackout', effect: 'lights out', advice: 'go slowly' },
  quicksand: { name: 'Quicksand', effect: 'no walking', advice: 'get safe' },
  flare: { name: 'Flare', effect: 'no skills', advice: 'skills end' },
  dizzy: { name: 'Dizzy', effect: 'stick reversed', advice: 'stick flips' },
};

/** For a character or a skill of which a hazard's usual words are not true. */
export const HAZARD_EXCEPTIONS = {
  flareProof: { effect: 'your skill works', advice: 'no harm to you' },
  flareCanEnd: { effect: 'S2 ends it' },
  seesInDark: { effect: 'you see far', advice: 'you see far' },
  healed: { effect: 'your hearts hold', advice: 'one heart soon' },
  guarded: { advice: 'one heart soon' },
} as const satisfies Record<string, Partial<HazardTexts>>;

/** How near the next map is, for each step of the way. */
// biome-ignore format: a line for each wording
export const NEARNESS_TEXTS: readonly string[] = [
  'A long way off', 'A long way off',
  'Getting closer', 'Getting closer',
  'About halfway', 'About halfway',
  'Not far now', 'Not far now', 'Not far now',
  'Almost open!',
];

export const SKILL_NOTICES: Readonly<Record<SkillName, string>> = {
  heal: 'Five hearts!',
  shield: 'Shield up!',
  phase: 'No mob can touch you!',
  freeze: 'Time stands still!',
  calm: 'All clear!',
  dizzy: 'Bad luck: stick reversed',
};

export const ITEM_NOTICES: Readonly<Record<Item['kind'], string>> = {
  speed: 'Faster!',
  health: 'A heart!',
  power: 'Full power!',
};

/** For an item that could add nothing. */
export const SPARE_ITEM_NOTICES = { speed: 'Top speed already', health: 'Hearts full already' };

export const ENDING_HEADINGS: Readonly<Record<Ending, string>> = {
  mob: 'RUN OVER',
  stung: 'STUNG',
  swept: 'SWEPT AWAY',
  behind: 'LEFT BEHIND',
  time: 'TIME IS UP',
  quit: 'RUN ENDED',
};

interface CharacterTexts {
  readonly name: string;
  readonly story: string;
  readonly skill: string;
  readonly effect: string;
  /** What it says on being met, a page at a time. */
  readonly lines: readonly string[];
}

export const CHARACTER_TEXTS: Readonly<Record<CharacterId, CharacterTexts>> = {
  pip: {
    name: 'Pip',
    story: 'A fox who wants to know what is on the other side.',
    skill: 'Second Wind',
    effect: 'Five hearts for 5 s. Keeps up to three of them after.',
    lines: [],
  },
  bolt: {
    name: 'Bolt',
    story: 'A crossing guard robot. It has never left its post.',
    skill: 'Bumper',
    effect: 'A shield that stops two mobs, however long it waits.',
    lines: [
      'HALT. You have crossed against 47 red lights.',
      '...Was it fun? I have always wondered.',
      'Take me along. I come with my own bumper.',
    ],
  },
  wisp: {
    name: 'Wisp',
    story: 'A shy ghost, who sees twice as far in the dark.',
    skill: 'Pass Through',
    effect: 'For 5 s, runs much faster and straight through mobs.',
    lines: [
      'Boo. Sorry! Was that too loud?',
      'Nobody ever gets this far down the hall.',
      'May I haunt you? I can walk through things.',
    ],
  },
  prickle: {
    name: 'Prickle',
    story: 'A cactus. Slow, tough, and never in a hurry.',
    skill: 'Siesta',
    effect: 'Stops all traffic, and the scrolling, for 5 s.',
    lines: [
      'I have stood here ninety years. Why the rush?',
      'When I take a nap, the traffic waits for me.',
      'I could stretch my roots. No hugs, mind.',
    ],
  },
  nova: {
    name: 'Nova',
    story: 'An astronaut with a plan for any weather.',
    skill: 'All Clear',
    effect: 'Ends a hazard, even a flare, and puts off the next.',
    lines: [
      'A visitor! Did you WALK up here?',
      'My ship left while I was fixing the weather.',
      'Show me the way down. I will keep the sky clear.',
    ],
  },
  ace: {
    name: 'Ace',
    story: 'A rabbit who came out of the hat, and kept it.',
    skill: 'Hat Trick',
    effect: 'Any other skill, by chance. Or the stick is reversed!',
    lines: [
      'I bet the house that you would not make it.',
      'So now I have a hat, and no house.',
      'Partners? Five of my six tricks really work.',
    ],
  },
};

export const DIFFICULTY_TEXTS: Readonly<Record<Difficulty, { value: string; help: string }>> = {
  auto: { value: 'Auto', help: 'Easy, then Normal at 50\nand Hard at 150.' },
  easy: { value: 'Easy', help: 'Each mob takes\none heart.' },
  normal: { value: 'Normal', help: 'Some mobs take\ntwo hearts.' },
  hard: { value: 'Hard', help: 'Up to three hearts, and\nthe view does not wait.' },
};
