// Chooses each kind's automaton, animation and dialect, over a preview of it.

import { drawText, LCD_SIZE, type Lcd } from '../../../index.js';
import { drawable, shorten } from '../../../kit/text-layout.js';
import { CURSOR_CUE, SELECT_CUE } from '../../../kit/ui/choices.js';
import { hintButtons } from '../../../kit/ui/hint-buttons.js';
import { LEFT, RIGHT } from '../../../kit/ui/icons.js';
import { onPageBack } from '../../../kit/ui/pages.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawRight, drawRoundedRect } from '../../../kit/ui/widgets.js';
import type { Dialect } from '../bindings.js';
import { ASPECTS } from '../cast.js';
import type { Context } from '../context.js';
import { KINDS, type Kind } from '../model/kinds.js';
import { COLOUR, PAGES } from '../view/art.js';
import { castWarning, drawNotice, NOTICE_LINE_PX } from '../view/cast-notice.js';
import { PREVIEW_BOTTOM, Preview } from './cast-preview.js';

const LABELS = ['Kind', 'Acts', 'Looks', 'Words', 'Restore the whole cast'];
const WORDS_ROW = LABELS.indexOf('Words');
const RESTORE_ROW = LABELS.length - 1;
const ROWS_TOP = 55;
const ROW_PITCH = 12;
/** Where the room of each of a row's two arrows begins. */
const [BACK_X, FORWARD_X] = [109, 120];

const DIALECT_MEANINGS: Readonly<Record<Dialect, string>> = {
  Course: 'Course is right for all the\nautomata that come with\nthe game.',
  Kusinta: 'Kusinta is only for a .gal\nfile that you add, from\nthe game of that name.',
};

export function castScreen(context: Context): Screen {
  const { cast, stick, buttons, pointer, cues } = context;
  let [row, kindAt] = [0, 0];
  const kind = (): Kind => KINDS[kindAt] as Kind;
  const hint = (): string =>
    `${row === RESTORE_ROW ? 'Press: restore' : 'Bend: change'}    S1: back`;
  let preview = new Preview(context, kind());
  let warning = castWarning(cast);
  context.shown = { quest: preview.quest };

  function change(by: number): void {
    const aspect = ASPECTS[row - 1];
    if (aspect) cast.cycleChoice(kind(), aspect, by);
    else if (row === RESTORE_ROW) cast.restore();
    else kindAt = (kindAt + by + KINDS.length) % KINDS.length;
    warning = castWarning(cast);
    cues.play(SELECT_CUE);
  }

  /** Only an arrow changes a row, but by rules 1 any click on it goes forward. */
  function stepOfClickAt(x: number): number {
    if (row === RESTORE_ROW || x >= FORWARD_X || context.rules === 1) return 1;
    return x >= BACK_X ? -1 : 0;
  }

  function drawWords(lcd: Lcd): void {
    lcd.fillRect(0, 0, LCD_SIZE, PREVIEW_BOTTOM, COLOUR.ink);
    drawText(lcd, "Its automaton's dialect", 3, 1, COLOUR.lime);
    drawText(lcd, DIALECT_MEANINGS[cast.nameOf(kind(), 'dialect') as Dialect], 3, 11, COLOUR.white);
  }

  function drawRow(lcd: Lcd, at: number, value: string | undefined): void {
    const [y, isCurrent] = [ROWS_TOP + at * ROW_PITCH + 2, at === row];
    const dim = isCurrent ? COLOUR.ink : COLOUR.grey;
    if (isCurrent) drawRoundedRect(lcd, 1, y - 2, LCD_SIZE - 2, ROW_PITCH, COLOUR.gold);
    drawText(lcd, LABELS[at] as string, 4, y, dim);
    if (value === undefined) return;
    const fitted = shorten(drawable(value), 74);
    drawRight(lcd, fitted, BACK_X - 1, y, isCurrent ? COLOUR.ink : COLOUR.white);
    lcd.drawSilhouette(LEFT, FORWARD_X - 6, y, dim);
    lcd.drawSilhouette(RIGHT, FORWARD_X + 1, y, dim);
  }

  return {
    name: 'cast',
    get cursor() {
      return row;
    },
    buttonAt: hintButtons(hint),
    update() {
      const back = onPageBack(context, context.title);
      if (back) return back;
      const { position, isActive, pressed } = pointer;
      const pointed = isActive && position ? Math.floor((position.y - ROWS_TOP) / ROW_PITCH) : -1;
      const isOnRow = pointed >= 0 && pointed < LABELS.length;
      if (stick.flickY !== 0) cues.play(CURSOR_CUE);
      row = isOnRow ? pointed : (row + stick.flickY + LABELS.length) % LABELS.length;
      const clicked = isOnRow && pressed && position ? stepOfClickAt(position.x) : 0;
      const by = buttons.stick.pressed ? 1 : clicked || (row === RESTORE_ROW ? 0 : stick.flickX);
      if (by !== 0) change(by);
      if (by !== 0 || preview.isOver) preview = new Preview(context, kind());
      else preview.tick();
      context.shown = { quest: preview.quest };
      return undefined;
    },
    draw(lcd) {
      if (row === WORDS_ROW) drawWords(lcd);
      else preview.draw(lcd);
      if (warning) drawNotice(lcd, [warning], PREVIEW_BOTTOM - NOTICE_LINE_PX);
      lcd.fillRect(0, PREVIEW_BOTTOM, LCD_SIZE, LCD_SIZE, COLOUR.cave);
      lcd.fillRect(0, PREVIEW_BOTTOM, LCD_SIZE, 1, COLOUR.ink);
      const values = [kind().name, ...ASPECTS.map((aspect) => cast.nameOf(kind(), aspect))];
      for (const at of LABELS.keys()) drawRow(lcd, at, values[at]);
      PAGES.drawHint(lcd, hint());
    },
  };
}
