// Math.sin and Math.cos may differ between engines in their last digits. These never do.

const TAYLOR_TERMS = 11;

/** A sine that is the same in every engine. Right to about 1e-15, and exact at multiples of 90°. */
export function sinDegrees(degrees: number): number {
  const normalised = ((degrees % 360) + 360) % 360;
  const inHalfTurn = normalised % 180;
  const acute = Math.min(inHalfTurn, 180 - inHalfTurn);
  const magnitude = acute === 90 ? 1 : sinRadians((acute * Math.PI) / 180);
  // Adding zero turns -0 into 0.
  return (normalised < 180 ? magnitude : -magnitude) + 0;
}

/** A cosine that is the same in every engine. */
export function cosDegrees(degrees: number): number {
  return sinDegrees((degrees % 360) + 90);
}

function sinRadians(radians: number): number {
  let series = 1;
  for (let term = TAYLOR_TERMS; term > 0; term--) {
    series = 1 - (series * radians * radians) / (2 * term * (2 * term + 1));
  }
  return radians * series;
}
