// Shares a window out between the console and all that goes with it. The LCD comes first: it is
// never less than half the shorter side, and the page itself never scrolls.

import {
  type ConsoleFit,
  DESK_MARGINS,
  fitConsole,
  fitUnderControls,
  type Margins,
  type Size,
  THUMB_MARGINS,
  TIGHT_MARGINS,
} from './console-fit.js';

export interface Space extends Size {
  readonly pixelRatio: number;
  readonly isTouch: boolean;
  /** In another page's frame or in full screen, where a desk around the board would be waste. */
  readonly isBare: boolean;
}

export interface Contents {
  /** The board that shows from under the console, for a compiled image. */
  readonly strip: 'launchpad' | 'uno' | undefined;
  readonly instruments: 'hidden' | 'shown' | 'if-room';
  readonly hasWorkbench: boolean;
}

interface Choice {
  /** A `desk` has a toolbar under the board. A `handheld` is all board, with a menu. */
  readonly finish: 'desk' | 'handheld';
  /** Where the instruments and the panels are. A `sheet` lies over the console. */
  readonly dock: 'none' | 'side' | 'two-columns' | 'below' | 'sheet';
  /** Each is in the dock if it is not under the board. */
  readonly isStripUnder: boolean;
  readonly isTimelineUnder: boolean;
}

export interface PagePlan extends Choice {
  readonly board: ConsoleFit;
  /** Its width at the side, or its height below. */
  readonly dockPx: number;
  readonly hasInstruments: boolean;
}

type FitIn = (room: Size) => ConsoleFit;

/** These heights and the gap are in the style sheets too. */
const GAP_PX = 8;
const TOOLBAR_PX = 44;
const STRIP_PX = 52;
const TIMELINE_PX = { mouse: 104, touch: 140 };

const MIN_DESK_WIDTH_PX = 840;
const MIN_TIMELINE_WIDTH_PX = 570;
const MIN_STRIP_WIDTH_PX = { launchpad: 0, uno: 440 };
const MIN_BOARD: Size = { widthPx: 280, heightPx: 224 };
const COLUMN_PX = { least: 290, most: 380 };
const MIN_DOCK_HEIGHT_PX = 220;
/** Enough for an error's lines of code. No luxury may take the LCD below it. */
const ROOMY_LCD_PX = 384;
/** On a handheld, a better place for the rest is worth this share of the largest LCD. */
const FAIR_SHARE = 0.66;

export function planPage(space: Space, contents: Contents): PagePlan {
  if (contents.instruments === 'if-room') {
    const shown = planPage(space, { ...contents, instruments: 'shown' });
    if (contents.hasWorkbench) return shown;
    const hidden = planPage(space, { ...contents, instruments: 'hidden' });
    const isFree = shown.board.lcdPx >= Math.min(hidden.board.lcdPx, ROOMY_LCD_PX);
    const isClear = shown.isStripUnder && shown.board.arrangement !== 'over';
    return isFree && isClear ? shown : hidden;
  }
  const leastPx = Math.min(space.widthPx, space.heightPx) / 2;
  const plansFor = (finish: Choice['finish'], fitIn: FitIn): PagePlan[] =>
    choicesFor(finish, contents)
      .flatMap((choice) => planFor(choice, space, contents, fitIn) ?? [])
      .filter(({ board }) => board.lcdPx >= leastPx);
  const { pixelRatio, isTouch, isBare } = space;
  const within =
    (margins: Margins): FitIn =>
    (room) =>
      fitConsole(room, pixelRatio, margins);

  if (!isTouch && !isBare && space.widthPx >= MIN_DESK_WIDTH_PX) {
    const plans = plansFor('desk', within(DESK_MARGINS));
    const roomy = plans.find(({ board }) => board.lcdPx >= ROOMY_LCD_PX);
    if (roomy) return roomy;
  }
  const margins = isTouch ? [THUMB_MARGINS, TIGHT_MARGINS] : [TIGHT_MARGINS];
  const underControls: FitIn = (room) => fitUnderControls(room, pixelRatio);
  for (const fitIn of [...margins.map(within), underControls]) {
    const plans = plansFor('handheld', fitIn);
    const largestPx = Math.max(...plans.map(({ board }) => board.lcdPx));
    const fair = plans.find(({ board }) => board.lcdPx >= FAIR_SHARE * largestPx);
    if (fair) return fair;
  }
  return lastResort(space, contents);
}

