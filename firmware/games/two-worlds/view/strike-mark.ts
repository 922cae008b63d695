// The "!" by an opponent that is about to strike.

import type { Lcd } from '../../../index.js';
import { type Box, boxesOverlap } from '../../../kit/box.js';
import type { Entity } from '../model/entity.js';
import type { World } from '../model/world.js';
import { COLOUR } from './art.js';

/** With its outline. */
const [WIDTH, HEIGHT] = [4, 9];
const REACH_CELLS = 5;

/** It has turned to its mark, and is waiting. */
export function isAboutToStrike(world: World, entity: Entity, ticks: number): boolean {
  const { kind, lastAction, busyUntil, facing } = entity;
  return (
    kind.body === 'creature' &&
    (lastAction === 'Turn' || lastAction === 'Protect') &&
    busyUntil > ticks &&
    world.cell(entity, facing, 'A', REACH_CELLS)
  );
}

/** Over its head, or else on the first side where it hides nothing of the hero. */
export function drawStrikeMark(lcd: Lcd, striker: Box, heroes: readonly Box[]): void {
  const { x, y, width, height } = striker;
  const [middleX, sideY] = [x + ((width - WIDTH) >> 1), y + height - HEIGHT - 2];
  const place = [
    { x: middleX, y: y - HEIGHT },
    { x: x + width, y: sideY },
    { x: x - WIDTH, y: sideY },
    { x: middleX, y: y + height },
  ].find(
    (at) => !heroes.some((hero) => boxesOverlap(hero, { ...at, width: WIDTH, height: HEIGHT })),
  );
  if (place === undefined) return;
  lcd.fillRect(place.x, place.y, WIDTH, HEIGHT, COLOUR.ink);
  lcd.fillRect(place.x + 1, place.y + 1, 2, 4, COLOUR.red);
  lcd.fillRect(place.x + 1, place.y + 6, 2, 2, COLOUR.red);
}
