import { LCD_SIZE, type Lcd } from '../../../index.js';
import { ButtonMenu } from '../../../kit/ui/button-menu.js';
import type { Choice } from '../../../kit/ui/choices.js';
import { onBack } from '../../../kit/ui/pages.js';
import type { Screen } from '../../../kit/ui/screens.js';
import type { Context } from '../context.js';
import type { CharacterId } from '../model/roster.js';
import { COLOUR, PAGES, playPalette } from '../view/colours.js';
import { drawMapNews, type MapNews } from '../view/map-picture.js';

const HINT = 'Press: select    S1: menu';
const [FIGURES_BOTTOM, ROWS_TOP] = [57, 88];

interface ResultPage {
  readonly name: string;
  readonly heading: string;
  /** Whose colours the palette has. */
  readonly character: CharacterId;
  readonly news: MapNews;
  readonly choices: readonly [Choice, Choice];
  /** From under the heading down to y = 56. */
  readonly drawFigures: (lcd: Lcd) => void;
}

/** What the results of a run and of a match share: how near the next map is, and two buttons. */
export function resultPage(context: Context, page: ResultPage): Screen {
  const { name, heading, character, news, choices, drawFigures } = page;
  const rows = new ButtonMenu(context, ROWS_TOP, choices);
  function draw(lcd: Lcd): void {
    lcd.setPalette(playPalette(character, news.map.id));
    PAGES.drawPage(lcd, heading, HINT);
    lcd.fillRect(0, FIGURES_BOTTOM, LCD_SIZE, LCD_SIZE - FIGURES_BOTTOM - 10, COLOUR.black);
    drawFigures(lcd);
    drawMapNews(lcd, news);
    rows.draw(lcd);
  }
  return rows.asScreen(name, draw, () => onBack(context, context.mainMenu) ?? rows.next(), HINT);
}
