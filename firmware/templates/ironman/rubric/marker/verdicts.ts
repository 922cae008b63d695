const TICKS_PER_SECOND = 20;
/** A quarter of a second. */
export const SLACK_TICKS = 5;
export const THREE_SECONDS = 3 * TICKS_PER_SECOND;

export const secondsOf = (ticks: number): string => `${ticks / TICKS_PER_SECOND} s`;

/** The game has not let the marker get to what a check is about. */
export class Blocked extends Error {
  constructor(readonly why: string) {
    super(`This could not be checked: ${why}.`);
  }
}

export function demand(isMet: unknown, reason: string): asserts isMet {
  if (!isMet) throw new Error(reason);
}

export function demandOnePixelATick(who: string, pixels: number, ticks: number): void {
  // Firmware's ticks need not be in step with the marker's, so a pixel may be seen a tick late.
  const isRight = ticks > 0 && Math.abs(pixels - ticks) <= Math.max(ticks / 10, 1);
  demand(isRight, `${who} moved ${pixels} px in ${ticks} ticks.`);
}

/** For a part of a check that another mistake may put out of reach. That one has its own points. */
export function ifReachable(part: () => void): void {
  try {
    part();
  } catch (error) {
    if (!(error instanceof Blocked)) throw error;
  }
}