/** The best first. */
function choicesFor(finish: Choice['finish'], contents: Contents): Choice[] {
  const { strip, instruments, hasWorkbench } = contents;
  const docksByCount = [['none'], ['side', 'below'], ['two-columns', 'side', 'below']] as const;
  const docks = docksByCount[Number(instruments === 'shown') + Number(hasWorkbench)] ?? [];
  const choices = (strip ? [true, false] : [false]).flatMap((isStripUnder) =>
    (hasWorkbench ? [true, false] : [false]).flatMap((isTimelineUnder) =>
      docks.map((dock) => ({ finish, dock, isStripUnder, isTimelineUnder })),
    ),
  );
  // Two columns have room for nothing else.
  return choices.filter(
    (each) => each.dock !== 'two-columns' || (each.isStripUnder && each.isTimelineUnder),
  );
}

/** Nothing if the choice leaves no room for a board. */
function planFor(
  choice: Choice,
  space: Space,
  { strip, instruments }: Contents,
  fitIn: FitIn,
): PagePlan | undefined {
  const { finish, dock, isStripUnder, isTimelineUnder } = choice;
  const isDesk = finish === 'desk';
  const columns = Number(dock === 'side') + 2 * Number(dock === 'two-columns');
  const widthPx = space.widthPx - (isDesk ? 2 * GAP_PX : 0);
  const heightPx =
    space.heightPx -
    (isDesk ? TOOLBAR_PX + 3 * GAP_PX : 0) -
    (isStripUnder ? STRIP_PX : 0) -
    (isTimelineUnder ? TIMELINE_PX[space.isTouch ? 'touch' : 'mouse'] + GAP_PX : 0);
  const room = {
    widthPx: widthPx - columns * COLUMN_PX.least,
    heightPx: heightPx - (dock === 'below' ? MIN_DOCK_HEIGHT_PX : 0),
  };
  const leastWidthPx = Math.max(
    MIN_BOARD.widthPx,
    isTimelineUnder ? MIN_TIMELINE_WIDTH_PX : 0,
    isStripUnder && strip ? MIN_STRIP_WIDTH_PX[strip] : 0,
  );
  if (room.widthPx < leastWidthPx || room.heightPx < MIN_BOARD.heightPx) return undefined;

  const wanted = fitIn(room);
  const columnsPx = Math.min(widthPx - wanted.widthPx, columns * COLUMN_PX.most);
  // Only a board that is alone on a desk leaves room unused.
  const isAlone = isDesk && dock === 'none';
  const board = {
    ...wanted,
    widthPx: isDesk && dock !== 'below' ? wanted.widthPx : widthPx - columnsPx,
    heightPx: isAlone || dock === 'below' ? wanted.heightPx : heightPx,
  };
  const dockPx = dock === 'below' ? heightPx - board.heightPx : columnsPx;
  return { ...choice, board, dockPx, hasInstruments: instruments === 'shown' };
}

/** There is room for the console alone, or not even for that. */
function lastResort(space: Space, contents: Contents): PagePlan {
  const hasInstruments = contents.instruments === 'shown';
  if (hasInstruments || contents.hasWorkbench) {
    const alone = { strip: undefined, instruments: 'hidden', hasWorkbench: false } as const;
    return { ...planPage({ ...space, isBare: true }, alone), dock: 'sheet', hasInstruments };
  }
  const board = fitUnderControls(space, space.pixelRatio);
  return {
    finish: 'handheld',
    dock: 'none',
    isStripUnder: false,
    isTimelineUnder: false,
    board: { ...board, lcdPx: board.lcdPx || Math.min(space.widthPx, space.heightPx) },
    dockPx: 0,
    hasInstruments,
  };
}
