import { drawText, LCD_SIZE } from '../../../index.js';
import { CURSOR_CUE, SELECT_CUE } from '../../../kit/ui/choices.js';
import { hintButtons } from '../../../kit/ui/hint-buttons.js';
import { LEFT, RIGHT } from '../../../kit/ui/icons.js';
import { onPageBack } from '../../../kit/ui/pages.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawCentered, drawRoundedRect, MIDDLE_X } from '../../../kit/ui/widgets.js';
import type { Context } from '../context.js';
import type { Progress, SettingName } from '../progress.js';
import { DIFFICULTY_TEXTS } from '../texts.js';
import { COLOUR, PAGES, playPalette } from '../view/colours.js';

const TOP = 19;
const PITCH = 16;
const HINT = 'Press: change    S1: back';
/** The middle of a value, and how far from it each arrow is. */
const [VALUE_X, ARROW_PX] = [96, 24];
/** A click this near the left arrow is on it. */
const REACH_PX = 9;

interface Row {
  readonly name: SettingName;
  readonly label: string;
  readonly describe: (progress: Progress) => { value: string; help: string };
}

const onOrOff = (isOn: boolean): string => (isOn ? 'On' : 'Off');

const ROWS: readonly Row[] = [
  {
    name: 'difficulty',
    label: 'Difficulty',
    describe: (progress) => DIFFICULTY_TEXTS[progress.setting('difficulty')],
  },
  {
    name: 'minutes',
    label: 'Time',
    describe(progress) {
      const minutes = progress.setting('minutes');
      return { value: minutes ? `${minutes} min` : 'Endless', help: 'How long a run\nmay last.' };
    },
  },
  {
    name: 'hazards',
    label: 'Hazards',
    describe: (progress) => ({
      value: onOrOff(progress.setting('hazards')),
      help: 'Each map has its own,\nafter 30 s of calm.',
    }),
  },
  {
    name: 'sound',
    label: 'Sound',
    describe: (progress) => ({
      value: onOrOff(progress.setting('sound')),
      help: 'The LED gives its\nwarnings either way.',
    }),
  },
];

export function settingsScreen(context: Context): Screen {
  const { progress, edition, stick, buttons, pointer, cues } = context;
  let cursor = 0;
  return {
    name: 'settings',
    get cursor() {
      return cursor;
    },
    buttonAt: hintButtons(HINT),
    update() {
      const pointed =
        pointer.isActive && pointer.position ? Math.floor((pointer.position.y - TOP) / PITCH) : -1;
      const isOverRow = pointed >= 0 && pointed < ROWS.length;
      const next = isOverRow ? pointed : (cursor + stick.flickY + ROWS.length) % ROWS.length;
      if (next !== cursor) cues.play(CURSOR_CUE);
      cursor = next;
      const click = isOverRow && pointer.pressed ? pointer.position : undefined;
      const isOnLeftArrow = click && Math.abs(click.x - VALUE_X + ARROW_PX) <= REACH_PX;
      const forward = buttons.stick.pressed || click ? 1 : stick.flickX;
      const by = isOnLeftArrow && edition.hasSmallTargets ? -1 : forward;
      if (by !== 0) {
        context.changeSetting((ROWS[cursor] as Row).name, by);
        cues.play(SELECT_CUE);
      }
      return onPageBack(context, context.mainMenu);
    },
    draw(lcd) {
      lcd.setPalette(playPalette('pip', 'forest'));
      PAGES.drawPage(lcd, 'SETTINGS', HINT);
      for (const [row, { label, describe }] of ROWS.entries()) {
        const [y, isCurrent] = [TOP + row * PITCH, row === cursor];
        const { value, help } = describe(progress);
        drawRoundedRect(lcd, 2, y, LCD_SIZE - 4, PITCH - 2, isCurrent ? COLOUR.gold : COLOUR.black);
        drawText(lcd, label, 7, y + 3, isCurrent ? COLOUR.black : COLOUR.white);
        const ink = isCurrent ? COLOUR.black : COLOUR.gold;
        lcd.drawSilhouette(LEFT, VALUE_X - ARROW_PX - 2, y + 3, ink);
        drawCentered(lcd, value, VALUE_X, y + 3, ink);
        lcd.drawSilhouette(RIGHT, VALUE_X + ARROW_PX - 2, y + 3, ink);
        if (isCurrent) drawCentered(lcd, help, MIDDLE_X, 90, COLOUR.white);
      }
    },
  };
}
