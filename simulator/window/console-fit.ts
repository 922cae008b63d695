// How large the LCD can be on a board of a given size, and where the controls then go.

import { LCD_SIZE } from '../../hal/constants.js';

export interface Size {
  readonly widthPx: number;
  readonly heightPx: number;
}

/** `square` is `below`, with the tools at the LCD's sides and not above it. */
export type Arrangement = 'beside' | 'below' | 'square' | 'over';

/** The least that the controls need around the LCD. The style sheets fill whatever they get. */
export interface Margins {
  /** Of bare board, at an edge that has no controls. */
  readonly rimPx: number;
  readonly sidePx: number;
  readonly belowPx: number;
}

/** Its size is the most that the board has a use for. */
export interface ConsoleFit extends Size {
  readonly arrangement: Arrangement;
  readonly lcdPx: number;
}

export const DESK_MARGINS: Margins = { rimPx: 24, sidePx: 148, belowPx: 150 };
export const THUMB_MARGINS: Margins = { rimPx: 0, sidePx: 136, belowPx: 136 };
export const TIGHT_MARGINS: Margins = { rimPx: 0, sidePx: 104, belowPx: 88 };
const AMPLE_MARGINS: Margins = { rimPx: 44, sidePx: 226, belowPx: 190 };

const TOUCH_TARGET_PX = 44;
const TOOL_ROW_PX = 52;
/** The tools, and a column of three buttons. */
const MIN_BESIDE_HEIGHT_PX = 232;

/** The most, up to `roomPx`, that gives each of the LCD's pixels a whole number of the screen's. */
function crispPx(roomPx: number, pixelRatio: number): number {
  // A size that fits exactly may come out a hair short in floating point.
  const scale = Math.floor((roomPx * pixelRatio) / LCD_SIZE + 1e-6);
  return (Math.max(scale, 0) * LCD_SIZE) / pixelRatio;
}

/** The arrangement with the largest LCD that no control covers. That LCD may be 0 px. */
export function fitConsole(room: Size, pixelRatio: number, margins: Margins): ConsoleFit {
  const { widthPx, heightPx } = room;
  const { rimPx, sidePx, belowPx } = margins;
  const arrange = (arrangement: Arrangement, ...limitsPx: number[]): ConsoleFit => {
    const lcdPx = crispPx(Math.min(...limitsPx), pixelRatio);
    const ample = AMPLE_MARGINS;
    const restPx = arrangement === 'beside' ? 2 * ample.rimPx : TOOL_ROW_PX + ample.belowPx;
    return {
      arrangement,
      lcdPx,
      widthPx: Math.min(lcdPx + 2 * ample.sidePx, widthPx),
      heightPx: Math.min(Math.max(lcdPx + restPx, MIN_BESIDE_HEIGHT_PX), heightPx),
    };
  };
  const columnPx = heightPx < MIN_BESIDE_HEIGHT_PX ? 0 : heightPx - 2 * rimPx;
  const beside = arrange('beside', widthPx - 2 * sidePx, columnPx);
  const below = arrange('below', widthPx - 2 * rimPx, heightPx - TOOL_ROW_PX - belowPx);
  const fits = widthPx > heightPx ? [beside, below] : [below, beside];
  // A board with a rim has its name and its lamps above the LCD, and no tools.
  if (rimPx === 0) fits.push(arrange('square', widthPx - 2 * TOUCH_TARGET_PX, heightPx - belowPx));
  return fits.reduce((best, each) => (each.lcdPx > best.lcdPx ? each : best));
}

/** The last resort: the LCD has all the room, and shows through the controls. */
export function fitUnderControls(room: Size, pixelRatio: number): ConsoleFit {
  const sidePx = Math.min(room.widthPx, room.heightPx);
  return { ...room, arrangement: 'over', lcdPx: crispPx(sidePx, pixelRatio) };
}
