import type { Match, Row } from './find-glyphs.js';

/**
 * Text that is drawn a character at a time, on a grid, has gaps after its narrow letters that are
 * no spaces. The grid shows in gaps that the font would never leave. Nothing if there is none.
 */
export function gridPitchPx(
  { typeface, scale }: Row,
  glyphs: readonly Match[],
): number | undefined {
  const spacePx = typeface.spaceAdvance * scale;
  const steps = glyphs.slice(1).map(({ penX }, at) => {
    const last = glyphs[at] as Match;
    return { pitchPx: penX - last.penX, gapPx: penX - last.nextPenX };
  });
  const pitchPx = Math.min(...steps.map((step) => step.pitchPx));
  const onGrid = steps.filter((step) => step.pitchPx === pitchPx);
  const isGrid =
    pitchPx < typeface.maxAdvance * scale + 2 * spacePx &&
    onGrid.some(({ gapPx }) => gapPx % spacePx !== 0 && (gapPx < spacePx || onGrid.length > 2));
  return isGrid ? pitchPx : undefined;
}
