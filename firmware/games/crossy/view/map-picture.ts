// A locked map's picture is under tiles, and loses one at each step of the way to it.

import { LCD_SIZE, type Lcd } from '../../../index.js';
import type { Box } from '../../../kit/box.js';
import { drawCentered, drawRoundedRect } from '../../../kit/ui/widgets.js';
import type { GameMap } from '../model/roster.js';
import { LANE_PX } from '../model/scale.js';
import { type Progress, STEPS_TO_MAP } from '../progress.js';
import { NEARNESS_TEXTS, PLACE_NAMES } from '../texts.js';
import { COLOUR } from './colours.js';
import { drawMenuScenery } from './menu-scenery.js';

const [COLUMNS, ROWS] = [5, 2];
/** The step at which each tile goes, row by row. */
// biome-ignore format: as they lie
const GONE_AT = [
  1, 7, 4, 9, 3,
  6, 2, 10, 5, 8,
];
const THUMBNAIL = { x: 4, y: 59, width: 50, height: LANE_PX };

export function drawCover(lcd: Lcd, { x, y, width, height }: Box, steps: number): void {
  const edge = (column: number): number => x + Math.round((column * width) / COLUMNS);
  const tilePx = height / ROWS;
  for (const [tile, goneAt] of GONE_AT.entries()) {
    if (steps >= goneAt) continue;
    const [left, top] = [edge(tile % COLUMNS), y + Math.floor(tile / COLUMNS) * tilePx];
    const widthPx = edge((tile % COLUMNS) + 1) - left;
    lcd.fillRect(left, top, widthPx, tilePx, COLOUR.black);
    drawRoundedRect(lcd, left + 1, top + 1, widthPx - 2, tilePx - 2, COLOUR.shadow);
  }
}

/** The map that a result shows, and two lines about it. */
export interface MapNews {
  readonly map: GameMap;
  readonly steps: number;
  readonly lines: readonly [string, string];
  readonly isNew: boolean;
}

/** @param openBefore How many maps were open as the play began. */
export function mapNews(progress: Progress, openBefore: number, played: GameMap): MapNews {
  const opened = progress.maps.slice(openBefore).at(-1);
  const map = opened ?? progress.nextMap;
  if (map === undefined) {
    return { map: played, steps: STEPS_TO_MAP, lines: ['Every map', 'is open'], isNew: false };
  }
  const steps = progress.stepsTo(map);
  const lines = [PLACE_NAMES[map.id], NEARNESS_TEXTS[steps] ?? 'is open!'] as const;
  return { map, steps, lines, isNew: opened !== undefined };
}

/** A band across a result. The palette must be that map's. */
export function drawMapNews(lcd: Lcd, { map, steps, lines }: MapNews): void {
  const { x, y, width, height } = THUMBNAIL;
  drawMenuScenery(lcd, map.id, [['road', 0, [x + 3, x + 31]]], y, 0);
  drawCover(lcd, THUMBNAIL, steps);
  lcd.fillRect(0, y, x, height, COLOUR.black);
  lcd.fillRect(x + width, y, LCD_SIZE, height, COLOUR.black);
  const middleX = (x + width + LCD_SIZE) >> 1;
  drawCentered(lcd, lines[0], middleX, y + 3, COLOUR.white);
  drawCentered(lcd, lines[1], middleX, y + 14, COLOUR.gold);
}
