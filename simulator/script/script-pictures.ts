import { InputError } from '../../hal/input-error.js';
import { fileNamedIn } from '../io/relative-paths.js';
import type { Stencil } from '../screen/find-picture.js';
import { PictureStencils } from '../screen/picture-files.js';
import type { StencilSource } from './console-claims.js';
import { placeOf, type Script } from './script.js';

/** Reads the picture of every `@find`, so that a missing one is reported before the script runs. */
export function readStencils({ steps }: Script): StencilSource {
  const files = new PictureStencils();
  const stencils = new Map<string, Stencil>();
  const keyOf = (picture: string, scriptFile: string): string => `${scriptFile}\n${picture}`;
  for (const step of steps) {
    const picture = 'condition' in step ? step.condition.picture : undefined;
    if (picture === undefined) continue;
    try {
      stencils.set(keyOf(picture, step.file), files.of(fileNamedIn(step.file, picture)));
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, placeOf(step)) : error;
    }
  }
  return (picture, scriptFile) => stencils.get(keyOf(picture, scriptFile)) as Stencil;
}
