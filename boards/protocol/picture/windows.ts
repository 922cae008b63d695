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
  /** For each row, in how many separate places it is wrong, as far as the columns tell. */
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
  const wrong = findWrong(picture, target);
  const cuts = new Set(moves.flatMap(uncoveredStrip));
  const bands: Band[] = [];
  for (const band of solidBands(wrong, cuts)) {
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

/** For each column, four words with a bit for each row in which it is wrong. */
function findWrong(picture: Uint8Array, target: Uint8Array): Int32Array {
  const wrong = new Int32Array(LCD_SIZE * 4);
  const own = new DataView(picture.buffer, picture.byteOffset, LCD_PIXELS);
  const theirs = new DataView(target.buffer, target.byteOffset, LCD_PIXELS);
  for (let at = 0; at < LCD_PIXELS; at += 4) {
    let differing = own.getInt32(at, true) ^ theirs.getInt32(at, true);
    for (let word = (at & 127) * 4 + (at >> 12); differing !== 0; differing >>>= 8, word += 4) {
      if (differing & 0xff) wrong[word] = (wrong[word] as number) | (1 << (at >> 7));
    }
  }
  return wrong;
}

/** The two sides of the strip that a sideways move leaves behind it. */
function uncoveredStrip({ x, width, height, dx }: Move): number[] {
  if (height < MIN_STRIP_HEIGHT) return [];
  const edge = dx > 0 ? x + width : x;
  return dx === 0 ? [] : [edge, edge + dx];
}

/** Runs of columns that each have a wrong pixel, cut also at `cuts`. */
function solidBands(wrong: Int32Array, cuts: ReadonlySet<number>): Band[] {
  const isWrong = (x: number): boolean =>
    Boolean(wrong[x * 4] || wrong[x * 4 + 1] || wrong[x * 4 + 2] || wrong[x * 4 + 3]);
  const bands: Band[] = [];
  for (let left = 0, right = 1; left < LCD_SIZE; left = right++) {
    if (!isWrong(left)) continue;
    while (right < LCD_SIZE && isWrong(right) && !cuts.has(right)) right++;
    const words = new Int32Array(4);
    for (let at = left * 4; at < right * 4; at++) {
      words[at & 3] = (words[at & 3] as number) | (wrong[at] as number);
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
    const places = first.rows[y] as number;
    const more = second.rows[y] as number;
    rows[y] = isNear ? Math.max(places, more) : places + more;
  }
  return { left: first.left, right: second.right, rows };
}

/** A guess at the bytes that go on getting from one wrong place to the next. */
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
