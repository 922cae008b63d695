// The JavaScript that makes imported art, when the game starts.

import { FIRST_CHARACTER } from '../../firmware/kit/number-text.js';
import type { Size } from './limits.js';

/** The letters are those of the kit's `toText`, made faster since a picture may have millions. */
export function spriteCall({ width, height }: Size, pixels: Uint8Array): string {
  const letters = Buffer.from(pixels.map((value) => value + FIRST_CHARACTER)).toString('latin1');
  return `sprite(${width}, ${height}, "${letters}")`;
}

export interface Sequence {
  /** Indexes into the frames that go with it. */
  readonly frameNumbers: readonly number[];
  /** As `Animation` takes it. */
  readonly timing: number | { readonly durationsMs: readonly number[]; readonly loop?: boolean };
}

export function animationCall(
  size: Size,
  frames: readonly Uint8Array[],
  sequence: Sequence,
): string {
  return withSprites(size, frames, (toAnimation) => toAnimation(sequence));
}

export function animationSetCall(
  size: Size,
  frames: readonly Uint8Array[],
  actions: readonly (readonly [name: string, sequence: Sequence])[],
): string {
  return withSprites(size, frames, (toAnimation) => {
    const fields = actions.map(([name, each]) => `[${JSON.stringify(name)}]: ${toAnimation(each)}`);
    return `new AnimationSet({${fields}})`;
  });
}

/** Only the frames that are played are kept, and those that are alike share one sprite. */
function withSprites(
  size: Size,
  frames: readonly Uint8Array[],
  write: (toAnimation: (sequence: Sequence) => string) => string,
): string {
  const indexByCall = new Map<string, number>();
  const indexByFrame: number[] = [];
  function indexOf(number: number): number {
    const call = spriteCall(size, frames[number] as Uint8Array);
    if (!indexByCall.has(call)) indexByCall.set(call, indexByCall.size);
    return indexByCall.get(call) as number;
  }
  const body = write(({ frameNumbers, timing }) => {
    for (const number of frameNumbers) indexByFrame[number] ??= indexOf(number);
    const sprites = frameNumbers.map((number) => `sprites[${indexByFrame[number]}]`);
    return `new Animation([${sprites}], ${JSON.stringify(timing)})`;
  });
  return `((sprites) => ${body})([${[...indexByCall.keys()]}])`;
}
