let isMuted = false;

/** For a game that repeats ticks, whose logging has been seen already. */
export function withoutLogging<Result>(work: () => Result): Result {
  const wasMuted = isMuted;
  isMuted = true;
  try {
    return work();
  } finally {
    isMuted = wasMuted;
  }
}

/** Whatever passes a game's output on drops it while this is true. */
export function isLoggingMuted(): boolean {
  return isMuted;
}
