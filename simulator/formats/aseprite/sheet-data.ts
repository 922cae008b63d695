// The JSON that Aseprite exports beside a sheet, in its hash and array forms.

import type { Vector } from '../../../firmware/kit/vector.js';
import { InputError, quote } from '../../../hal/input-error.js';
import { MIB, readText } from '../../io/read-file.js';
import { checkSize, type Size } from '../limits.js';
import { parseJson } from '../parse-json.js';
import { checkTagCount, type Tag } from './tags.js';

const MAX_FILE_BYTES = 16 * MIB;
const MAX_NUMBER = 65_535;
/** Aseprite's own, for the tools that write its layout with no timing. */
const DEFAULT_DURATION_MS = 100;

type Fields = Readonly<Record<string, unknown>>;

export interface SheetFrame {
  readonly name: string;
  /** Before it was trimmed. */
  readonly size: Size;
  /** On the sheet. */
  readonly area: Vector & Size;
  /** Where that goes in the whole frame. */
  readonly offset: Vector;
  readonly durationMs: number;
}

export interface SheetData {
  readonly frames: readonly [SheetFrame, ...SheetFrame[]];
  readonly tags: readonly Tag[];
  readonly imagePath: string | undefined;
  readonly sheetSize: Size | undefined;
}

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const fieldsOf = (value: unknown): Fields => (isObject(value) ? value : {});
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);

function looksLikeSheet(json: unknown): boolean {
  const { frames, meta } = fieldsOf(json);
  return isObject(meta) && isObject(fieldsOf(Object.values(fieldsOf(frames))[0]).frame);
}

/** False for any other JSON, and for a file that cannot be read as JSON. */
export function isJsonSheet(file: string): boolean {
  try {
    const text = readText(file, MAX_FILE_BYTES);
    return text.includes('"frames"') && looksLikeSheet(JSON.parse(text));
  } catch {
    return false;
  }
}

export function readSheetData(file: string): SheetData {
  const text = readText(file, MAX_FILE_BYTES);
  const json = parseJson(text, file, 'correct it, or export it again', (value) => value);
  if (!looksLikeSheet(json)) {
    const problem = 'it is not an Aseprite sheet, which has "frames" and "meta"';
    throw new InputError(`${problem}; use Export Sprite Sheet, with JSON Data`, { file });
  }
  const meta = fieldsOf(fieldsOf(json).meta);
  const frames = Object.entries(fieldsOf(fieldsOf(json).frames)).map(([key, value]) => {
    const fields = fieldsOf(value);
    return readFrame(typeof fields.filename === 'string' ? fields.filename : key, fields, file);
  });
  checkSize((frames[0] as SheetFrame).size, frames.length, { file });
  checkTagCount(listOf(meta.frameTags).length, file);
  const names = frames.map(({ name }) => name);
  const tags = listOf(meta.frameTags).map((fields) => readTag(fields, file));
  checkNotSplitByLayer(names, listOf(meta.layers), file);
  return {
    frames: frames as [SheetFrame, ...SheetFrame[]],
    tags: placeTags(tags, names, file),
    imagePath: typeof meta.image === 'string' && meta.image !== '' ? meta.image : undefined,
    sheetSize: isObject(meta.size) ? new Numbers(meta, '"meta"', file).size('size') : undefined,
  };
}

/** Reads the whole numbers of one object, and names it if one is wrong. */
class Numbers {
  constructor(
    private readonly fields: Fields,
    private readonly subject: string,
    private readonly file: string,
  ) {}

  /** `path` is a field's name, or two with a dot between. */
  at(path: string, fallback?: number): number {
    const written = path
      .split('.')
      .reduce<unknown>((value, key) => fieldsOf(value)[key], this.fields);
    // Aseprite writes a tag's repeat count as text.
    const value =
      typeof written === 'string' && written !== '' ? Number(written) : (written ?? fallback);
    if (Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MAX_NUMBER) {
      return Number(value);
    }
    const problem = `${this.subject} needs a whole number from 0 to ${MAX_NUMBER} as its ${path}`;
    throw new InputError(`${problem}; correct it, or export it again`, { file: this.file });
  }

