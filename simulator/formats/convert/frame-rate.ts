/** A GIF counts in hundredths of a second, so its delays are only ever this near what was meant. */
const TOLERANCE_MS = 10;
const EXACT_FPS = 100;

/**
 * An `.anisprite` has one whole rate, and a GIF or an Aseprite file a delay for each frame. This finds
 * the lowest rate at which repeating frames keeps every delay to within 10 ms.
 */
export function toConstantFrameRate(delaysMs: readonly number[]): {
  fps: number;
  repeats: number[];
} {
  const shortestMs = Math.min(...delaysMs);
  const totalMs = delaysMs.reduce((sum, ms) => sum + ms);
  for (let parts = 1; parts < shortestMs / TOLERANCE_MS; parts++) {
    const repeats = delaysMs.map((ms) => Math.round((ms * parts) / shortestMs));
    const fps = Math.round((1000 * repeats.reduce((sum, count) => sum + count)) / totalMs);
    const isNear = (ms: number, index: number): boolean =>
      Math.abs((1000 * (repeats[index] as number)) / fps - ms) < TOLERANCE_MS;
    if (delaysMs.every(isNear)) return { fps, repeats };
  }
  return {
    fps: EXACT_FPS,
    repeats: delaysMs.map((ms) => Math.max(Math.round(ms / TOLERANCE_MS), 1)),
  };
}
