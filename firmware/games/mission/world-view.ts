// The game screen's picture.

import { TICKS_PER_SECOND } from '../../../hal/constants.js';
import { aimSprite, drawText, LCD_SIZE, type Lcd, type Sprite, textWidth } from '../../index.js';
import { formatTime } from '../../kit/format-time.js';
import { drawRight, drawRoundedRect } from '../../kit/ui/widgets.js';
import { headingOf, plus, type Vector } from '../../kit/vector.js';
import { COLOUR } from './art.js';
import { type Fighter, FULL_HEALTH } from './fighter.js';
import { SPRITE_PX } from './level.js';
import { artOf } from './level-art.js';
import { drawMarker, HUD_PX, markersOf } from './markers.js';
import { BURST_TICKS, INVULNERABLE_TICKS, type World, type WorldEvent } from './world.js';

const BAR_PX = 15;
/** How far along the aim the weapon's middle is. */
const REACH_PX = 3;
const FLASH_TICKS = 2;
const WARNING_UP_PX = 16;
const MARKER_TIP = 'Enemy this way';
export const BURST_HEADINGS = [0, 45, 90, 135, 180, 225, 270, 315].map((degrees) =>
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
  for (const marker of markersOf(world)) drawMarker(lcd, marker);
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

export function drawHealth(lcd: Lcd, { x, y }: Vector, health: number): void {
  lcd.fillRect(x - 1, y - 5, BAR_PX + 2, 4, COLOUR.ink);
  lcd.fillRect(x, y - 4, BAR_PX, 2, COLOUR.red);
  lcd.fillRect(x, y - 4, (BAR_PX * health) / FULL_HEALTH, 2, COLOUR.green);
}

export function drawWarning(lcd: Lcd, x: number, y: number, ticksLeft: number): void {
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

/** Says what the arrows mean, beside the highest of those at the sides. */
export function drawMarkerTip(lcd: Lcd, world: World): void {
  const [marker] = markersOf(world)
    .filter(({ direction }) => direction.x !== 0)
    .sort((a, b) => a.tip.y - b.tip.y);
  if (marker === undefined) return;
  const { tip, direction } = marker;
  const width = textWidth(MARKER_TIP) + 6;
  const left = direction.x < 0 ? tip.x + 6 : tip.x - 5 - width;
  drawRoundedRect(lcd, left, tip.y - 5, width, HUD_PX, COLOUR.ink);
  drawText(lcd, MARKER_TIP, left + 3, tip.y - 3, COLOUR.white);
}
