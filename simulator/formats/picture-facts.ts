import { counted } from '../../hal/input-error.js';
import { describeSize, type Size } from './limits.js';
import { countTransparent, type SlotPicture } from './sprite-file.js';

/** What `check --json` says of any image. */
export interface PictureFacts extends Size {
  readonly frames: number;
  /** `null` for a still. */
  readonly fps: number | null;
  /** Pixels, over all frames. */
  readonly transparent: number;
}

export function factsOf(picture: SlotPicture): PictureFacts {
  const { width, height, frames, fps } = picture;
  return { width, height, frames: frames.length, fps, transparent: countTransparent(picture) };
}

export function describePicture(facts: PictureFacts): string {
  const { frames, fps, transparent } = facts;
  const timing = fps === null ? '' : `, ${counted(frames, 'frame')} at ${fps} fps`;
  return `${describeSize(facts)}${timing}, ${transparent === 0 ? 'opaque' : counted(transparent, 'transparent pixel')}`;
}
