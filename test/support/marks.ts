/** One check passed, and one failed. */
export function marksOf(name, reason = 'It did not.', screen = undefined) {
  const checks = [
    { name: 'Starts', points: 1, outOf: 1, reason: undefined, seconds: 0.5 },
    { name: 'Ends', points: 0, outOf: 2, reason, screen, seconds: 1 },
  ];
  return { name, path: name, points: 1, outOf: 3, problem: undefined, warnings: [], checks };
}
