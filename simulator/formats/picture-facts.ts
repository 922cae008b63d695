import { counted } from '../../hal/input-error.js';
import type { Palette } from '../../hal/palette.js';
import { describeSize, type Size } from './limits.js';
import { hexColour } from './palettes/slots.js';
import type { Finding } from './readers.js';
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

export function paletteFinding(palette: Palette): Finding {
  const colours = palette.map(hexColour);
  return {
    summary: `${counted(colours.length, 'colour')}: ${colours.join(' ')}`,
    facts: { colours },
  };
}

export function describePicture(facts: PictureFacts): string {
  const { frames, fps, transparent } = facts;
  const timing = fps === null ? '' : `, ${counted(frames, 'frame')} at ${fps} fps`;
  return `${describeSize(facts)}${timing}, ${transparent === 0 ? 'opaque' : counted(transparent, 'transparent pixel')}`;
}
