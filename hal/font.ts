/** One character of a bitmap font, in a cell whose top left is where the pen is. */
export interface Glyph {
  readonly character: string;
  readonly width: number;
  readonly height: number;
  /** How far the pen then moves. */
  readonly advance: number;
  /** Row by row: 1 for ink, and 0 for none. */
  readonly ink: Uint8Array;
}

export type Font = readonly Glyph[];

export function makeGlyph(
  code: number,
  cell: Pick<Glyph, 'width' | 'height' | 'advance'>,
  isInk: (x: number, y: number) => boolean,
): Glyph {
  const { width, height } = cell;
  const ink = new Uint8Array(width * height).map((_, at) =>
    Number(isInk(at % width, Math.floor(at / width))),
  );
  return { character: String.fromCharCode(code), ...cell, ink };
}
