import { drawText, type Lcd } from '../../../index.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawRoundedRect } from '../../../kit/ui/widgets.js';
import type { Context } from '../context.js';
import { END_CUE, UNLOCK_CUE } from '../cues.js';
import type { Match, Player } from '../model/match.js';
import type { GameMap } from '../model/roster.js';
import { playerName } from '../texts.js';
import { characterArt } from '../view/art.js';
import { COLOUR, inBorrowedColours, playPalette } from '../view/colours.js';
import { mapNews } from '../view/map-picture.js';
import { resultPage } from './result-page.js';

const CARD = { top: 17, width: 62, height: 38 };

interface Ways {
  readonly rematch: () => Screen;
  readonly chooseAgain: () => Screen;
  readonly chooseMap: (shown: GameMap) => Screen;
}

/** @param openBefore How many maps were open as the round began. */
export function matchResultScreen(
  context: Context,
  match: Match,
  openBefore: number,
  ways: Ways,
): Screen {
  const { characters, scores, wins } = match;
  const winner = typeof match.winner === 'number' ? match.winner : undefined;
  const news = mapNews(context.progress, openBefore, match.map);
  const character = characters[winner ?? 0].id;
  context.cues.play(winner !== undefined || news.isNew ? UNLOCK_CUE : END_CUE);

  function drawCard(lcd: Lcd, player: Player): void {
    const { top, width, height } = CARD;
    const left = 1 + player * (width + 2);
    const { id } = characters[player];
    const figure = characterArt(id).walk.down.frameAt(0);
    const colour = player === winner ? COLOUR.gold : COLOUR.white;
    drawRoundedRect(lcd, left, top, width, height, player === winner ? colour : COLOUR.black);
    drawRoundedRect(lcd, left + 1, top + 1, width - 2, height - 2, COLOUR.black);
    drawText(lcd, playerName(player), left + 12, top + 3, colour);
    drawRoundedRect(lcd, left + 3, top + 13, 18, 22, COLOUR.shadow);
    lcd.drawSprite(
      inBorrowedColours(figure, id, playPalette(character, news.map.id)),
      left + 4,
      top + 14,
    );
    drawText(lcd, String(scores[player]), left + 24, top + 15, colour);
    drawText(lcd, `Won ${wins[player]}`, left + 24, top + 26, COLOUR.white);
  }

  return resultPage(context, {
    name: 'match-result',
    heading: winner === undefined ? 'A DRAW' : `${playerName(winner).toUpperCase()} WINS!`,
    character,
    news,
    choices: [
      { label: 'Rematch', open: ways.rematch },
      news.isNew
        ? { label: 'New map!', open: () => ways.chooseMap(news.map) }
        : { label: 'Choose again', open: ways.chooseAgain },
    ],
    drawFigures(lcd) {
      drawCard(lcd, 0);
      drawCard(lcd, 1);
    },
  });
}
