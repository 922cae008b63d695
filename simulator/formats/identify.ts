// Works out which format a file is in, for `boostercade check`.

import { InputError } from '../../hal/input-error.js';
import { readStart } from '../io/read-file.js';
import { IMAGE_NAME, imageFormatOf, mistakenForImage, signatureOf } from './image-kinds.js';
import {
  PICTURE_KINDS,
  PICTURE_NAME,
  pictureKindOf,
  SIGNATURE_BYTES,
} from './pictures/read-picture.js';
import type { FileReader } from './readers.js';
import { endingsOf, FILE_FORMATS, formatNamed, LEVEL_FORMATS, namesOf } from './registry.js';

const FORMATS = [...FILE_FORMATS, ...LEVEL_FORMATS];

export const CHECKABLE_NAME = namesOf(FORMATS);

export interface Checker extends Pick<FileReader, 'check'> {
  readonly kind: string;
}

/** Many programs write `.out`, `.json` and `.txt` files, so in a folder only ours are checked. */
export async function isUnrelated(file: string): Promise<boolean> {
  const start = /\.out$/i.test(file) && signatureOf(file);
  if (start) return imageFormatOf(start) === undefined;
  return (await formatNamed(file, FILE_FORMATS)?.load())?.recognises?.(file) === false;
}

/** Pictures and firmware are known by their content. Most other formats go by their names. */
export async function findChecker(file: string): Promise<Checker> {
  const byName = formatNamed(file, FILE_FORMATS);
  const named = (await byName?.load())?.recognises?.(file) === false ? undefined : byName;
  const picture = pictureKindOf(readStart(file, SIGNATURE_BYTES));
  // A palette's first colours may be anything, a short signature included.
  const mayBeColours = (picture === 'jpeg' || picture === 'aseprite') && named?.kind === 'palette';
  const isPicture = picture !== undefined && !mayBeColours;
  const start = signatureOf(file);
  // It may also spell the start of an image, so firmware never claims another format's ending.
  const mayBeFirmware = IMAGE_NAME.test(file) || named !== byName || !CHECKABLE_NAME.test(file);
  const isFirmware = mayBeFirmware && start !== undefined && imageFormatOf(start) !== undefined;
  const byContent = isPicture ? picture : isFirmware && 'firmware';
  const format = byContent ? FILE_FORMATS.find(({ kind }) => kind === byContent) : named;
  if (format) return { kind: format.kind, check: (await format.load()).check };

  const namedLevel = formatNamed(file, LEVEL_FORMATS);
  for (const { game, load } of namedLevel ? [namedLevel] : LEVEL_FORMATS) {
    const { read, describe, recognises } = await load();
    if (describe && (namedLevel || recognises?.(file))) {
      return { kind: game, check: (path, warn) => describe(read(path, warn, () => {})) };
    }
  }
  const mistake = start && mistakenForImage(file, start);
  if (mistake) throw new InputError(mistake, { file });
  // The sheet's reader says where the JSON is broken, or what it lacks.
  if (byName?.kind === 'aseprite-sheet')
    return { kind: 'unknown', check: (await byName.load()).check };
  if (byName) {
    const problem =
      start?.length === 0 ? 'it is empty' : 'it is neither a paint.net palette nor a Mission level';
    throw new InputError(`${problem}; a palette of plain rrggbb lines ends in .hex`, { file });
  }
  const endings = endingsOf(FORMATS)
    .map((ending) => `.${ending}`)
    .filter((name) => !PICTURE_NAME.test(name) && !name.startsWith('.ase'));
  throw new InputError(
    `it is not a ${PICTURE_KINDS} picture; any other file must end in ${endings.join(', ')}`,
    { file },
  );
}
