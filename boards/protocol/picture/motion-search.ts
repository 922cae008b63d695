import { LCD_PIXELS, LCD_SIZE } from '../../../hal/constants.js';
import type { Move, Rectangle } from './operations.js';
import {
  bestGainRectangle,
  MAX_SHIFT_PX,
  PaddedPicture,
  TILE_COUNT,
  TILE_PX,
  TILES_ACROSS,
} from './tile-grid.js';

/**
 * A move's gain is the number of mismatched pixels that it fixes, less the number that it breaks. A
 * move takes 7 bytes, about as many as this many scattered pixels, so a smaller gain does not pay.
 */
const MIN_GAIN_PIXELS = 9;
/** A tile with fewer mismatched pixels than this would match too many offsets by chance. */
const MIN_MISMATCHES_TO_SEARCH = 5;
/** An offset is rejected at this many mismatches, which most reach within a row or two. */
const MISMATCH_CUTOFF = 6;
// These three bound the encoding time of a picture.
const MAX_SEARCHES = 24;
const MAX_CANDIDATES = 12;
const MAX_MOVES = 16;

interface Offset {
  readonly dx: number;
  readonly dy: number;
}

interface Candidate extends Offset {
  /**
   * For each tile, how many pixels would differ from the target if it were copied from this offset.
   */
  readonly mismatches: Uint8Array;
  /** An upper bound on the gain of any rectangle at this offset. */
  maxGain: number;
}

const NO_MOTION: Offset = { dx: 0, dy: 0 };
const shiftOf = ({ dx, dy }: Offset): number => dy * LCD_SIZE + dx;

/** Nearest first, so that of equal matches the least motion wins. */
const OFFSETS: readonly Offset[] = Array.from({ length: (2 * MAX_SHIFT_PX + 1) ** 2 }, (_, at) => ({
  dx: (at % (2 * MAX_SHIFT_PX + 1)) - MAX_SHIFT_PX,
  dy: Math.floor(at / (2 * MAX_SHIFT_PX + 1)) - MAX_SHIFT_PX,
})).sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy));
const SHIFTS = Int32Array.from(OFFSETS, shiftOf);

/**
 * Block motion estimation between two pictures. It gathers a few likely offsets, then greedily
 * picks the rectangle and offset with the highest gain, until none pays. Later moves cover earlier
 * ones, so a scrolling scene is one move, and a status bar that stays still on top of it is
 * another.
 */
export class MotionSearch {
  private readonly previous = new PaddedPicture();
  private readonly target = new PaddedPicture();
  /** The previous picture after the moves so far. */
  private readonly moved = new PaddedPicture();
  private readonly gains = new Int8Array(TILE_COUNT);
  private lastOffsets: readonly Offset[] = [];

  /** Returns the moves that bring `picture` nearer to `target`, and makes them in `picture`. */
  applyBestMoves(picture: Uint8Array, target: Uint8Array): Move[] {
    this.previous.pixels.set(picture);
    this.moved.pixels.set(picture);
    this.target.pixels.set(target);
    const still = this.candidateFor(NO_MOTION);
    const mismatches = still.mismatches.slice();
    const candidates = this.gatherCandidates(still);

    const moves: Move[] = [];
    const used = new Set<Offset>();
    while (moves.length < MAX_MOVES) {
      const best = this.bestMove(candidates, mismatches);
      if (best === undefined) break;
      const move = this.fitEdges(best.area, best.candidate);
      if (this.gainOf(move) < MIN_GAIN_PIXELS) {
        candidates.delete(best.candidate);
        continue;
      }
      const addedMismatches = this.apply(move, mismatches);
      for (const candidate of candidates) candidate.maxGain += addedMismatches;
      moves.push(move);
      if (best.candidate !== still) used.add(best.candidate);
    }
    this.lastOffsets = [...used].slice(0, MAX_CANDIDATES / 2);
    picture.set(this.moved.pixels);
    return moves;
  }

  private candidateFor({ dx, dy }: Offset): Candidate {
    const mismatches = new Uint8Array(TILE_COUNT);
    const shift = shiftOf({ dx, dy });
    for (let tile = 0; tile < mismatches.length; tile++) {
      mismatches[tile] = this.target.differences(tile, this.previous, shift);
    }
    return { dx, dy, mismatches, maxGain: LCD_PIXELS };
  }

  /**
   * Tries the last picture's offsets first, since motion tends to continue. The tiles that those
   * match worst then get a full search.
   */
  private gatherCandidates(still: Candidate): Set<Candidate> {
    const candidates = new Set([still]);
    const unexplained = still.mismatches.slice();
    const add = (offset: Offset): void => {
      const candidate = this.candidateFor(offset);
      candidates.add(candidate);
      for (let tile = 0; tile < unexplained.length; tile++) {
        unexplained[tile] = Math.min(
          unexplained[tile] as number,
          candidate.mismatches[tile] as number,
        );
      }
    };
    this.lastOffsets.forEach(add);
    for (let search = 0; search < MAX_SEARCHES && candidates.size < MAX_CANDIDATES; search++) {
      const tile = indexOfLargest(unexplained);
      const mismatches = unexplained[tile] as number;
      if (mismatches < MIN_MISMATCHES_TO_SEARCH) break;
      unexplained[tile] = 0;
      const offset = this.searchTile(tile, Math.min(Math.ceil(mismatches / 2), MISMATCH_CUTOFF));
      if (offset !== undefined) add(offset);
    }
    return candidates;
  }

