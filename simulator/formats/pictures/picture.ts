import type { ColourTable, RgbaImage } from '../../io/png.js';

/** What every picture decoder returns: frames of one size, in full colour. */
export interface Picture {
  readonly frames: readonly [RgbaImage, ...RgbaImage[]];
  /** How long each frame shows, if the file says. */
  readonly delaysMs?: readonly number[];
  /** By their names in capitals. If there are any, `DEFAULT` is one. */
  readonly actions?: ReadonlyMap<string, Action>;
  readonly colourTable?: ColourTable | undefined;
}

export interface Action {
  /** In the order that they play, with any repeats. */
  readonly frameNumbers: readonly number[];
  readonly loops: boolean;
}
