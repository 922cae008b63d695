import { LCD_PIXELS, LCD_SIZE } from '../../../hal/constants.js';
import type { Move, Rectangle } from './operations.js';
import {
  MAX_SHIFT_PX,
  PaddedPicture,
  richestRectangle,
  TILE_COUNT,
  TILE_PX,
  TILES_ACROSS,
} from './tile-grid.js';

/** A move takes 7 bytes, which is about what this many scattered pixels take. */
const MIN_PIXELS_PUT_RIGHT = 9;
/** With fewer wrong pixels than this, a tile matches too many places by chance. */
const MIN_WRONG_TO_SEARCH = 5;
/** A place with this many is given up, which for most takes a row or two. */
const TOO_WRONG_TO_MATCH = 6;
// These three bound the time that a picture can take.
const MAX_SEARCHES = 24;
const MAX_CANDIDATES = 12;
const MAX_MOVES = 16;

interface Offset {
  readonly dx: number;
  readonly dy: number;
}

interface Candidate extends Offset {
  /** For each tile, how many pixels would be wrong if it were copied from this offset. */
  readonly wrong: Uint8Array;
  /** No rectangle at this offset can put more pixels right than this. */
  mostGain: number;
}

const STILL: Offset = { dx: 0, dy: 0 };
const shiftOf = ({ dx, dy }: Offset): number => dy * LCD_SIZE + dx;

/** Nearest first, so that of equal matches the least motion wins. */
const OFFSETS: readonly Offset[] = Array.from({ length: (2 * MAX_SHIFT_PX + 1) ** 2 }, (_, at) => ({
  dx: (at % (2 * MAX_SHIFT_PX + 1)) - MAX_SHIFT_PX,
  dy: Math.floor(at / (2 * MAX_SHIFT_PX + 1)) - MAX_SHIFT_PX,
})).sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy));
const SHIFTS = Int32Array.from(OFFSETS, shiftOf);

/**
 * Finds what has moved between two pictures. It gathers a few likely offsets, and then takes, again
 * and again, the one rectangle at one offset that puts most pixels right. Later moves cover earlier
 * ones, so a scrolling scene is one move, and a panel that stays still on top of it is another.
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
    const still = this.candidateFor(STILL);
    const wrong = still.wrong.slice();
    const candidates = this.gatherCandidates(still);

    const moves: Move[] = [];
    const used = new Set<Offset>();
    while (moves.length < MAX_MOVES) {
      const best = this.richest(candidates, wrong);
      if (best === undefined) break;
      const move = this.fitEdges(best.area, best.candidate);
      if (this.gainOf(move) < MIN_PIXELS_PUT_RIGHT) {
        candidates.delete(best.candidate);
        continue;
      }
      const spoiled = this.apply(move, wrong);
      for (const candidate of candidates) candidate.mostGain += spoiled;
      moves.push(move);
      if (best.candidate !== still) used.add(best.candidate);
    }
    this.lastOffsets = [...used].slice(0, MAX_CANDIDATES / 2);
    picture.set(this.moved.pixels);
    return moves;
  }

  private candidateFor({ dx, dy }: Offset): Candidate {
    const wrong = new Uint8Array(TILE_COUNT);
    const shift = shiftOf({ dx, dy });
    for (let tile = 0; tile < wrong.length; tile++) {
      wrong[tile] = this.target.differences(tile, this.previous, shift);
    }
    return { dx, dy, wrong, mostGain: LCD_PIXELS };
  }

  /** Things tend to keep moving as they were. The worst tiles left over get a full search. */
  private gatherCandidates(still: Candidate): Set<Candidate> {
    const candidates = new Set([still]);
    const unexplained = still.wrong.slice();
    const add = (offset: Offset): void => {
      const candidate = this.candidateFor(offset);
      candidates.add(candidate);
      for (let tile = 0; tile < unexplained.length; tile++) {
        unexplained[tile] = Math.min(unexplained[tile] as number, candidate.wrong[tile] as number);
      }
    };
    this.lastOffsets.forEach(add);
    for (let search = 0; search < MAX_SEARCHES && candidates.size < MAX_CANDIDATES; search++) {
      const tile = indexOfLargest(unexplained);
      const wrong = unexplained[tile] as number;
      if (wrong < MIN_WRONG_TO_SEARCH) break;
      unexplained[tile] = 0;
      const offset = this.searchTile(tile, Math.min(Math.ceil(wrong / 2), TOO_WRONG_TO_MATCH));
      if (offset !== undefined) add(offset);
    }
    return candidates;
  }

  private searchTile(tile: number, toBeat: number): Offset | undefined {
    let best: Offset | undefined;
    let fewest = toBeat;
    for (let index = 0; index < SHIFTS.length && fewest > 0; index++) {
      const wrong = this.target.differences(tile, this.previous, SHIFTS[index] as number, fewest);
      if (wrong >= fewest) continue;
      fewest = wrong;
      best = OFFSETS[index];
    }
    return best;
  }

  private richest(
    candidates: ReadonlySet<Candidate>,
    wrong: Uint8Array,
  ): { area: Rectangle; gain: number; candidate: Candidate } | undefined {
    const { gains } = this;
    let best: ReturnType<MotionSearch['richest']>;
    for (const candidate of [...candidates].sort((a, b) => b.mostGain - a.mostGain)) {
      const toBeat = best?.gain ?? MIN_PIXELS_PUT_RIGHT - 1;
      if (candidate.mostGain <= toBeat) break;
      subtract(wrong, candidate.wrong, gains);
      const found = richestRectangle(gains, MIN_PIXELS_PUT_RIGHT - 1);
      candidate.mostGain = found?.gain ?? MIN_PIXELS_PUT_RIGHT - 1;
      if (found && found.gain > toBeat) best = { area: found.area, gain: found.gain, candidate };
    }
    return best;
  }

  /** Slides each edge off the grid of tiles to where it gains most, with the source on the LCD. */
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

  /** How many more pixels of a row would be right if it were copied from `shift` bytes on. */
  private rowGain(start: number, count: number, shift: number): number {
    const { target, moved, previous } = this;
    const wrongNow = target.differencesInRow(start, count, moved, 0);
    return wrongNow - target.differencesInRow(start, count, previous, shift);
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

  /** Gives how many more wrong pixels there now are, in the tiles that it has made worse. */
  private apply(move: Move, wrong: Uint8Array): number {
    const { x, y, width, height } = move;
    this.moved.copy(move, this.previous, shiftOf(move));
    let spoiled = 0;
    for (let row = Math.floor(y / TILE_PX); row * TILE_PX < y + height; row++) {
      for (let column = Math.floor(x / TILE_PX); column * TILE_PX < x + width; column++) {
        const tile = row * TILES_ACROSS + column;
        const count = this.target.differences(tile, this.moved, 0);
        spoiled += Math.max(count - (wrong[tile] as number), 0);
        wrong[tile] = count;
      }
    }
    return spoiled;
  }
}

/** Takes in one line after another, from the edge at `inner` to the one at `outer`. */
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
