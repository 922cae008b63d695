// Draws a world. It reads the model and changes nothing in it.

import { type AnimationSet, aimSprite, LCD_SIZE, type Lcd, type Sprite } from '../../../index.js';
import type { Box } from '../../../kit/box.js';
import { COMPASS_VECTORS } from '../../../kit/gal/call.js';
import type { Vector } from '../../../kit/vector.js';
import { INVULNERABLE_TICKS } from '../model/actions.js';
import type { AxisMove, Entity } from '../model/entity.js';
import { CREATURE_MASK, type Kind, maskOf, PICKUP_MASK, PLAYER } from '../model/kinds.js';
import { HOP_TICKS } from '../model/land.js';
import { EVENT_TICKS, type Quest, type QuestEvent } from '../model/quest.js';
import { wrap } from '../model/torus.js';
import { COLOUR } from './art.js';
import { drawStrikeMark, isAboutToStrike } from './strike-mark.js';

export const CELL_PX = 12;
/** As far as a hop goes, so that an entity that is hopping into view is drawn. */
const MARGIN_CELLS = 2;
const SHOT_TICKS = 5;
const SCENERY_MASK = maskOf(({ body }) => body === 'ground' || body === 'wall');
/** Over the scenery, lowest first. */
const LAYER_MASKS = [PICKUP_MASK, CREATURE_MASK, maskOf(({ body }) => body === 'missile')];
const SHOOTING = ['Hit', 'Throw', 'Pop', 'Egg'];

export interface Window {
  /** The LCD's rows that it fills. What spills over is for the caller to cover. */
  readonly top: number;
  readonly bottom: number;
  /** The entity that the view is centred on. */
  readonly focus: Entity;
}

/** How a kind of scenery looks on this tick. */
interface SceneryFrame {
  readonly kind: Kind;
  readonly sprite: Sprite;
}

export class QuestView {
  constructor(
    private readonly quest: Quest,
    readonly animationSets: ReadonlyMap<Kind, AnimationSet>,
  ) {}

  /** `ticks` may run on past the quest's, once that has ended. */
  draw(lcd: Lcd, { top, bottom, focus }: Window, ticks: number): void {
    const { world, land, events } = this.quest;
    const { torus } = world;
    const isLand = world === land;
    // Where the focus's own cell is on the LCD.
    const originX = (LCD_SIZE - CELL_PX) / 2 - animationOffsetPx(focus.moveX, ticks);
    const originY = ((top + bottom - CELL_PX) >> 1) - animationOffsetPx(focus.moveY, ticks);
    lcd.fillRect(0, top, LCD_SIZE, bottom - top, isLand ? COLOUR.grass : COLOUR.cave);

    const later: { entity: Entity; position: Vector }[] = [];
    let scenery: SceneryFrame | undefined;
    const columns = Math.ceil(LCD_SIZE / CELL_PX / 2) + MARGIN_CELLS;
    const rows = Math.ceil((bottom - top) / CELL_PX / 2) + MARGIN_CELLS;
    const firstX = wrap(focus.x - columns, torus.width);
    for (let down = -rows; down <= rows; down++) {
      const y = wrap(focus.y + down, torus.height);
      const cellTop = originY + down * CELL_PX;
      const isRowShown = cellTop + CELL_PX > top && cellTop < bottom;
      for (let across = -columns, x = firstX; across <= columns; across++, x++) {
        if (x === torus.width) x = 0;
        const cellLeft = originX + across * CELL_PX;
        if (isRowShown && (x * 7 + y * 13 + x * y) % 9 === 0)
          drawTuft(lcd, cellLeft, cellTop, isLand);
        const here = torus.within(x, y);
        for (let at = 0; at < here.length; at++) {
          const entity = here[at] as Entity;
          const { kind } = entity;
          if (!(kind.bit & SCENERY_MASK))
            later.push({ entity, position: { x: cellLeft, y: cellTop } });
          else if (!isUntouched(entity))
            this.drawAvatar(lcd, entity, { x: cellLeft, y: cellTop }, ticks);
          else if (cellTop + CELL_PX > top) {
            // Most of the picture is such scenery, and mostly in runs of one kind.
            if (scenery?.kind !== kind) scenery = this.sceneryFrameOf(kind, ticks);
            const { sprite } = scenery;
            const spriteTop = cellTop + CELL_PX - sprite.height;
            if (spriteTop < bottom)
              lcd.drawSprite(sprite, cellLeft + (CELL_PX - sprite.width) / 2, spriteTop);
          }
        }
      }
    }
    const heroes: Box[] = [];
    const strikers: Box[] = [];
    for (const mask of LAYER_MASKS) {
      for (const { entity, position } of later) {
        const box = entity.kind.bit & mask && this.drawAvatar(lcd, entity, position, ticks);
        if (box && entity.kind === PLAYER) heroes.push(box);
        else if (box && isAboutToStrike(world, entity, ticks)) strikers.push(box);
      }
    }
    for (const box of strikers) drawStrikeMark(lcd, box, heroes);
    for (const event of events) {
      const { x, y } = torus.between(focus, event.entity);
      this.drawEvent(
        lcd,
        event,
        { x: originX + x * CELL_PX, y: originY + y * CELL_PX },
        ticks - event.tick,
      );
    }
  }

  private sceneryFrameOf(kind: Kind, ticks: number): SceneryFrame {
    return { kind, sprite: (this.animationSets.get(kind) as AnimationSet).get().frameAt(ticks) };
  }

