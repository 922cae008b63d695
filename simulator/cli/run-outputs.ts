// The files that run can write besides its report.

import { UsageError } from '../io/usage-error.js';
import { checkWritable } from '../io/write-file.js';
import { textOption, wholeNumberOption } from './options.js';

/** The largest PNG that can be read back. Importing that limit would load the codec on every run. */
export const MAX_SCALE = 32;

export const OUTPUT_OPTIONS = {
  screenshot: textOption('screenshot', 'Write the last frame to this .png file'),
  gif: textOption('gif', 'Write the whole run to this .gif file'),
  scale: wholeNumberOption('scale', 1, MAX_SCALE, 'Enlarge the screenshot or GIF'),
  record: textOption('record', 'Write what the game was given to this file, as a play script'),
} as const;

interface OutputArguments {
  readonly screenshot: string | undefined;
  readonly gif: string | undefined;
  readonly scale: number | undefined;
}

/** Fails before the run, not after it. */
export function checkOutputs({ screenshot, gif, scale }: OutputArguments): void {
  if (scale !== undefined && (screenshot ?? gif) === undefined) {
    throw new UsageError('--scale enlarges a picture; add --screenshot FILE.png or --gif FILE.gif');
  }
  for (const [option, file, kind] of [
    ['screenshot', screenshot, 'png'],
    ['gif', gif, 'gif'],
  ] as const) {
    if (file === undefined) continue;
    if (!file.toLowerCase().endsWith(`.${kind}`)) {
      throw new UsageError(`--${option} writes a ${kind.toUpperCase()}; end its name in .${kind}`);
    }
    checkWritable(file);
  }
}
