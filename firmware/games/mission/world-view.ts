// The game screen's picture.

import { TICKS_PER_SECOND } from '../../../hal/constants.js';
import { aimSprite, drawText, LCD_SIZE, type Lcd, type Sprite, textWidth } from '../../index.js';
import { formatTime } from '../../kit/format-time.js';
import { clamp } from '../../kit/numbers.js';
import { drawRight, drawRoundedRect } from '../../kit/ui/widgets.js';
import { headingOf, plus, type Vector } from '../../kit/vector.js';
import { COLOUR } from './art.js';
import { type Fighter, FULL_HEALTH } from './fighter.js';
import { SPRITE_PX } from './level.js';
import { artOf } from './level-art.js';
import { BURST_TICKS, INVULNERABLE_TICKS, type World, type WorldEvent } from './world.js';

const BAR_PX = 15;
/** How far along the aim the weapon's middle is. */
const REACH_PX = 3;
const FLASH_TICKS = 2;
const MARKER_PX = 4;
const WARNING_UP_PX = 16;
const HUD_PX = 11;
/** On each side of the middle, between the count and the clock. */
const HUD_GAP_PX = 18;
const BURST_HEADINGS = [0, 45, 90, 135, 180, 225, 270, 315].map((degrees) =>
  headingOf(degrees + 20),
);

/** With no reticle the round is over, and `ticksSinceEnd` lets its last bursts finish. */
export function drawWorld(
  lcd: Lcd,
  world: World,
  reticle: Vector | undefined,
  ticksSinceEnd = 0,
): void {
  const { camera, player, roster } = world;
  const art = artOf(world.level);
  const ticks = world.ticks + ticksSinceEnd;
  lcd.setPalette(art.palette);
  lcd.drawSprite(art.background, 0, 0);
  drawTiles(lcd, world);
  drawHud(lcd, world);

  for (const enemy of roster.awake) {
    if (!camera.shows(enemy.body.middle, -SPRITE_PX)) continue;
    const { x, y } = drawFighter(lcd, world, enemy, ticks);
    if (enemy.warningTicks === 0) continue;
    // With no room above its head, the warning goes in front of its face.
    const asidePx = y < WARNING_UP_PX ? 12 * enemy.facing : 0;
    drawWarning(
      lcd,
      x + SPRITE_PX / 2 + asidePx,
      Math.max(y - WARNING_UP_PX, 0),
      enemy.warningTicks,
    );
  }
  const isBlinking = ticks - player.hurtAtTick < INVULNERABLE_TICKS && ticks % 4 === 3;
  if (player.health > 0 && !isBlinking) drawFighter(lcd, world, player, ticks);
  else drawHealth(lcd, camera.toLcd(player.body), player.health);
  for (const event of world.events) drawBurst(lcd, world, event, ticks - event.tick);
  if (reticle === undefined) return;

  for (const { position, heading, owner } of world.shots) {
    const tracer = art.tracers[owner.spawn.tracer] as Sprite;
    drawAround(lcd, aimSprite(tracer, heading.x, heading.y), camera.toLcd(position));
  }
  drawAround(lcd, art.reticle, camera.toLcd(reticle));
  drawMarkers(lcd, world);
}

function drawAround(lcd: Lcd, sprite: Sprite, { x, y }: Vector): void {
  lcd.drawSprite(sprite, Math.round(x - sprite.width / 2), Math.round(y - sprite.height / 2));
}

function drawTiles(lcd: Lcd, { map, camera }: World): void {
  map.draw(camera.inPixels.view(lcd));
  const leftPx = camera.inPixels.x;
  if (leftPx >= 0) return;
  // A map narrower than the LCD: these are its walls.
  lcd.fillRect(0, 0, -leftPx, LCD_SIZE, COLOUR.ink);
  lcd.fillRect(LCD_SIZE + leftPx, 0, -leftPx, LCD_SIZE, COLOUR.ink);
}

/** Gives its top left on the LCD. */
function drawFighter(lcd: Lcd, world: World, fighter: Fighter, ticks: number): Vector {
  const { spawn, body, aim, facing, walkTicks } = fighter;
  const { poseSets, weapons } = artOf(world.level);
  const poses = poseSets[spawn.poseSet] as readonly Sprite[];
  const fraction = ((walkTicks - 1) % TICKS_PER_SECOND) / TICKS_PER_SECOND;
  const pose = poses[walkTicks === 0 ? 0 : 1 + Math.floor(fraction * (poses.length - 1))] as Sprite;
  const sprite = facing < 0 ? pose.flipX() : pose;
  const position = world.camera.toLcd(body);
  if (ticks - fighter.hurtAtTick < FLASH_TICKS)
    lcd.drawSilhouette(sprite, position.x, position.y, COLOUR.white);
  else lcd.drawSprite(sprite, position.x, position.y);
  const hands = plus(
    { x: position.x + SPRITE_PX / 2, y: position.y + SPRITE_PX / 2 },
    aim,
    REACH_PX,
  );
  drawAround(lcd, aimSprite(weapons[spawn.weapon] as Sprite, aim.x, aim.y), hands);
  drawHealth(lcd, position, fighter.health);
  return position;
}