  private searchTile(tile: number, toBeat: number): Offset | undefined {
    let best: Offset | undefined;
    let fewest = toBeat;
    for (let index = 0; index < SHIFTS.length && fewest > 0; index++) {
      const mismatches = this.target.differences(
        tile,
        this.previous,
        SHIFTS[index] as number,
        fewest,
      );
      if (mismatches >= fewest) continue;
      fewest = mismatches;
      best = OFFSETS[index];
    }
    return best;
  }

  private bestMove(
    candidates: ReadonlySet<Candidate>,
    mismatches: Uint8Array,
  ): { area: Rectangle; gain: number; candidate: Candidate } | undefined {
    const { gains } = this;
    let best: ReturnType<MotionSearch['bestMove']>;
    for (const candidate of [...candidates].sort((a, b) => b.maxGain - a.maxGain)) {
      const toBeat = best?.gain ?? MIN_GAIN_PIXELS - 1;
      if (candidate.maxGain <= toBeat) break;
      subtract(mismatches, candidate.mismatches, gains);
      const found = bestGainRectangle(gains, MIN_GAIN_PIXELS - 1);
      candidate.maxGain = found?.gain ?? MIN_GAIN_PIXELS - 1;
      if (found && found.gain > toBeat) best = { area: found.area, gain: found.gain, candidate };
    }
    return best;
  }

  /**
   * Refines each edge from the tile grid to the pixel with most gain, keeping the source on the
   * LCD.
   */
  private fitEdges(area: Rectangle, { dx, dy }: Offset): Move {
    const [minX, maxX] = [Math.max(-dx, 0), Math.min(LCD_SIZE - dx, LCD_SIZE)];
    const [minY, maxY] = [Math.max(-dy, 0), Math.min(LCD_SIZE - dy, LCD_SIZE)];
    let [left, right] = [Math.max(area.x, minX), Math.min(area.x + area.width, maxX)];
    let [top, bottom] = [Math.max(area.y, minY), Math.min(area.y + area.height, maxY)];
    const shift = shiftOf({ dx, dy });
    const column = (x: number): number => this.columnGain(top * LCD_SIZE + x, bottom - top, shift);
    const row = (y: number): number => this.rowGain(y * LCD_SIZE + left, right - left, shift);

    left = bestEdge(Math.min(left + TILE_PX, right), Math.max(left - TILE_PX, minX), column);
    right = bestEdge(Math.max(right - TILE_PX, left), Math.min(right + TILE_PX, maxX), column);
    top = bestEdge(Math.min(top + TILE_PX, bottom), Math.max(top - TILE_PX, minY), row);
    bottom = bestEdge(Math.max(bottom - TILE_PX, top), Math.min(bottom + TILE_PX, maxY), row);
    return { x: left, y: top, width: right - left, height: bottom - top, dx, dy };
  }

  private gainOf(move: Move): number {
    let gain = 0;
    for (let y = move.y; y < move.y + move.height; y++) {
      gain += this.rowGain(y * LCD_SIZE + move.x, move.width, shiftOf(move));
    }
    return gain;
  }

  /** The gain of copying part of a row from `shift` bytes further on in the previous picture. */
  private rowGain(start: number, count: number, shift: number): number {
    const { target, moved, previous } = this;
    const mismatchesNow = target.differencesInRow(start, count, moved, 0);
    return mismatchesNow - target.differencesInRow(start, count, previous, shift);
  }

  private columnGain(start: number, count: number, shift: number): number {
    const previous = this.previous.pixels;
    const target = this.target.pixels;
    const moved = this.moved.pixels;
    let gain = 0;
    for (let at = start, left = count; left > 0; at += LCD_SIZE, left--) {
      const wanted = target[at];
      if (moved[at] !== wanted) gain++;
      if (previous[at + shift] !== wanted) gain--;
    }
    return gain;
  }

  /**
   * Makes the move and updates `mismatches`. Returns their increase in the tiles that got worse.
   */
  private apply(move: Move, mismatches: Uint8Array): number {
    const { x, y, width, height } = move;
    this.moved.copy(move, this.previous, shiftOf(move));
    let addedMismatches = 0;
    for (let row = Math.floor(y / TILE_PX); row * TILE_PX < y + height; row++) {
      for (let column = Math.floor(x / TILE_PX); column * TILE_PX < x + width; column++) {
        const tile = row * TILES_ACROSS + column;
        const count = this.target.differences(tile, this.moved, 0);
        addedMismatches += Math.max(count - (mismatches[tile] as number), 0);
        mismatches[tile] = count;
      }
    }
    return addedMismatches;
  }
}

/**
 * The edge between `inner` and `outer` at which the gain of the lines that it includes is highest.
 */
function bestEdge(inner: number, outer: number, gainOfLine: (line: number) => number): number {
  const step = Math.sign(outer - inner);
  let [best, bestGain, gain] = [inner, 0, 0];
  for (let edge = inner; edge !== outer; edge += step) {
    gain += gainOfLine(step > 0 ? edge : edge - 1);
    if (gain <= bestGain) continue;
    bestGain = gain;
    best = edge + step;
  }
  return best;
}

function subtract(from: Uint8Array, less: Uint8Array, into: Int8Array): void {
  for (let at = 0; at < into.length; at++) into[at] = (from[at] as number) - (less[at] as number);
}

function indexOfLargest(values: Uint8Array): number {
  let largest = 0;
  for (let at = 1; at < values.length; at++) {
    if ((values[at] as number) > (values[largest] as number)) largest = at;
  }
  return largest;
}
