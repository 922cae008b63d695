import { InputError, type Place } from '../../hal/input-error.js';
import { MIB } from '../io/read-file.js';

export const MAX_SIDE_PX = 16_384;
/** Over all of a picture's frames. */
export const MAX_PIXELS = 32_000_000;
const MAX_FRAMES = 4096;
export const MAX_FPS = 255;
export const MAX_PICTURE_FILE_BYTES = 128 * MIB;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const isSameSize = (one: Size, other: Size): boolean =>
  one.width === other.width && one.height === other.height;

export function describeSize({ width, height }: Size, frames = 1): string {
  return `${frames === 1 ? '' : `${frames} frames of `}${width}×${height}`;
}

/** To be called with what a header claims, before anything is allocated for it. */
export function checkSize(size: Size, frames: number, place: Place, subject = 'it is'): void {
  const { width, height } = size;
  const refuse = (why: string): never => {
    throw new InputError(`${subject} ${describeSize(size, frames)}, ${why}`, place);
  };
  if (width * height * frames === 0) refuse('which is no pixels at all; export it again');
  if (Math.max(width, height) > MAX_SIDE_PX) {
    refuse(`and the limit is ${MAX_SIDE_PX} px a side; make it smaller`);
  }
  if (frames > MAX_FRAMES) refuse(`and the limit is ${MAX_FRAMES} frames; use fewer`);
  if (width * height * frames > MAX_PIXELS) {
    refuse(`and the limit is ${MAX_PIXELS / 1e6} million pixels in all; make it smaller`);
  }
}
