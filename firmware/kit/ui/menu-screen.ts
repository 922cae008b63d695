import { LCD_SIZE } from '../../../hal/constants.js';
import type { Lcd } from '../../../hal/lcd.js';
import { drawText, textHeight, textWidth } from '../text.js';
import { ButtonMenu, ROW_PITCH } from './button-menu.js';
import { CHOICES_HINT, type Choice, checkChoices, SELECT_CUE } from './choices.js';
import { onBack, type PageControls } from './pages.js';
import { checkOpener, checkScreen, pauseOver, type Screen, ticksAtPause } from './screens.js';
import { drawRoundedRect, HINT_Y, MIDDLE_X } from './widgets.js';

/** A dialog's heading and the gap below it, and the gap below its last button. */
const [HEAD_PX, FOOT_PX] = [19, 4];
const TEXT_STYLE = { align: 'center', width: 90 } as const;

interface MenuOptions {
  /** For `inspect()` to give as `screen`. It is `'menu'` if left out. */
  readonly name?: string;
  readonly choices: readonly Choice[];
  /** With one, the buttons are in a dialog. With none, they stand at the foot of the picture. */
  readonly heading?: string;
  /** In the dialog, above the buttons. It is wrapped. */
  readonly text?: string;
  /** Draws the picture behind the menu. */
  readonly draw?: Screen['draw'];
  /** Gives the screen that S1 leads to. */
  readonly back?: () => Screen;
  /** The picture shows alone for this long, so that a late press in the game chooses nothing. */
  readonly delayTicks?: number;
  /** The colour behind the heading, in place of the theme's. */
  readonly band?: number;
}

/** A column of buttons over a picture: a title screen, a question or the end of a round. */
export function menuScreen(ui: PageControls, options: MenuOptions): Screen {
  const { name = 'menu', choices, heading, text, draw, back, delayTicks = 0 } = options;
  const { pages } = ui;
  checkChoices(choices);
  if (back !== undefined) checkOpener(back, 'back');
  const { band = pages.theme.band } = options;
  const textPx = text ? textHeight(text, TEXT_STYLE) + 2 : 0;
  const headPx = heading ? HEAD_PX : FOOT_PX + 2;
  const height = headPx + textPx + choices.length * ROW_PITCH + FOOT_PX;
  const isDialog = Boolean(heading || text);
  if ((isDialog ? height : choices.length * ROW_PITCH) > HINT_Y - 3) {
    const cure = 'use fewer choices or less text, or a listScreen';
    throw new RangeError(`the menu "${name}" is too tall for the LCD; ${cure}`);
  }
  // Centred on the LCD, unless that would reach the hint.
  const top = Math.min((131 - height) >> 1, HINT_Y - 2 - height);
  const rowsTop = isDialog ? top + headPx + textPx : HINT_Y - 3 - choices.length * ROW_PITCH;
  const rows = new ButtonMenu(ui, rowsTop, choices);

  const headingPx = Math.min(
    2 * Math.ceil(textWidth(heading?.replaceAll('\n', ' ') ?? '') / 2),
    LCD_SIZE - 16,
  );
  const widthOfDialog = (): number => Math.max(rows.width, headingPx);

  /** So that the buttons stand out from any picture. */
  function drawBacking(lcd: Lcd): void {
    const { width } = rows;
    drawRoundedRect(
      lcd,
      MIDDLE_X - width / 2 - 2,
      rowsTop - 2,
      width + 4,
      LCD_SIZE,
      pages.theme.ink,
    );
    pages.drawHint(lcd, CHOICES_HINT);
  }

  function drawAll(lcd: Lcd, ticks: number): void {
    if (draw) draw(lcd, ticks);
    else lcd.clear(pages.theme.page);
    if (ticks < delayTicks) return;
    if (isDialog) pages.drawDialog(lcd, heading ?? '', band, top, height, widthOfDialog());
    else drawBacking(lcd);
    if (text) drawText(lcd, text, MIDDLE_X, top + headPx - 1, pages.theme.text, TEXT_STYLE);
    rows.draw(lcd);
  }
  return rows.asScreen(name, drawAll, (ticks) =>
    ticks > delayTicks ? ((back && onBack(ui, back)) ?? rows.next()) : undefined,
  );
}

interface PauseLook extends Pick<MenuOptions, 'heading' | 'text' | 'band' | 'draw'> {
  /** @internal A second button on the first row. */
  readonly beside?: Choice | undefined;
}

/**
 * The pause dialog, over the game's picture. Its first row and S1 go on with the game, whose `ticks`
 * stand still meanwhile.
 */
export function pauseScreen(
  ui: PageControls,
  game: Screen,
  more: readonly Choice[] = [],
  look: PauseLook = {},
): Screen {
  checkScreen(game);
  const back = (): Screen => game;
  ui.cues.play(SELECT_CUE);
  const pause = menuScreen(ui, {
    name: 'pause',
    heading: 'PAUSED',
    choices: [{ label: 'Continue', open: back, beside: look.beside }, ...more],
    draw: (lcd) => game.draw(lcd, ticksAtPause(game)),
    back,
    ...look,
  });
  return pauseOver(game, pause);
}
