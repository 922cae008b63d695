import { existsSync, rmSync } from 'node:fs';
import { LCD_SIZE } from '../../hal/constants.js';
import { type Frame, frameHash } from '../../hal/frame.js';
import { InputError, locate } from '../../hal/input-error.js';
import { encodePng, type RgbaImage, readPng } from '../io/png.js';
import { pathNamedIn } from '../io/relative-paths.js';
import { writeOutput } from '../io/write-file.js';
import { frameImage } from './lcd-image.js';
import type { FrameJudge } from './perform.js';
import { comparePictures } from './picture-difference.js';
import { rewriteHashes } from './script-file.js';

/** `replay` forgives a recording's final frame; `update` makes every frame the new golden one. */
export type GoldenMode = 'test' | 'replay' | 'update';

const UPDATE_CURE = 'if the new frame is right, run "boostercade test --update"';

/** What `update` found to differ. It is written only once the whole script has passed. */
export interface GoldenUpdates {
  /** By file. */
  readonly pictures: Map<string, RgbaImage>;
  /** By line. */
  readonly hashes: Map<number, string>;
}

/** Returns how many frames. */
export function writeUpdates(scriptFile: string, { pictures, hashes }: GoldenUpdates): number {
  for (const [file, image] of pictures) {
    writeOutput(file, encodePng(image));
    rmSync(differenceFile(file), { force: true });
  }
  if (hashes.size > 0) rewriteHashes(scriptFile, hashes);
  return pictures.size + hashes.size;
}

/** Judges one script's frames against its golden pictures and hashes. */
export class GoldenFrames {
  readonly updates: GoldenUpdates = { pictures: new Map(), hashes: new Map() };
  readonly warnings: string[] = [];
  /** Pictures that an earlier line has matched or replaced, which no later line may replace. */
  private readonly settled = new Set<string>();

  constructor(
    private readonly scriptFile: string,
    private readonly mode: GoldenMode,
  ) {}

  readonly judge: FrameJudge = (check, frame) => {
    if (check.kind === 'expect-picture') return this.judgePicture(check.picture, frame);
    const hash = frameHash(frame);
    if (hash === check.hash) return undefined;
    if (this.mode === 'update') {
      this.updates.hashes.set(check.line, hash);
      return undefined;
    }
    if (this.mode === 'replay' && check.kind === 'final-hash') {
      const problem = `the recording ended on frame ${check.hash} and this run on ${hash}`;
      const place = { file: this.scriptFile, line: check.line };
      this.warnings.push(locate(`${problem}; the game or the seed has changed`, place));
      return undefined;
    }
    // A hash has no pixels to compare with, so the frame itself is all there is to show.
    const file = `${this.scriptFile.replace(/\.play$/i, '')}.line-${check.line}.got.png`;
    const see = writeEvidence(file, frameImage(frame, 3));
    return `wanted frame ${check.hash}, got ${hash}\n${see}; ${UPDATE_CURE}`;
  };

  private judgePicture(name: string, frame: Frame): string | undefined {
    const file = pathNamedIn(this.scriptFile, name);
    const mayReplace = this.mode === 'update' && !this.settled.has(file);
    this.settled.add(file);
    if (!this.updates.pictures.has(file) && !existsSync(file)) {
      if (!mayReplace) return `${file} does not exist; "boostercade test --update" creates it`;
      this.updates.pictures.set(file, frameImage(frame));
      return undefined;
    }
    // Whatever is there and is not a frame may be someone's art, so not even --update touches it.
    const wanted = this.updates.pictures.get(file) ?? readGolden(file);
    if (typeof wanted === 'string') return wanted;
    const got = frameImage(frame, wanted.width / LCD_SIZE);
    const difference = comparePictures(wanted, got);

    if (difference.spots.size === 0) {
      if (existsSync(differenceFile(file))) rmSync(differenceFile(file));
      return undefined;
    }
    if (mayReplace) {
      this.updates.pictures.set(file, got);
      return undefined;
    }
    if (this.mode === 'update') return `${name} already stands for another frame; use a new name`;
    const [first = 0] = difference.spots;
    const where = `(${first % LCD_SIZE}, ${Math.floor(first / LCD_SIZE)})`;
    const count = difference.spots.size === 1 ? '1 pixel' : `${difference.spots.size} pixels`;
    const see = writeEvidence(differenceFile(file), difference.picture());
    return `wanted frame ${name}, got one that differs in ${count}, first at ${where}\n${see}; ${UPDATE_CURE}`;
  }
}

/** The golden picture, or why the file cannot be one. */
function readGolden(file: string): RgbaImage | string {
  try {
    const image = readPng(file);
    if (image.width === image.height && image.width % LCD_SIZE === 0) return image;
    return `${file} is ${image.width}×${image.height}, not 128×128 or a multiple; use another name`;
  } catch (error) {
    if (error instanceof InputError) return `${error.message}, or delete it and use --update`;
    throw error;
  }
}

function differenceFile(goldenFile: string): string {
  return goldenFile.replace(/\.png$/i, '.diff.png');
}

/** A read-only folder must not hide the failure that the picture was to explain. */
function writeEvidence(file: string, image: RgbaImage): string {
  try {
    writeOutput(file, encodePng(image));
    return `see ${file}`;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