  size(name: string, fallback?: Size): Size {
    return {
      width: this.at(`${name}.w`, fallback?.width),
      height: this.at(`${name}.h`, fallback?.height),
    };
  }
}

function readFrame(name: string, fields: Fields, file: string): SheetFrame {
  const subject = `the frame ${quote(name)}`;
  if (fields.rotated) {
    const problem = `${subject} is rotated, which is not supported`;
    throw new InputError(`${problem}; pack the sheet with rotation off`, { file });
  }
  const numbers = new Numbers(fields, subject, file);
  const padded = numbers.size('frame');
  const trimmed = numbers.size('spriteSourceSize', padded);
  // Inner padding is part of `frame`, and the same on every side.
  const padding = (padded.width - trimmed.width) / 2;
  if (!Number.isInteger(padding) || padding < 0 || padded.height - trimmed.height !== 2 * padding) {
    const problem = `${subject} has a spriteSourceSize that does not fit its size on the sheet`;
    throw new InputError(`${problem}; export it again, with no scaling`, { file });
  }
  return {
    name,
    size: numbers.size('sourceSize', trimmed),
    area: { x: numbers.at('frame.x') + padding, y: numbers.at('frame.y') + padding, ...trimmed },
    offset: { x: numbers.at('spriteSourceSize.x', 0), y: numbers.at('spriteSourceSize.y', 0) },
    durationMs: Math.max(numbers.at('duration', DEFAULT_DURATION_MS), 1),
  };
}

function readTag(fields: Fields, file: string): Tag {
  const { name, direction = 'forward' } = fields;
  if (typeof name !== 'string') {
    throw new InputError('one of its frameTags has no name; give it one', { file });
  }
  const numbers = new Numbers(fields, `the tag ${quote(name)}`, file);
  return {
    name,
    from: numbers.at('from'),
    to: numbers.at('to'),
    direction: typeof direction === 'string' ? direction.trim().toLowerCase() : '',
    repeat: numbers.at('repeat', 0),
  };
}

/** Split Layers makes a frame of each layer, and names it as in "hero (Sword) 0.aseprite". */
function checkNotSplitByLayer(names: readonly string[], layers: Fields[], file: string): void {
  const layerNames = new Set(layers.map(({ name }) => name));
  const named = new Set(names.map((name) => /\(([^()]*)\)[^()]*$/.exec(name)?.[1]));
  if ([...named].filter((name) => name !== undefined && layerNames.has(name)).length < 2) return;
  const problem = 'its frames are single layers, which is not supported';
  throw new InputError(`${problem}; export it with Split Layers off`, { file });
}

/**
 * A tag counts the sprite's frames, which need not be the sheet's. Only their names tell:
 * "hero #run 0.aseprite" after Split Tags, and a gap in the numbers after Ignore Empty.
 */
function placeTags(tags: readonly Tag[], names: readonly string[], file: string): readonly Tag[] {
  const tagOfFrame = names.map((name) => / #([^#]*?)(?: \d+)?\.\w+$/.exec(name)?.[1]);
  const isSplit = tags.some(({ name }) => tagOfFrame.includes(name));
  const numbers = names.map((name) => Number(/ (\d+)\.\w+$/.exec(name)?.[1]));
  const hasGap = numbers.some((number, at) => number > (numbers[at - 1] ?? number) + 1);
  return tags.map((tag) => {
    const from = isSplit ? tagOfFrame.indexOf(tag.name) : tag.from;
    const to = from + tag.to - tag.from;
    if (isSplit ? tagOfFrame[to] === tag.name && from >= 0 : !hasGap) return { ...tag, from, to };
    const problem = `some frames were left out, so those of the tag ${quote(tag.name)} cannot be found`;
    throw new InputError(`${problem}; export all of them, with Ignore Empty off`, { file });
  });
}
