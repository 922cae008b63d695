import { LCD_PIXELS, LCD_SIZE } from '../../../hal/constants.js';
import { type Move, type Rectangle, SHORT_SKIP } from './operations.js';

const WINDOW_BYTES = 5;
/** A strip that scrolling uncovers gets a window of its own if it is at least this tall. */
const MIN_STRIP_HEIGHT = 16;
/** A gap this small is painted over, not skipped. */
const BRIDGED_GAP_PX = 2;

/** Columns that will share a window. `right` is just outside it. */
interface Band {
  readonly left: number;
  readonly right: number;
  /** For each row, an estimate of how many separate runs of changed pixels it has. */
  readonly rows: Uint8Array;
}

/**
 * Covers the pixels that differ with windows, side by side. In a narrow window the step from one
 * row to the next is a short skip, or none at all, which is what pays for the window's own bytes.
 */
export function chooseWindows(
  picture: Uint8Array,
  target: Uint8Array,
  moves: readonly Move[],
): Rectangle[] {
  const changed = findChanged(picture, target);
  const cuts = new Set(moves.flatMap(uncoveredStrip));
  const bands: Band[] = [];
  for (const band of changedBands(changed, cuts)) {
    const last = bands.at(-1);
    const both = last && join(last, band);
    if (last && both && overhead(both) <= overhead(last) + overhead(band)) {
      bands[bands.length - 1] = both;
    } else {
      bands.push(band);
    }
  }
  return bands.map(({ left, right, rows }) => {
    const y = rows.findIndex(Boolean);
    return { x: left, y, width: right - left, height: rows.findLastIndex(Boolean) + 1 - y };
  });
}

/** For each column, a 128-bit mask in four words, with a bit set for each row that has changed. */
function findChanged(picture: Uint8Array, target: Uint8Array): Int32Array {
  const changed = new Int32Array(LCD_SIZE * 4);
  const pictureView = new DataView(picture.buffer, picture.byteOffset, LCD_PIXELS);
  const targetView = new DataView(target.buffer, target.byteOffset, LCD_PIXELS);
  for (let at = 0; at < LCD_PIXELS; at += 4) {
    let differing = pictureView.getInt32(at, true) ^ targetView.getInt32(at, true);
    for (let word = (at & 127) * 4 + (at >> 12); differing !== 0; differing >>>= 8, word += 4) {
      if (differing & 0xff) changed[word] = (changed[word] as number) | (1 << (at >> 7));
    }
  }
  return changed;
}

/** The two sides of the strip that a sideways move leaves behind it. */
function uncoveredStrip({ x, width, height, dx }: Move): number[] {
  if (height < MIN_STRIP_HEIGHT) return [];
  const edge = dx > 0 ? x + width : x;
  return dx === 0 ? [] : [edge, edge + dx];
}

/** Runs of adjacent columns that each have a changed pixel, split also at `cuts`. */
function changedBands(changed: Int32Array, cuts: ReadonlySet<number>): Band[] {
  const hasChanged = (x: number): boolean =>
    Boolean(changed[x * 4] || changed[x * 4 + 1] || changed[x * 4 + 2] || changed[x * 4 + 3]);
  const bands: Band[] = [];
  for (let left = 0, right = 1; left < LCD_SIZE; left = right++) {
    if (!hasChanged(left)) continue;
    while (right < LCD_SIZE && hasChanged(right) && !cuts.has(right)) right++;
    const words = new Int32Array(4);
    for (let at = left * 4; at < right * 4; at++) {
      words[at & 3] = (words[at & 3] as number) | (changed[at] as number);
    }
    const rows = new Uint8Array(LCD_SIZE);
    for (let y = 0; y < LCD_SIZE; y++) rows[y] = ((words[y >> 5] as number) >> y) & 1;
    bands.push({ left, right, rows });
  }
  return bands;
}

function join(first: Band, second: Band): Band {
  const isNear = second.left - first.right <= BRIDGED_GAP_PX;
  const rows = new Uint8Array(LCD_SIZE);
  for (let y = 0; y < LCD_SIZE; y++) {
    const runs = first.rows[y] as number;
    const more = second.rows[y] as number;
    rows[y] = isNear ? Math.max(runs, more) : runs + more;
  }
  return { left: first.left, right: second.right, rows };
}

/** Estimates the bytes spent on a band's window, and on skipping between its changed pixels. */
function overhead({ left, right, rows }: Band): number {
  const width = right - left;
  let bytes = WINDOW_BYTES;
  for (let y = 0, last = 0; y < LCD_SIZE; y++) {
    if (rows[y] === 0) continue;
    const gap = (y - last) * width;
    bytes += (rows[y] as number) - 1 + (gap > SHORT_SKIP ? 2 : Math.min(gap / 8, 1));
    last = y;
  }
  return bytes;
}
