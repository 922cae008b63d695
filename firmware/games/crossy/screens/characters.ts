import { drawText, fillEllipse, LCD_SIZE, type Lcd } from '../../../index.js';
import { wrap } from '../../../kit/text-layout.js';
import { SELECT_CUE } from '../../../kit/ui/choices.js';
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
import { CHARACTERS, type Character, type GameMap, MAPS } from '../model/roster.js';
import { CHARACTER_TEXTS, PLACE_NAMES } from '../texts.js';
import { characterArt, HEART, LOCK } from '../view/art.js';
import { COLOUR, PORTRAIT_COLOUR, PORTRAIT_PAGES } from '../view/colours.js';
import { Carousel } from './carousel.js';
import { wantsToContinue } from './continue.js';

const STAGE_BOTTOM = 76;
export const TEXT_PX = LCD_SIZE - 8;

export function charactersScreen(context: Context): Screen {
  const { progress, buttons, pointer, cues } = context;
  const unlocked = progress.characters;
  const carousel = new Carousel(context, MAPS.length, CHARACTERS.indexOf(progress.character));
  const home = (): GameMap => MAPS[carousel.cursor] as GameMap;

  const screen: Screen = {
    name: 'characters',
    get cursor() {
      return carousel.cursor;
    },
    update() {
      const isChosen = carousel.update();
      const { character } = home();
      const isHintClicked = pointer.pressed && (pointer.position?.y ?? 0) >= HINT_Y - 1;
      if (!isChosen && !buttons.s2.pressed && !isHintClicked)
        return onBack(context, context.mainMenu);
      if (!unlocked.includes(character)) {
        cues.play(REFUSED_CUE);
        return undefined;
      }
      cues.play(SELECT_CUE);
      if (!isChosen) return infoScreen(context, character, screen);
      progress.choose(character, progress.destination);
      return context.mapSelection();
    },
    draw(lcd) {
      const { character, id } = home();
      const isUnlocked = unlocked.includes(character);
      drawPortraitPage(
        lcd,
        character,
        isUnlocked,
        isUnlocked ? 'Press: choose    S2: info' : 'S1: back',
      );
      drawRight(
        lcd,
        `${carousel.cursor + 1}/${MAPS.length}`,
        LCD_SIZE - 3,
        3,
        PORTRAIT_COLOUR.grey,
      );
      carousel.drawArrows(lcd, 42, PORTRAIT_COLOUR.accent);
      if (isUnlocked) drawStats(lcd, character);
      else
        drawCentered(
          lcd,
          `Someone is waiting on\nthe ${PLACE_NAMES[id]} map.`,
          MIDDLE_X,
          87,
          PORTRAIT_COLOUR.grey,
        );
    },
  };
  return screen;
}

/** Shown once, when a character has been met. */
export function unlockedScreen(context: Context, character: Character, next: Screen): Screen {
  return {
    name: 'unlocked',
    update: (ticks) =>
      ticks > 10 && wantsToContinue(context) ? next : onBack(context, () => next),
    draw(lcd) {
      drawPortraitPage(lcd, character, true, 'Press: back to the run', ' JOINS YOU!');
      drawStats(lcd, character);
    },
  };
}

function infoScreen(context: Context, character: Character, back: Screen): Screen {
  const { portraitColours, walk } = characterArt(character.id);
  const { name, story, effect } = CHARACTER_TEXTS[character.id];
  return {
    name: 'character-info',
    update: () => onPageBack(context, () => back) ?? (wantsToContinue(context) ? back : undefined),
    draw(lcd, ticks) {
      lcd.setPalette(portraitColours);
      PORTRAIT_PAGES.drawPage(lcd, name.toUpperCase(), 'S1: back');
      drawText(lcd, wrap(story, TEXT_PX).join('\n'), 4, 20, COLOUR.white);
      drawStats(lcd, character, 45);
      drawRoundedRect(lcd, 53, 45, 22, 22, PORTRAIT_COLOUR.spotlight);
      lcd.drawSprite(walk.down.frameAt(ticks), 56, 46);
      drawText(lcd, wrap(effect, TEXT_PX).join('\n'), 4, 85, COLOUR.white);
    },
  };
}

function drawPortraitPage(
  lcd: Lcd,
  { id }: Character,
  isUnlocked: boolean,
  hint: string,
  afterName = '',
): void {
  const { portrait, portraitColours } = characterArt(id);
  const [x, y] = [MIDDLE_X - portrait.width / 2, STAGE_BOTTOM - portrait.height];
  lcd.setPalette(portraitColours);
  const heading = isUnlocked ? CHARACTER_TEXTS[id].name.toUpperCase() + afterName : 'LOCKED';
  PORTRAIT_PAGES.drawPage(lcd, heading, hint);
  fillEllipse(lcd, MIDDLE_X - 40, HEADING_PX + 2, 80, 80, PORTRAIT_COLOUR.spotlight);
  lcd.fillRect(0, STAGE_BOTTOM, LCD_SIZE, HINT_Y - STAGE_BOTTOM, COLOUR.black);
  if (isUnlocked) {
    lcd.drawSprite(portrait, x, y);
  } else {
    lcd.drawSilhouette(portrait, x, y, COLOUR.black);
    lcd.drawSilhouette(LOCK, MIDDLE_X - 3, y + 26, PORTRAIT_COLOUR.grey);
  }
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
