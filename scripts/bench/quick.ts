/** With `--quick`, each part runs for a moment, only to show that it still works. CI does that. */
export const IS_QUICK = process.argv.includes('--quick');

/** How much of something to do. */
export function amount(full: number, quick: number): number {
  return IS_QUICK ? quick : full;
}