  /** Gives where its figure is, unless it is a missile or far off the LCD. */
  private drawAvatar(lcd: Lcd, entity: Entity, cell: Vector, ticks: number): Box | undefined {
    const { kind, facing, moveX, moveY } = entity;
    const sinceAction = ticks - entity.lastActionAt;
    const isHopping =
      this.quest.world === this.quest.land &&
      entity.lastAction === 'Jump' &&
      sinceAction < HOP_TICKS;
    const liftPx = isHopping
      ? Math.round(((sinceAction + 1) * (HOP_TICKS - 1 - sinceAction)) / 2)
      : 0;
    const x = cell.x + animationOffsetPx(moveX, ticks);
    const y = cell.y + animationOffsetPx(moveY, ticks);
    if (x <= -2 * CELL_PX || x >= LCD_SIZE + CELL_PX) return undefined;
    const frame = (this.animationSets.get(kind) as AnimationSet)
      .get(this.actionOf(entity, ticks, isHopping))
      .frameAt(ticks);
    if (kind.body === 'missile') {
      const sprite = aimSprite(frame, facing.x, facing.y);
      lcd.drawSprite(sprite, x + (CELL_PX - sprite.width) / 2, y + (CELL_PX - sprite.height) / 2);
      return undefined;
    }
    const sprite = kind.body === 'creature' && facing.x < 0 ? frame.flipX() : frame;
    const left = x + (CELL_PX - sprite.width) / 2;
    const top = y + CELL_PX - sprite.height - liftPx;
    const sinceHurt = ticks - entity.hurtAt;
    if (isHopping) lcd.fillRect(x + 3, y + CELL_PX - 2, 6, 2, COLOUR.darkGreen);
    if (sinceHurt < 2 || (kind === PLAYER && sinceHurt < INVULNERABLE_TICKS && ticks % 4 === 0))
      lcd.drawSilhouette(sprite, left, top, COLOUR.white);
    else lcd.drawSprite(sprite, left, top);
    if (entity.guardedUntil > ticks) drawRing(lcd, x, y, 8, COLOUR.sky);
    // Seen from above, a figure cannot show that it faces north or south, so a dot does.
    if (kind === PLAYER)
      lcd.fillRect(x + 5 + 8 * facing.x, y + 5 + 8 * facing.y - liftPx, 2, 2, COLOUR.gold);
    return { x: left, y: top, width: sprite.width, height: sprite.height };
  }

  private actionOf(entity: Entity, ticks: number, isHopping: boolean): string | undefined {
    const { kind, moveX, moveY, lastAction, lastActionAt } = entity;
    if (kind.body === 'wall' || kind.body === 'ground') return undefined;
    if (SHOOTING.includes(lastAction) && ticks - lastActionAt < SHOT_TICKS) return 'SHOT';
    if (isHopping || entity.rise > 0) return 'JUMP';
    if (entity.fallsAt > ticks && moveY.cells > 0 && !kind.flies) return 'FALLING';
    return (isInProgress(moveX, ticks) || isInProgress(moveY, ticks)) && lastAction === 'Move'
      ? 'MOVE'
      : undefined;
  }

  private drawEvent(lcd: Lcd, { name, entity }: QuestEvent, { x, y }: Vector, age: number): void {
    if (age >= EVENT_TICKS) return;
    const animations = this.animationSets.get(entity.kind) as AnimationSet;
    if (name === 'gone' && animations.has('DEATH')) {
      const sprite = animations.get('DEATH').frameAt(age, { loop: false });
      lcd.drawSprite(sprite, x + (CELL_PX - sprite.width) / 2, y + CELL_PX - sprite.height);
    } else if (name === 'swing' && age < 3) {
      const { facing } = entity;
      const [middleX, middleY] = [x + 5 + (9 + age) * facing.x, y + 5 + (9 + age) * facing.y];
      for (const bulge of [0, 1]) {
        const [half, atX, atY] = [
          4 - 2 * bulge,
          middleX + bulge * facing.x,
          middleY + bulge * facing.y,
        ];
        lcd.drawLine(
          atX - half * facing.y,
          atY + half * facing.x,
          atX + half * facing.y,
          atY - half * facing.x,
          COLOUR.white,
        );
      }
    } else if (name === 'burst') drawRing(lcd, x, y, 6 + age, COLOUR.violet);
    else if (name === 'offer' || name === 'eat' || name === 'climb')
      drawRing(lcd, x, y, 5 + age, COLOUR.gold);
  }
}

/** It has never acted or been moved, so it has no hop, flash or ring to show. */
function isUntouched({ lastAction, moveX, moveY }: Entity): boolean {
  return lastAction === '' && moveX.cells === 0 && moveY.cells === 0;
}

function isInProgress({ startTick, ticks: length }: AxisMove, ticks: number): boolean {
  return ticks - startTick < length;
}

/** How far behind its cell an avatar still is, in whole pixels. */
function animationOffsetPx({ cells, startTick, ticks: length }: AxisMove, ticks: number): number {
  const ticksDone = ticks - startTick + 1;
  return ticksDone >= length ? 0 : Math.round(-cells * CELL_PX * (1 - ticksDone / length));
}

function drawRing(lcd: Lcd, left: number, top: number, radiusPx: number, colour: number): void {
  for (const { x, y } of COMPASS_VECTORS) {
    const reachPx = x * y === 0 ? radiusPx : 0.7 * radiusPx;
    lcd.fillRect(left + 5 + x * reachPx, top + 5 + y * reachPx, 2, 2, colour);
  }
}

/** Without these, walking over empty ground would look like standing still. */
function drawTuft(lcd: Lcd, x: number, y: number, isLand: boolean): void {
  const colour = isLand ? COLOUR.darkGreen : COLOUR.slate;
  lcd.fillRect(x + 4, y + 6, 1, isLand ? 2 : 1, colour);
  lcd.fillRect(x + 6, y + 5, 1, isLand ? 3 : 1, colour);
}
