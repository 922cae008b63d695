import { LCD_SIZE } from '../../hal/constants.js';
import { type Match, matchAt, type Row } from './find-glyphs.js';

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
  const isTight = pitchPx <= (typeface.maxAdvance + 2) * scale;
  const isGrid =
    pitchPx < typeface.maxAdvance * scale + 2 * spacePx &&
    onGrid.some(
      ({ gapPx }) => gapPx % spacePx !== 0 && (gapPx < spacePx || isTight || onGrid.length > 2),
    );
  return isGrid ? pitchPx : undefined;
}

/** On a grid that is narrower than the font, each cell's background wipes the edge of the last. */
export function findCutGlyphs(colours: Uint16Array, row: Row, glyphs: readonly Match[]): Match[] {
  const { typeface, scale, cellTop } = row;
  const pitchPx = gridPitchPx(row, glyphs);
  const cell = glyphs.find(({ penX }, at) => (glyphs[at + 1]?.penX ?? 0) - penX === pitchPx);
  if (!cell || !pitchPx || pitchPx < 0 || pitchPx % scale !== 0) return [];
  const matches: Match[] = [];
  for (const shape of typeface.cutShapes(pitchPx / scale)) {
    for (let penX = cell.penX % pitchPx; penX < LCD_SIZE; penX += pitchPx) {
      const match = matchAt(
        colours,
        shape,
        penX + shape.left * scale,
        cellTop + shape.top * scale,
        scale,
      );
      if (match) matches.push(match);
    }
  }
  return matches;
}
