import type { Tier } from './lane.js';

export const DIFFICULTIES = ['auto', 'easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const AUTO_NORMAL_SCORE = 50;
const AUTO_HARD_SCORE = 150;

export const TOP_TIER = { easy: 1, normal: 2, hard: 3 } as const satisfies Record<string, Tier>;

/** The score past which a map's character shows up. */
export const MEETING_SCORE: Readonly<Record<Difficulty, number>> = {
  easy: 100,
  normal: 75,
  auto: 50,
  hard: 25,
};

export function difficultyAt(chosen: Difficulty, score: number): Exclude<Difficulty, 'auto'> {
  if (chosen !== 'auto') return chosen;
  if (score >= AUTO_HARD_SCORE) return 'hard';
  return score >= AUTO_NORMAL_SCORE ? 'normal' : 'easy';
}
