import { TICKS_PER_SECOND } from '../../../../hal/constants.js';
import { drawText, LCD_SIZE, type Lcd } from '../../../index.js';
import { clamp } from '../../../kit/numbers.js';
import { SELECT_CUE } from '../../../kit/ui/choices.js';
import { hintButtons } from '../../../kit/ui/hint-buttons.js';
import { HEADING_PX, onPageBack } from '../../../kit/ui/pages.js';
import type { Screen } from '../../../kit/ui/screens.js';
import { drawCentered, drawRight, drawRoundedRect, MIDDLE_X } from '../../../kit/ui/widgets.js';
import type { Context } from '../context.js';
import { REFUSED_CUE } from '../cues.js';
import { MEETING_SCORE } from '../model/difficulty.js';
import { type GameMap, MAPS } from '../model/roster.js';
import { LANE_PX } from '../model/scale.js';
import type { Destination, Progress } from '../progress.js';
import {
  BACK_HINT,
  CHARACTER_TEXTS,
  DIFFICULTY_TEXTS,
  HAZARD_TEXTS,
  NEARNESS_TEXTS,
  PLACE_NAMES,
} from '../texts.js';
import { characterArt, LOCK, PERSON } from '../view/art.js';
import { COLOUR, PAGES, playPalette } from '../view/colours.js';
import { drawCover } from '../view/map-picture.js';
import { drawMenuScenery, type SceneryLane } from '../view/menu-scenery.js';
import { Carousel, type Selection } from './carousel.js';

const SCENERY: readonly SceneryLane[] = [
  ['road', 1, [0, 70, 94, 180], 2],
  ['safe', 0, [13, 97]],
];
const PICTURE = { x: 0, y: HEADING_PX, width: LCD_SIZE, height: SCENERY.length * LANE_PX };
const TEXT_TOP = 67;
const TABS_Y = 104;
const TAB_PITCH = 17;

/** The six maps, and after them random mode, which is chosen as no map. A match is on one map. */
export function mapsScreen(
  context: Context,
  { shown, choose, back }: Selection<Destination, GameMap | undefined>,
): Screen {
  const { progress, edition, match, pointer, cues } = context;
  const open = progress.maps;
  const count = match ? MAPS.length : MAPS.length + 1;
  const first = shown === 'random' ? MAPS.length : MAPS.findIndex(({ id }) => id === shown);
  const carousel = new Carousel(context, count, first);
  const isOpen = (): boolean => carousel.cursor < open.length || carousel.cursor === MAPS.length;
  const hint = (): string => (isOpen() ? `Press: start    ${BACK_HINT}` : BACK_HINT);

  return {
    name: 'maps',
    get cursor() {
      return carousel.cursor;
    },
    buttonAt: hintButtons(hint),
    update() {
      const previous = onPageBack(context, back);
      if (previous) return previous;
      const click = edition.hasSmallTargets && pointer.pressed ? pointer.position : undefined;
      if (click && click.y >= TABS_Y - 4) {
        carousel.show(
          clamp(Math.floor((click.x + 1 - tabLeft(0, count)) / TAB_PITCH), 0, count - 1),
        );
        return undefined;
      }
      if (!carousel.update()) return undefined;
      cues.play(isOpen() ? SELECT_CUE : REFUSED_CUE);
      return isOpen() ? choose(MAPS[carousel.cursor]) : undefined;
    },
    draw(lcd, ticks) {
      const map = MAPS[carousel.cursor];
      const scene =
        map ?? (open[Math.floor(ticks / (2 * TICKS_PER_SECOND)) % open.length] as GameMap);
      lcd.setPalette(playPalette(scene.character.id, scene.id));
      PAGES.drawPage(lcd, PLACE_NAMES[map?.id ?? 'random'].toUpperCase(), hint());
      carousel.drawArrows(lcd, 3, COLOUR.white);
      drawMenuScenery(lcd, scene.id, SCENERY, HEADING_PX, isOpen() ? ticks : 0);
      if (map === undefined) drawRandomMode(lcd, progress);
      else if (!isOpen()) drawLockedMap(lcd, map, progress);
      else if (match) drawMatchMap(lcd, map, progress);
      else drawOpenMap(lcd, map, progress);
      drawTabs(lcd, progress, carousel.cursor, count);
    },
  };
}

function drawLine(lcd: Lcd, row: number, label: string, value: string | number): void {
  drawText(lcd, label, 4, TEXT_TOP + row * 11, COLOUR.white);
  drawRight(lcd, String(value), LCD_SIZE - 4, TEXT_TOP + row * 11, COLOUR.gold);
}

function hazardOf({ hazards }: GameMap, progress: Progress): string {
  const [first] = hazards;
  if (!progress.setting('hazards')) return 'Off';
  return first && hazards.length === 1 ? HAZARD_TEXTS[first].name : 'Any';
}

function drawMatchMap(lcd: Lcd, map: GameMap, progress: Progress): void {
  drawLine(lcd, 0, 'Players', 2);
  drawLine(lcd, 1, 'Hazard', hazardOf(map, progress));
  drawLine(lcd, 2, 'Difficulty', DIFFICULTY_TEXTS[progress.setting('difficulty')].value);
}

function drawOpenMap(lcd: Lcd, map: GameMap, progress: Progress): void {
  const { id, character } = map;
  const figure = characterArt(character.id).walk.down.frameAt(0);
  drawLine(lcd, 0, 'Best', progress.best(id));
  drawLine(lcd, 1, 'Hazard', hazardOf(map, progress));
  if (progress.characters.includes(character)) {
    lcd.drawSprite(figure, MIDDLE_X - 8, 41);
    drawLine(lcd, 2, CHARACTER_TEXTS[character.id].name, 'Unlocked');
  } else {
    lcd.drawSilhouette(figure, MIDDLE_X - 8, 41, COLOUR.black);
    drawCentered(lcd, '?', MIDDLE_X, 47, COLOUR.white);
    drawLine(lcd, 2, 'Stranger', `Past ${MEETING_SCORE[progress.setting('difficulty')]}`);
  }
}

function drawLockedMap(lcd: Lcd, map: GameMap, progress: Progress): void {
  const steps = progress.stepsTo(map);
  const isNext = map === progress.nextMap;
  drawCover(lcd, PICTURE, steps);
  // On the tile that is the last to go.
  lcd.drawSprite(LOCK, MIDDLE_X - 4, PICTURE.y + LANE_PX + 8);
  const [nearness, words] = isNext
    ? [NEARNESS_TEXTS[steps] ?? '', 'Every lane you cross\nclears the picture.']
    : ['Locked', 'Open the maps\nbefore it first.'];
  drawCentered(lcd, nearness, MIDDLE_X, TEXT_TOP, COLOUR.gold);
  drawCentered(lcd, words, MIDDLE_X, TEXT_TOP + 12, COLOUR.white);
}

function drawRandomMode(lcd: Lcd, progress: Progress): void {
  drawLine(lcd, 0, 'Best', progress.best('random'));
  drawText(lcd, 'Goes through your open\nmaps. No strangers here.', 4, TEXT_TOP + 12, COLOUR.white);
}

function tabLeft(index: number, count: number): number {
  return ((LCD_SIZE + 3 - count * TAB_PITCH) >> 1) + index * TAB_PITCH;
}

/** All the maps at a glance: a lock, a "?" for a character still to meet, or else a figure. */
function drawTabs(lcd: Lcd, { maps, characters }: Progress, cursor: number, count: number): void {
  for (let index = 0; index < count; index++) {
    const [map, x] = [MAPS[index], tabLeft(index, count)];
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