function drawHealth(lcd: Lcd, { x, y }: Vector, health: number): void {
  lcd.fillRect(x - 1, y - 5, BAR_PX + 2, 4, COLOUR.ink);
  lcd.fillRect(x, y - 4, BAR_PX, 2, COLOUR.red);
  lcd.fillRect(x, y - 4, (BAR_PX * health) / FULL_HEALTH, 2, COLOUR.green);
}

function drawWarning(lcd: Lcd, x: number, y: number, ticksLeft: number): void {
  const isLit = ticksLeft % 4 < 2;
  drawRoundedRect(lcd, x - 3, y, 5, 10, isLit ? COLOUR.white : COLOUR.red);
  lcd.fillRect(x - 1, y + 2, 1, 4, isLit ? COLOUR.red : COLOUR.white);
  lcd.drawPixel(x - 1, y + 7, isLit ? COLOUR.red : COLOUR.white);
}

function drawBurst(lcd: Lcd, { camera }: World, { kind, position }: WorldEvent, age: number): void {
  const isLarge = kind === 'defeat';
  const lastAge = isLarge
    ? BURST_TICKS
    : kind === 'ricochet' || kind === 'hit' || kind === 'hurt'
      ? 3
      : 0;
  if (age >= lastAge) return;
  const middle = camera.toLcd(position);
  const sidePx = isLarge ? Math.ceil((BURST_TICKS - age) / 4) : 1;
  for (const [index, direction] of BURST_HEADINGS.entries()) {
    const { x, y } = plus(middle, direction, 2 + age * (index % 2 === 0 ? 1.6 : 1));
    const colour = kind === 'ricochet' || index % 2 === 0 ? COLOUR.white : COLOUR.red;
    lcd.fillRect(x - sidePx / 2, y - sidePx / 2, sidePx, sidePx, colour);
  }
}

function drawHud(lcd: Lcd, { roster, ticks }: World): void {
  const foes = `${roster.count} left`;
  // Whole seconds: tenths would cost the link more than the rest of a quiet frame.
  const clock = formatTime(ticks).slice(0, -2);
  drawRoundedRect(lcd, -1, -1, textWidth(foes) + 6, HUD_PX + 1, COLOUR.ink);
  drawText(lcd, foes, 2, 2, COLOUR.white);
  drawRoundedRect(lcd, LCD_SIZE - textWidth(clock) - 5, -1, LCD_SIZE, HUD_PX + 1, COLOUR.ink);
  drawRight(lcd, clock, LCD_SIZE - 2, 2, COLOUR.white);
}

/** An arrow at the edge for each enemy that is near but out of view, and one each way for all the rest. */
function drawMarkers(lcd: Lcd, { camera, roster }: World): void {
  const sides = new Set<number>();
  for (const { body } of roster.awake) {
    if (camera.shows(body.middle, -MARKER_PX)) continue;
    const { x, y } = camera.toLcd(body.middle);
    const direction = x < 0 ? -1 : x > LCD_SIZE ? 1 : 0;
    sides.add(direction);
    drawMarker(lcd, { x, y }, direction, direction === 0 ? Math.sign(y) : 0);
  }
  for (const direction of [-1, 1]) {
    if (roster.hasSleepers(direction) && !sides.has(direction))
      drawMarker(lcd, { x: direction * LCD_SIZE, y: LCD_SIZE / 2 }, direction, 0);
  }
}

function drawMarker(lcd: Lcd, position: Vector, directionX: number, directionY: number): void {
  const within = (px: number, least: number): number => clamp(px, least, LCD_SIZE - MARKER_PX - 2);
  const tipX =
    directionX === 0 ? within(position.x, MARKER_PX + 1) : directionX < 0 ? 1 : LCD_SIZE - 2;
  const topPx = Math.abs(tipX - LCD_SIZE / 2) > HUD_GAP_PX ? HUD_PX + 2 : 1;
  const tipY =
    directionY === 0
      ? within(position.y, HUD_PX + MARKER_PX + 1)
      : directionY < 0
        ? topPx
        : LCD_SIZE - 2;
  // An outline first, so that it shows on any colour.
  for (const [grow, colour] of [
    [1, COLOUR.white],
    [0, COLOUR.red],
  ] as const) {
    for (let back = -grow; back < MARKER_PX + grow; back++) {
      const half = Math.min(back + grow, MARKER_PX);
      const [halfX, halfY] = directionX === 0 ? [half, 0] : [0, half];
      lcd.fillRect(
        tipX - directionX * back - halfX,
        tipY - directionY * back - halfY,
        2 * halfX + 1,
        2 * halfY + 1,
        colour,
      );
    }
  }
}
