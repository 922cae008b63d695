import { LCD_SIZE, type Lcd, type Sprite } from '../../../index.js';
import { isTrainDue, type Lane, THING_INSET_PX, THING_PX } from '../model/lane.js';
import { LANE_PX } from '../model/scale.js';
import { CART, type MapArt, WARNING } from './art.js';
import { COLOUR } from './colours.js';

const BLINK_TICKS = 3;
/** Shares no factor with the LCD's width, so lanes that look alike do not line up. */
const GROUND_SHIFT_PX = 37;
/** A mob that rides a train sits this much higher, to show above its cart. */
const SEAT_PX = 2;

/** The LCD's row for a height on the field. */
export function rowOf(y: number, bottomY: number): number {
  return LCD_SIZE - Math.floor(y) + Math.floor(bottomY);
}

/** @param ticks How long the traffic has been moving. */
export function drawLanes(
  lcd: Lcd,
  art: MapArt,
  lanes: readonly Lane[],
  bottomY: number,
  ticks: number,
): void {
  for (const [at, lane] of lanes.entries()) {
    const top = rowOf((lane.index + 1) * LANE_PX, bottomY);
    if (top >= LCD_SIZE || top <= -LANE_PX) continue;
    drawGround(lcd, art, lane, top, ticks);
    const isUnderBank = lane.kind === 'water' && lanes[at + 1]?.kind !== 'water';
    if (isUnderBank) lcd.fillRect(0, top, LCD_SIZE, 2, COLOUR.shadow);
    drawThings(lcd, art, lane, top, ticks);
  }
}

function drawGround(lcd: Lcd, art: MapArt, lane: Lane, top: number, ticks: number): void {
  const { kind, index, things } = lane;
  const groundSprites = art.ground[kind];
  const ground = groundSprites[index % groundSprites.length] as Sprite;
  const current = kind === 'water' ? things[0] : undefined;
  const driftPx = current ? Math.floor(current.direction * current.speed * ticks) : 0;
  const shiftPx = kind === 'safe' || kind === 'water' ? index * GROUND_SHIFT_PX : 0;
  const x = (shiftPx + driftPx) & (LCD_SIZE - 1);
  lcd.drawSprite(ground, x, top);
  lcd.drawSprite(ground, x - LCD_SIZE, top);
}

function drawThings(lcd: Lcd, art: MapArt, lane: Lane, top: number, ticks: number): void {
  const y = top + THING_INSET_PX;
  const facing = lane.things[0]?.direction === -1 ? 'left' : 'right';
  const mob = art.mobs[lane.tier][facing].frameAt(ticks);
  for (const { x } of lane.things) {
    if (lane.kind === 'water') lcd.drawSprite(art.log, x, top);
    else if (lane.kind === 'safe') lcd.drawSprite(art.blocks[(x + lane.index) % 3 ? 0 : 1], x, y);
    else if (lane.kind === 'road') lcd.drawSprite(mob, x, y);
    else {
      lcd.drawSprite(mob, x, y - SEAT_PX);
      lcd.drawSprite(CART, x, y + THING_PX + 1 - CART.height);
    }
  }
}

/** An arrow where each train that is due will come in. It is drawn last, to show in the dark. */
export function drawTrainWarnings(
  lcd: Lcd,
  lanes: readonly Lane[],
  bottomY: number,
  ticks: number,
): void {
  if (Math.floor(ticks / BLINK_TICKS) % 3 === 2) return;
  for (const lane of lanes) {
    if (!isTrainDue(lane)) continue;
    const y = rowOf((lane.index + 1) * LANE_PX, bottomY) + THING_INSET_PX;
    if (lane.things[0]?.direction === 1) lcd.drawSprite(WARNING.right, 2, y);
    else lcd.drawSprite(WARNING.left, LCD_SIZE - 2 - THING_PX, y);
  }
}
