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
import type { FrameCheck, Line } from './script.js';
import { rewriteHashes } from './script-file.js';

/** `replay` forgives a recording's final frame; `update` makes every frame the new golden one. */
export type GoldenMode = 'test' | 'replay' | 'update';

type HashCheck = Extract<FrameCheck, { hash: string }> & Line;

const EVIDENCE_SCALE = 3;
const UPDATE_CURE = 'if the new frame is right, run "boostercade test --update"';

/** What `update` found to differ. It is written only once the whole script has passed. */
export interface GoldenUpdates {
  /** By file. */
  readonly pictures: Map<string, RgbaImage>;
  /** By script file, and then by line. */
  readonly hashes: Map<string, Map<number, string>>;
}

export interface GoldenOptions {
  readonly mode: GoldenMode;
  /** The game is not the script's own. It may be a student's, so its frames replace none. */
  readonly isStandIn?: boolean | undefined;
  /** A grader shows failures in its own report, and leaves the rubric's folder as it is. */
  readonly writesNothing?: boolean | undefined;
}

/** Returns how many frames. */
export function writeUpdates({ pictures, hashes }: GoldenUpdates): number {
  for (const [file, image] of pictures) {
    writeOutput(file, encodePng(image));
    rmSync(differenceFile(file), { force: true });
  }
  for (const [file, byLine] of hashes) rewriteHashes(file, byLine);
  return [...hashes.values()].reduce((sum, { size }) => sum + size, pictures.size);
}

/** Saves a frame beside the script, and says where. */
export function keepEvidence({ file, line }: Line, frame: Frame): string {
  const picture = `${file.replace(/\.play$/i, '')}.line-${line}.got.png`;
  return writeEvidence(picture, frameImage(frame, EVIDENCE_SCALE));
}

/** Judges one script's frames against its golden pictures and hashes. */
export class GoldenFrames {
  readonly updates: GoldenUpdates = { pictures: new Map(), hashes: new Map() };
  readonly warnings: string[] = [];
  /** Pictures and lines that have been matched or replaced, which nothing later may replace. */
  private readonly settled = new Set<string>();

  constructor(private readonly options: GoldenOptions) {}

  readonly judge: FrameJudge = (check, frame) =>
    check.kind === 'expect-picture'
      ? this.judgePicture(check.picture, check.file, frame)
      : this.judgeHash(check, frame);

  private judgeHash(check: HashCheck, frame: Frame): string | undefined {
    const { mode, isStandIn } = this.options;
    const { file, line } = check;
    const hash = frameHash(frame);
    const isFirst = this.settle(`${file}:${line}`);
    const updated = this.updates.hashes.get(file) ?? new Map<number, string>();
    if (hash === (updated.get(line) ?? check.hash)) return undefined;
    if (mode === 'update' && !isStandIn) {
      if (!isFirst) return 'this line is run again on another frame; move it out of the repeat';
      this.updates.hashes.set(file, updated.set(line, hash));
      return undefined;
    }
    if (mode === 'replay' && check.kind === 'final-hash') {
      const problem = `the recording ended on frame ${check.hash} and this run on ${hash}`;
      this.warnings.push(locate(`${problem}; the game or the seed has changed`, { file, line }));
      return undefined;
    }
    // A hash has no pixels to compare with, so the frame itself is all there is to show.
    return `wanted frame ${check.hash}, got ${hash}${this.showing(() => keepEvidence(check, frame))}`;
  }

  private judgePicture(name: string, scriptFile: string, frame: Frame): string | undefined {
    const { mode, isStandIn, writesNothing } = this.options;
    const file = pathNamedIn(scriptFile, name);
    const mayWrite = this.settle(file) && mode === 'update';
    if (!this.updates.pictures.has(file) && !existsSync(file)) {
      const cure = isStandIn
        ? 'make it from a game that you know to be right'
        : '"boostercade test --update" creates it';
      if (!mayWrite) return `${file} does not exist; ${cure}`;
      this.updates.pictures.set(file, frameImage(frame));
      return undefined;
    }
    // Whatever is there and is not a frame may be someone's art, so not even --update touches it.
    const wanted = this.updates.pictures.get(file) ?? readGolden(file, isStandIn);
    if (typeof wanted === 'string') return wanted;
    const got = frameImage(frame, wanted.width / LCD_SIZE);
    const difference = comparePictures(wanted, got);

    if (difference.spots.size === 0) {
      if (!writesNothing && existsSync(differenceFile(file))) rmSync(differenceFile(file));
      return undefined;
    }
    if (mode === 'update' && !(mayWrite && isStandIn)) {
      if (!mayWrite) return `${name} already stands for another frame; use a new name`;
      this.updates.pictures.set(file, got);
      return undefined;
    }
    const [first = 0] = difference.spots;
    const where = `(${first % LCD_SIZE}, ${Math.floor(first / LCD_SIZE)})`;
    const count = difference.spots.size === 1 ? '1 pixel' : `${difference.spots.size} pixels`;
    const see = this.showing(() => writeEvidence(differenceFile(file), difference.picture()));
    return `wanted frame ${name}, got one that differs in ${count}, first at ${where}${see}`;
  }

  /** True the first time. */
  private settle(key: string): boolean {
    return this.settled.size < this.settled.add(key).size;
  }

  /** The end of a failure's message. */
  private showing(write: () => string): string {
    const { isStandIn, writesNothing } = this.options;
    return writesNothing ? '' : `\n${write()}${isStandIn ? '' : `; ${UPDATE_CURE}`}`;
  }
}

/** The golden picture, or why the file cannot be one. */
export function readGolden(file: string, isStandIn = false): RgbaImage | string {
  try {
    const image = readPng(file);
    if (image.width === image.height && image.width % LCD_SIZE === 0) return image;
    return `${file} is ${image.width}×${image.height}, not 128×128 or a multiple; use another name`;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message + (isStandIn ? '' : ', or delete it and use --update');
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
