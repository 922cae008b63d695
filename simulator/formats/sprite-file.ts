// CrossyRoady's `.sprite` and `.anisprite`: a big-endian header, then a byte for each pixel.

import { PALETTE_SIZE } from '../../hal/constants.js';
import { counted, InputError, locate, type Warn } from '../../hal/input-error.js';
import { TRANSPARENT } from '../../hal/sprite.js';
import { readBytes } from '../io/read-file.js';
import { checkSize, describeSize, MAX_PICTURE_FILE_BYTES, type Size } from './limits.js';

export type SpriteKind = 'sprite' | 'anisprite';

/** A picture in palette slots. */
export interface SlotPicture extends Size {
  readonly frames: readonly Uint8Array[];
  /** `null` for a still. */
  readonly fps: number | null;
}

/** Width u16 and height u16; then for an animation, frames u32 and fps u8. */
const HEADER_BYTES = { sprite: 4, anisprite: 9 };

/** CrossyRoady's `.font` files are sprites too. */
export function spriteKindOf(file: string): SpriteKind | undefined {
  if (/\.(sprite|font)$/i.test(file)) return 'sprite';
  return /\.anisprite$/i.test(file) ? 'anisprite' : undefined;
}

export function readSprite(file: string, kind: SpriteKind, warn: Warn): SlotPicture {
  return decodeSprite(readBytes(file, MAX_PICTURE_FILE_BYTES), kind, file, warn);
}

export function decodeSprite(
  bytes: Buffer,
  kind: SpriteKind,
  file: string,
  warn: Warn,
): SlotPicture {
  const header = readHeader(bytes, kind);
  if (header === undefined) {
    const problem = `it has ${counted(bytes.length, 'byte')}, too few for the ${HEADER_BYTES[kind]}-byte header of a .${kind}`;
    throw new InputError(`${problem}; convert its picture again`, { file });
  }
  const { width, height, frameCount, fps, neededBytes } = header;
  const pixels = bytes.subarray(HEADER_BYTES[kind]);
  if (pixels.length !== neededBytes) {
    const claim = `its header says ${describeSize(header, frameCount)}, which takes ${neededBytes} bytes`;
    const fault = `${claim}, but ${pixels.length} follow${fps === 0 ? ', and its fps is 0' : ''}`;
    throw new InputError(`${fault}; ${explainLength(bytes, kind, neededBytes - pixels.length)}`, {
      file,
    });
  }
  checkSize(header, frameCount, { file });

  const frameBytes = width * height;
  const wrong = pixels.findIndex((value) => value >= PALETTE_SIZE && value !== TRANSPARENT);
  if (wrong >= 0) {
    const frame = kind === 'sprite' ? '' : ` of frame ${Math.floor(wrong / frameBytes)}`;
    const where = `(${wrong % width}, ${Math.floor((wrong % frameBytes) / width)})${frame}`;
    const rule = `a pixel is 0 to 15, or ${TRANSPARENT} for transparent`;
    throw new InputError(
      `the pixel at ${where} is ${pixels[wrong]}, and ${rule}; convert its picture again`,
      { file },
    );
  }
  if (fps === 0)
    warn(
      locate(
        'its fps is 0, so it stays on its first frame; spritegen --fps 10 -o NEW.anisprite makes a copy that plays',
        {
          file,
        },
      ),
    );
  const frames = Array.from({ length: frameCount }, (_, index) =>
    pixels.subarray(index * frameBytes, (index + 1) * frameBytes),
  );
  return { width, height, frames, fps };
}

/** A `.sprite` takes the first frame only. */
export function encodeSprite(
  { width, height, frames, fps }: SlotPicture,
  kind: SpriteKind,
): Buffer {
  const header = Buffer.alloc(HEADER_BYTES[kind]);
  header.writeUInt16BE(width, 0);
  header.writeUInt16BE(height, 2);
  if (kind === 'sprite') return Buffer.concat([header, ...frames.slice(0, 1)]);
  header.writeUInt32BE(frames.length, 4);
  header.writeUInt8(fps ?? 0, 8);
  return Buffer.concat([header, ...frames]);
}

export function countTransparent({ frames }: SlotPicture): number {
  let count = 0;
  for (const frame of frames) {
    for (let at = 0; at < frame.length; at++) if (frame[at] === TRANSPARENT) count++;
  }
  return count;
}

interface Header extends Size {
  readonly frameCount: number;
  readonly fps: number | null;
  readonly neededBytes: number;
}

function readHeader(bytes: Buffer, kind: SpriteKind): Header | undefined {
  if (bytes.length < HEADER_BYTES[kind]) return undefined;
  const [width, height] = [bytes.readUInt16BE(0), bytes.readUInt16BE(2)];
  const frameCount = kind === 'sprite' ? 1 : bytes.readUInt32BE(4);
  const fps = kind === 'sprite' ? null : bytes.readUInt8(8);
  return { width, height, frameCount, fps, neededBytes: width * height * frameCount };
}

/** The formats have no magic number, so a wrong length is the only sign of a wrong format. */
function explainLength(bytes: Buffer, kind: SpriteKind, missingBytes: number): string {
  const other = kind === 'sprite' ? 'anisprite' : 'sprite';
  if (readHeader(bytes, other)?.neededBytes === bytes.length - HEADER_BYTES[other]) {
    return `it has the layout of the other kind, so rename it to end in .${other}`;
  }
  const [oldWidth = 0, oldHeight = 0] = bytes;
  const cure = 'convert its picture again';
  if (oldWidth * oldHeight === bytes.length - 2) {
    return `it is a ${oldWidth}×${oldHeight} sprite with the old 2-byte header, so ${cure}`;
  }
  return missingBytes > 0
    ? `it is cut short by ${counted(missingBytes, 'byte')}, so ${cure}`
    : `it has ${counted(-missingBytes, 'byte')} too many, so ${cure}`;
}
