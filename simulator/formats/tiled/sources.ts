// The files that make up a map: itself, and the tilesets, templates and pictures that it names.

import { dirname, isAbsolute, join } from 'node:path';
import { InputError, quote, type Warn } from '../../../hal/input-error.js';
import { findFile } from '../../io/find-file.js';
import { readText } from '../../io/read-file.js';
import { opaqueColourAt } from '../convert/to-slots.js';
import { toFolderSlots } from '../folder-colours.js';
import type { Size } from '../limits.js';
import { useFolderPalettes } from '../palette-file.js';
import { readNamedPicture } from '../pictures/read-picture.js';
import type { Uses } from '../readers.js';
import { parseJson } from './json-parts.js';
import { Budget, MAX_FILE_BYTES } from './limits.js';
import type { Part } from './part.js';
import { parseXml } from './xml-parts.js';

type Kind = 'map' | 'tileset' | 'template';

export interface Slots extends Size {
  readonly slots: Uint8Array;
}

/** It goes by what is in the file, since Tiled saves either form under several endings. */
export function readDocument(file: string, kind: Kind): Part {
  const text = readText(file, MAX_FILE_BYTES);
  const first = /\S/.exec(text)?.[0];
  if (first !== '<' && first !== '{') {
    const problem = first === undefined ? 'it is empty' : 'it is neither XML nor JSON';
    throw new InputError(`${problem}; save the ${kind} again from Tiled`, { file });
  }
  const root = first === '<' ? parseXml(text, file) : parseJson(text, file);
  // JSON from before Tiled 1.0 has no type.
  const type =
    root.text('type') || (root.has('layers') ? 'map' : root.has('tilewidth') && 'tileset');
  if (type === kind) return root;
  const isOtherKind = type === 'map' || type === 'tileset' || type === 'template';
  const problem = isOtherKind ? `it is a ${type}, not a ${kind}` : `it is not a Tiled ${kind}`;
  throw root.error('type', `${problem}; name the file that Tiled saved the ${kind} in`);
}

/** Reads each file once, and tells `uses` of it first. */
export class Sources {
  readonly budget = new Budget();
  private readonly documents = new Map<string, Part>();
  private readonly pictures = new Map<string, Slots>();
  private hasWarnedOfColours = false;

  constructor(
    readonly warn: Warn,
    private readonly uses: Uses,
  ) {}

  /** The file that a part names in this field. */
  document(owner: Part, field: string, kind: Kind): Part {
    const file = this.find(owner, field, kind);
    const key = `${kind} ${file}`;
    const root = this.documents.get(key) ?? readDocument(file, kind);
    this.documents.set(key, root);
    return root;
  }

  /** The `image` of a tileset, a tile or an image layer, in its folder's palette. */
  picture(owner: Part): Slots {
    if (owner.text('image').startsWith('data:')) {
      const cure = 'save it as a PNG, and choose that as the Image in Tiled';
      throw owner.error('image', `a picture inside the file is not supported; ${cure}`);
    }
    const file = this.find(owner, 'image', 'picture');
    const clearRgb = transparentColourOf(owner);
    const key = `${clearRgb} ${file}`;
    const picture = this.pictures.get(key) ?? this.convert(file, clearRgb, owner);
    this.pictures.set(key, picture);
    return picture;
  }

  private find(owner: Part, field: string, what: string): string {
    const path = owner.text(field).replaceAll('\\', '/');
    const folder = dirname(owner.place.file);
    const found = findFile(path, [folder]);
    if (!path.includes('\0')) this.uses(found ?? (isAbsolute(path) ? path : join(folder, path)));
    if (found !== undefined) return found;
    const cure = 'put it there, or open the map in Tiled and use Locate File';
    throw owner.error(field, `the ${what} ${quote(path)} is not there; ${cure}`);
  }

  private convert(file: string, clearRgb: number, owner: Part): Slots {
    useFolderPalettes(file, this.uses);
    const place = owner.placeOf('image');
    const [image] = readNamedPicture(file, 'picture', place, this.warn).frames;
    const { width, height, data } = image;
    this.budget.spend('pixels', width * height, place);
    for (let at = 0; clearRgb >= 0 && at < width * height; at++) {
      if (opaqueColourAt(data, at) === clearRgb) data[4 * at + 3] = 0;
    }
    // Of only one picture in a map, which may have hundreds.
    const isQuiet = this.hasWarnedOfColours;
    const [slots] = toFolderSlots([image], file, (warning) => {
      this.hasWarnedOfColours = true;
      if (!isQuiet) this.warn(warning);
    });
    return { width, height, slots: slots as Uint8Array };
  }
}

/** -1 if there is none. */
function transparentColourOf(owner: Part): number {
  const text = owner.text('transparentcolor');
  if (text === '') return -1;
  const digits = /^#?(?:[0-9a-f]{2})?([0-9a-f]{6})$/i.exec(text)?.[1];
  if (digits === undefined) throw owner.wrong('transparentcolor', 'a colour, like ff00ff');
  return Number.parseInt(digits, 16);
}
