import { TICKS_PER_SECOND } from '../../../../hal/constants.js';
import { drawText, LCD_SIZE, type Lcd } from '../../../index.js';
import { SELECT_CUE } from '../../../kit/ui/choices.js';
import { HEADING_PX, onPageBack } from '../../../kit/ui/pages.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawCentered, drawRight, drawRoundedRect, MIDDLE_X } from '../../../kit/ui/widgets.js';
import type { Context } from '../context.js';
import { REFUSED_CUE } from '../cues.js';
import { MEETING_SCORE } from '../model/difficulty.js';
import { type GameMap, MAPS } from '../model/roster.js';
import type { Progress } from '../progress.js';
import { CHARACTER_TEXTS, HAZARD_TEXTS, PLACE_NAMES } from '../texts.js';
import { characterArt, LOCK, PERSON } from '../view/art.js';
import { COLOUR, PAGES, playPalette, tinted } from '../view/colours.js';
import { drawMenuScenery, type SceneryLane } from '../view/menu-scenery.js';
import { Carousel } from './carousel.js';
import { charactersScreen } from './characters.js';
import { gameScreen } from './game.js';

const SCENERY: readonly SceneryLane[] = [
  ['road', 1, [0, 70, 94, 180], 2],
  ['safe', 0, [13, 97]],
];
const TEXT_TOP = 67;
const TABS_Y = 104;
const TAB_PITCH = 17;

/** The six maps, and after them random mode. */
export function mapsScreen(context: Context, cursor?: number): Screen {
  const { progress, cues } = context;
  const open = progress.maps;
  const chosen = MAPS.findIndex(({ id }) => id === progress.destination);
  const carousel = new Carousel(
    context,
    MAPS.length + 1,
    cursor ?? (chosen < 0 ? MAPS.length : chosen),
  );

  return {
    name: 'maps',
    get cursor() {
      return carousel.cursor;
    },
    update() {
      const back = onPageBack(context, () => charactersScreen(context));
      if (back || !carousel.update()) return back;
      const map = MAPS[carousel.cursor];
      if (map && !open.includes(map)) {
        cues.play(REFUSED_CUE);
        return undefined;
      }
      cues.play(SELECT_CUE);
      progress.choose(progress.character, map?.id ?? 'random');
      return gameScreen(context);
    },
    draw(lcd, ticks) {
      const map = MAPS[carousel.cursor];
      const isOpen = map === undefined || open.includes(map);
      const shown =
        map ?? (open[Math.floor(ticks / (2 * TICKS_PER_SECOND)) % open.length] as GameMap);
      const palette = playPalette(shown.character.id, shown.id);
      lcd.setPalette(isOpen ? palette : tinted(palette, 0x3b3a52, 0.5));
      const heading = PLACE_NAMES[map?.id ?? 'random'].toUpperCase();
      PAGES.drawPage(lcd, heading, isOpen ? 'Press: start    S1: back' : 'S1: back');
      carousel.drawArrows(lcd, 3, COLOUR.white);
      drawMenuScenery(lcd, shown.id, SCENERY, HEADING_PX, isOpen ? ticks : 0);
      if (map === undefined) drawRandomMode(lcd, progress);
      else if (isOpen) drawOpenMap(lcd, map, progress);
      else drawLockedMap(lcd, map === MAPS[open.length]);
      drawTabs(lcd, progress, carousel.cursor);
    },
  };
}

function drawLine(lcd: Lcd, row: number, label: string, value: string | number): void {
  drawText(lcd, label, 4, TEXT_TOP + row * 11, COLOUR.white);
  drawRight(lcd, String(value), LCD_SIZE - 4, TEXT_TOP + row * 11, COLOUR.gold);
}

function drawOpenMap(lcd: Lcd, { id, hazards, character }: GameMap, progress: Progress): void {
  const [first] = hazards;
  const figure = characterArt(character.id).walk.down.frameAt(0);
  drawLine(lcd, 0, 'Best', progress.best(id));
  drawLine(lcd, 1, 'Hazard', first && hazards.length === 1 ? HAZARD_TEXTS[first].name : 'Any');
  if (progress.characters.includes(character)) {
    lcd.drawSprite(figure, MIDDLE_X - 8, 41);
    drawLine(lcd, 2, CHARACTER_TEXTS[character.id].name, 'Unlocked');
  } else {
    lcd.drawSilhouette(figure, MIDDLE_X - 8, 41, COLOUR.black);
    drawCentered(lcd, '?', MIDDLE_X, 47, COLOUR.white);
    drawLine(lcd, 2, 'Stranger', `Past ${MEETING_SCORE[progress.setting('difficulty')]}`);
  }
}

function drawLockedMap(lcd: Lcd, isNext: boolean): void {
  drawRoundedRect(lcd, MIDDLE_X - 8, 32, 15, 15, COLOUR.black);
  lcd.drawSprite(LOCK, MIDDLE_X - 4, 36);
  const words = isNext
    ? 'This one opens next.\nEvery lane you cross\nbrings it closer.'
    : 'Locked.\nOpen the maps\nbefore it first.';
  drawCentered(lcd, words, MIDDLE_X, TEXT_TOP + 1, COLOUR.white);
}

function drawRandomMode(lcd: Lcd, progress: Progress): void {
  drawLine(lcd, 0, 'Best', progress.best('random'));
  drawText(lcd, 'Goes through your open\nmaps. No strangers here.', 4, TEXT_TOP + 12, COLOUR.white);
}

/** All the maps at a glance: a lock, a "?" for a character still to meet, or else a figure. */
function drawTabs(lcd: Lcd, { maps, characters }: Progress, cursor: number): void {
  for (let index = 0; index <= MAPS.length; index++) {
    const [map, x] = [MAPS[index], 6 + index * TAB_PITCH];
    const ink = index === cursor ? COLOUR.black : COLOUR.white;
    drawRoundedRect(
      lcd,
      x,
      TABS_Y - 2,
      TAB_PITCH - 2,
      13,
      index === cursor ? COLOUR.white : COLOUR.black,
    );
    if (map === undefined) drawText(lcd, 'R', x + 5, TABS_Y + 1, ink);
    else if (!maps.includes(map))
      lcd.drawSilhouette(LOCK, x + 4, TABS_Y + 1, index === cursor ? ink : COLOUR.shadow);
    else if (characters.includes(map.character)) lcd.drawSilhouette(PERSON, x + 4, TABS_Y + 1, ink);
    else drawText(lcd, '?', x + 5, TABS_Y + 1, ink);
  }
}
