import { MAX_UNSAFE_LANES } from './model/lane-maker.js';

/** All that depends on the number of the run's rules. */
export interface Edition {
  readonly maxUnsafeLanes: number;
  readonly pointsPerStore: number;
  /** The "2 players" button, and its page of How to play. */
  readonly hasMatches: boolean;
  /** Whether a click can hit a map's tab or a setting's left arrow. */
  readonly hasSmallTargets: boolean;
}

/** As the first recordings were made, which must replay to the same state. */
const FIRST: Edition = {
  maxUnsafeLanes: Number.POSITIVE_INFINITY,
  pointsPerStore: 10,
  hasMatches: false,
  hasSmallTargets: false,
};

const NEWEST: Edition = {
  maxUnsafeLanes: MAX_UNSAFE_LANES,
  pointsPerStore: 1,
  hasMatches: true,
  hasSmallTargets: true,
};

export function editionOf(rules: number): Edition {
  return rules === 1 ? FIRST : NEWEST;
}
