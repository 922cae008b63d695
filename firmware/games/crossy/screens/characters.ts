import { drawText, LCD_SIZE, type Lcd, textWidth } from '../../../index.js';
import { wrap } from '../../../kit/text-layout.js';
import { SELECT_CUE } from '../../../kit/ui/choices.js';
import { hintButtons } from '../../../kit/ui/hint-buttons.js';
import { HEADING_PX, onBack, onPageBack } from '../../../kit/ui/pages.js';
import type { Screen } from '../../../kit/ui/screens.js';
import {
  drawCentered,
  drawRight,
  drawRoundedRect,
  HINT_Y,
  MIDDLE_X,
} from '../../../kit/ui/widgets.js';
import type { Context } from '../context.js';
import { REFUSED_CUE } from '../cues.js';
import type { Player } from '../model/match.js';
import { CHARACTERS, type Character, type GameMap, MAPS } from '../model/roster.js';
import { BACK_HINT, CHARACTER_TEXTS, PLACE_NAMES, playerName } from '../texts.js';
import { characterArt, HEART } from '../view/art.js';
import { COLOUR, PORTRAIT_COLOUR, PORTRAIT_PAGES } from '../view/colours.js';
import { drawPortraitPage, STAGE_BOTTOM } from '../view/portrait.js';
import { Carousel, type Selection } from './carousel.js';
import { wantsToContinue } from './continue.js';

export const TEXT_PX = LCD_SIZE - 8;
const UNLOCKED_HINT = 'Press: back to the run';

export function charactersScreen(
  context: Context,
  { shown, choose, back }: Selection<Character, Character>,
): Screen {
  const { progress, match, buttons, pointer, cues } = context;
  const unlocked = progress.characters;
  const carousel = new Carousel(context, MAPS.length, CHARACTERS.indexOf(shown));
  const home = (): GameMap => MAPS[carousel.cursor] as GameMap;
  const isUnlocked = (): boolean => unlocked.includes(home().character);
  const hint = (): string => (isUnlocked() ? 'Press: choose    S2: info' : BACK_HINT);

  const screen: Screen = {
    name: 'characters',
    get cursor() {
      return carousel.cursor;
    },
    buttonAt(position) {
      const isOnCorner = position.y < HEADING_PX && position.x < textWidth(BACK_HINT) + 4;
      return isOnCorner && isUnlocked() ? 's1' : hintButtons(hint)(position);
    },
    update() {
      const isChosen = carousel.update();
      const { character } = home();
      // Only by rules 1, which have no `buttonAt`, does a click on the hint get this far.
      const isHintClicked = pointer.pressed && (pointer.position?.y ?? 0) >= HINT_Y - 1;
      if (!isChosen && !buttons.s2.pressed && !isHintClicked) return onBack(context, back);
      if (!isUnlocked()) {
        cues.play(REFUSED_CUE);
        return undefined;
      }
      cues.play(SELECT_CUE);
      return isChosen ? choose(character) : infoScreen(context, character, screen);
    },
    draw(lcd) {
      const { character, id } = home();
      const { grey, accent } = PORTRAIT_COLOUR;
      const heading = isUnlocked() ? CHARACTER_TEXTS[character.id].name.toUpperCase() : 'LOCKED';
      drawPortraitPage(lcd, character, heading, hint(), !isUnlocked());
      drawRight(lcd, `${carousel.cursor + 1}/${MAPS.length}`, LCD_SIZE - 3, 3, grey);
      carousel.drawArrows(lcd, 42, accent);
      if (isUnlocked()) {
        // The hint has no room for it.
        drawText(lcd, BACK_HINT, 2, 3, grey);
        drawStats(lcd, character);
      } else {
        drawCentered(lcd, `Someone is waiting on\nthe ${PLACE_NAMES[id]} map.`, MIDDLE_X, 87, grey);
      }
      if (match) drawChooser(lcd, match.player);
    },
  };
  return screen;
}

/** Each player's label has its own place and colour, or the second choice would look like the first. */
function drawChooser(lcd: Lcd, player: Player): void {
  const text = `${playerName(player)} picks`;
  const widthPx = textWidth(text) + 6;
  const [left, colour] =
    player === 0 ? [1, PORTRAIT_COLOUR.accent] : [LCD_SIZE - 1 - widthPx, COLOUR.white];
  drawRoundedRect(lcd, left - 1, STAGE_BOTTOM - 13, widthPx + 2, 14, COLOUR.black);
  drawRoundedRect(lcd, left, STAGE_BOTTOM - 12, widthPx, 12, colour);
  drawText(lcd, text, left + 3, STAGE_BOTTOM - 10, COLOUR.black);
}

/** Shown once, when a character has been met. */
export function unlockedScreen(context: Context, character: Character, next: Screen): Screen {
  return {
    name: 'unlocked',
    buttonAt: hintButtons(UNLOCKED_HINT),
    update: (ticks) =>
      ticks > 10 && wantsToContinue(context) ? next : onBack(context, () => next),
    draw(lcd) {
      const heading = `${CHARACTER_TEXTS[character.id].name.toUpperCase()} JOINS YOU!`;
      drawPortraitPage(lcd, character, heading, UNLOCKED_HINT);
      drawStats(lcd, character);
    },
  };
}

function infoScreen(context: Context, character: Character, back: Screen): Screen {
  const { portraitColours, walk } = characterArt(character.id);
  const { name, story, effect } = CHARACTER_TEXTS[character.id];
  return {
    name: 'character-info',
    buttonAt: hintButtons(BACK_HINT),
    update: () => onPageBack(context, () => back) ?? (wantsToContinue(context) ? back : undefined),
    draw(lcd, ticks) {
      lcd.setPalette(portraitColours);
      PORTRAIT_PAGES.drawPage(lcd, name.toUpperCase(), BACK_HINT);
      drawText(lcd, wrap(story, TEXT_PX).join('\n'), 4, 20, COLOUR.white);
      drawStats(lcd, character, 45);
      drawRoundedRect(lcd, 53, 45, 22, 22, PORTRAIT_COLOUR.spotlight);
      lcd.drawSprite(walk.down.frameAt(ticks), 56, 46);
      drawText(lcd, wrap(effect, TEXT_PX).join('\n'), 4, 85, COLOUR.white);
    },
  };
}

function drawStats(lcd: Lcd, { id, health, speed }: Character, top = STAGE_BOTTOM + 2): void {
  lcd.fillRect(0, top - 2, LCD_SIZE, 38, COLOUR.black);
  const rowY = (row: number): number => top + 2 + row * 12;
  for (const [row, label] of ['Health', 'Speed', 'Skill'].entries()) {
    drawText(lcd, label, 4, rowY(row), PORTRAIT_COLOUR.grey);
  }
  for (let heart = 1; heart <= health; heart++) {
    lcd.drawSilhouette(HEART, LCD_SIZE - 3 - heart * 8, rowY(0), PORTRAIT_COLOUR.accent);
  }
  drawRight(lcd, String(speed), LCD_SIZE - 4, rowY(1), PORTRAIT_COLOUR.accent);
  drawRight(lcd, CHARACTER_TEXTS[id].skill, LCD_SIZE - 4, rowY(2), PORTRAIT_COLOUR.accent);
}
