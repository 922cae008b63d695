import sampleLevels from '../../../../assets/make-it-hit/themes/*.yaml';
import { drawText, type Lcd } from '../../../index.js';
import { Backdrop } from '../../../kit/backdrop.js';
import { type Choice, Choices } from '../../../kit/ui/choices.js';
import { onBack } from '../../../kit/ui/pages.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawRoundedRect } from '../../../kit/ui/widgets.js';
import type { Vector } from '../../../kit/vector.js';
import { COLOUR, PAGES } from '../art.js';
import type { Context } from '../context.js';
import { type Level, THEME_NAMES, type ThemeName } from '../level.js';
import { MapView } from '../map-view.js';
import { ownThemeName } from '../theme-choice.js';
import { THEMES } from '../themes.js';

const HINT = 'Press: choose    S1: back';
const [ROW_LEFT, ROW_WIDTH, TOP, PITCH] = [2, 64, 19, 16];
const PREVIEW = { left: 68, top: TOP, width: 58, height: 94 };
/** The first leaves each level its own. */
const OVERRIDES = [undefined, ...THEME_NAMES];

class ThemeRows extends Choices {
  protected rowAt({ x, y }: Vector): number {
    return x < PREVIEW.left ? Math.floor((y - TOP) / PITCH) : -1;
  }
}

/** For a menu to put beside one of its rows. Rules 1 have no such button. */
export function themeButton(context: Context, back: () => Screen): Choice | undefined {
  if (context.rules === 1) return undefined;
  return { label: 'Theme', open: () => themesScreen(context, back) };
}

/** The whole screen previews the theme that the cursor is on. */
function themesScreen(context: Context, back: () => Screen): Screen {
  const { themes, attempt } = context;
  const rows = new ThemeRows(
    context,
    OVERRIDES.map((name) => ({
      label: name ? THEMES[name].label : "Level's own",
      open: () => themes.choose(name),
    })),
  );
  rows.cursor = OVERRIDES.indexOf(themes.override);
  const sample = sampleLevels[0] as Level;
  const map = new MapView(sample, PREVIEW);
  const backdrop = new Backdrop<ThemeName>((lcd, name) => {
    PAGES.drawPage(lcd, 'THEME', HINT);
    map.paint(lcd, THEMES[name]);
    map.drawBall(lcd, sample.ball);
  });

  function draw(lcd: Lcd): void {
    const name = OVERRIDES[rows.cursor] ?? ownThemeName(attempt.level);
    lcd.setPalette(THEMES[name].palette);
    backdrop.draw(lcd, name);
    for (const [row, { label }] of rows.items.entries()) {
      drawRow(
        lcd,
        label,
        TOP + row * PITCH,
        row === rows.cursor,
        OVERRIDES[row] === themes.override,
      );
    }
  }
  return rows.asScreen('themes', draw, () => onBack(context, back) ?? rows.next(), HINT);
}

function drawRow(lcd: Lcd, label: string, y: number, isCurrent: boolean, isChosen: boolean): void {
  const [face, ink] = isCurrent ? [COLOUR.gold, COLOUR.ink] : [COLOUR.grid, COLOUR.white];
  drawRoundedRect(lcd, ROW_LEFT, y, ROW_WIDTH, PITCH - 2, face);
  drawText(lcd, label, ROW_LEFT + 11, y + 3, ink);
  if (!isChosen) return;
  for (const tickY of [y + 6, y + 7]) {
    lcd.drawLine(ROW_LEFT + 2, tickY, ROW_LEFT + 4, tickY + 2, ink);
    lcd.drawLine(ROW_LEFT + 4, tickY + 2, ROW_LEFT + 8, tickY - 2, ink);
  }
}
