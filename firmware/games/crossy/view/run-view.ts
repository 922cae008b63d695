import {
  drawEllipse,
  drawText,
  LCD_SIZE,
  type Lcd,
  type Palette,
  type Sprite,
} from '../../../index.js';
import { drawRoundedRect } from '../../../kit/ui/widgets.js';
import { BODY_HEIGHT, BODY_WIDTH, type Body } from '../model/body.js';
import { THING_INSET_PX } from '../model/lane.js';
import type { Rival } from '../model/match.js';
import type { CharacterId } from '../model/roster.js';
import { type Run, STING_TICKS } from '../model/run.js';
import { LANE_PX, UP_SCALE } from '../model/scale.js';
import { characterArt, type Facing, ITEMS, mapArt, WASP } from './art.js';
import { COLOUR, inBorrowedColours, playPalette, tinted } from './colours.js';
import { drawRival } from './ghost.js';
import { drawLanes, drawTrainWarnings, rowOf } from './lanes.js';

const ICE_RGB = 0xb8e4ff;
const SMOG_RGB = 0x8a8a70;
const FLARE_RGB = 0xff9040;
const FLASH_TICKS = 4;
const REFUSAL_TICKS = 8;
const TALKING_PX = 20;
/** Where the wasps are, as steps round a loop. */
// biome-ignore format: a pair a step
const ORBIT = [[10, 0], [9, 5], [5, 9], [0, 10], [-5, 9], [-9, 5], [-10, 0], [-9, -5], [-5, -9], [0, -10], [5, -9], [9, -5]] as const;

/** Draws the field and everything on it. Its own state is only for animation. */
export class RunView {
  private facing: Facing = 'up';
  private walkTicks = 0;
  private flashTicks = 0;
  private refusalTicks = 0;

  constructor(
    private readonly run: Run,
    private readonly rival?: Rival,
  ) {}

  /** S2 has just been pressed in vain. */
  get isRefusing(): boolean {
    return this.refusalTicks > 0;
  }

  /** Call it after each tick of the run. */
  update(): void {
    const { heading, events } = this.run;
    if (heading.up !== 0) this.facing = heading.up > 0 ? 'up' : 'down';
    else if (heading.right !== 0) this.facing = heading.right > 0 ? 'right' : 'left';
    this.walkTicks = heading.up === 0 && heading.right === 0 ? 0 : this.walkTicks + 1;
    this.flashTicks = events.includes('stage') ? FLASH_TICKS : Math.max(this.flashTicks - 1, 0);
    this.refusalTicks = events.includes('refused') ? REFUSAL_TICKS : this.refusalTicks - 1;
  }

  draw(lcd: Lcd): void {
    const { field, bottomY, route, ticks, character, hazard, body } = this.run;
    const palette = this.drawField(lcd, character.id);
    // Before the stranger and the ghost, who must not be missed in the dark.
    if (hazard.active === 'dark') {
      const middle = rowOf(body.y, bottomY) - BODY_HEIGHT / 2;
      const radius = Math.round(character.darkVisionRadius * UP_SCALE);
      drawRing(lcd, Math.floor(body.x), middle, radius, 2 * LCD_SIZE, COLOUR.black);
    }
    const stranger = route.stranger(bottomY);
    if (stranger && rowOf(stranger.y, bottomY) > 0) {
      const { id } = route.map.character;
      const figure = characterArt(id).walk.down.frameAt(0);
      this.drawFigure(lcd, inBorrowedColours(figure, id, palette), stranger);
      this.drawBubble(lcd, stranger, '!');
    }
    if (this.rival) drawRival(lcd, this.rival, bottomY);
    this.drawPlayer(lcd, characterArt(character.id).walk[this.facing].frameAt(this.walkTicks));
    drawTrainWarnings(lcd, field.lanes, bottomY, ticks);
  }

  /** The two stand face to face, and the one who speaks has its own colours. */
  drawMeeting(lcd: Lcd, stranger: Body): void {
    const { character, route, body } = this.run;
    const { id } = route.map.character;
    const palette = this.drawField(lcd, id);
    const isOnLeft = body.x <= stranger.x;
    const [own, other] = isOnLeft ? (['right', 'left'] as const) : (['left', 'right'] as const);
    const player = characterArt(character.id).walk[own].frameAt(0);
    const position = { x: stranger.x + (isOnLeft ? -TALKING_PX : TALKING_PX), y: stranger.y };
    this.drawFigure(lcd, characterArt(id).walk[other].frameAt(0), stranger);
    this.drawFigure(lcd, inBorrowedColours(player, character.id, palette), position);
  }

  /** Returns the palette without any hazard's or skill's tint. */
  private drawField(lcd: Lcd, paletteOwner: CharacterId): Palette {
    const { field, bottomY, route, item, ticks } = this.run;
    const palette = playPalette(paletteOwner, route.map.id);
    lcd.setPalette(this.withEffectTint(palette));
    drawLanes(lcd, mapArt(route.map.id), field.lanes, bottomY, field.ticks);
    if (item) {
      const y = rowOf((item.lane + 1) * LANE_PX, bottomY) + THING_INSET_PX;
      lcd.drawSprite(ITEMS[item.kind].frameAt(ticks), item.x, y);
    }
    return palette;
  }

  private withEffectTint(palette: Palette): Palette {
    const { hazard, power } = this.run;
    if (this.flashTicks > 0) return tinted(palette, 0xffffff, 0.7);
    if (power.active === 'freeze') return tinted(palette, ICE_RGB, 0.45);
    if (hazard.active === 'smog') return tinted(palette, SMOG_RGB, 0.45);
    return hazard.active === 'flare' ? tinted(palette, FLARE_RGB, 0.25) : palette;
  }

  private drawPlayer(lcd: Lcd, figure: Sprite): void {
    const { body, bottomY, power, hazard, immuneTicks, ticks, ending } = this.run;
    const [x, feet] = [Math.floor(body.x), rowOf(body.y, bottomY)];
    const [left, top, middle] = [x - BODY_WIDTH / 2, feet - BODY_HEIGHT, feet - BODY_HEIGHT / 2];
    const isEvenBeat = Math.floor(ticks / 2) % 2 === 0;

    if (power.active === 'phase' || power.active === 'heal') {
      const glow = power.active === 'heal' ? COLOUR.gold : COLOUR.white;
      for (const [dx, dy] of [
        [-1, 0],
        [1, 0],
        [0, -1],
        [0, 1],
      ] as const) {
        lcd.drawSilhouette(figure, left + dx, top + dy, glow);
      }
    }
    this.drawFigure(lcd, figure, body);
    if (immuneTicks > 0 && isEvenBeat && !ending)
      lcd.drawSilhouette(figure, left, top, COLOUR.white);

    if (power.active === 'shield') drawRing(lcd, x, middle, 13, power.left, COLOUR.white);
    if (power.active === 'calm') {
      const radius = 12 + Math.round((1 - power.fractionLeft) * 400);
      drawRing(lcd, x, middle, radius, 2, COLOUR.white);
    }
    if (hazard.active === 'quicksand') {
      drawRoundedRect(lcd, left - 3, feet - 5, BODY_WIDTH + 6, 7, COLOUR.black);
      drawRoundedRect(lcd, left - 2, feet - 4, BODY_WIDTH + 4, 5, COLOUR.wood);
      lcd.fillRect(left + (isEvenBeat ? 1 : 8), feet - 2, 7, 1, COLOUR.gold);
    }
    if (hazard.active === 'swarm') this.drawWasps(lcd, x, middle);
    if (this.run.isDizzy) this.drawBubble(lcd, body, '?');
  }

  /** They close in for as long as the character stands still. */
  private drawWasps(lcd: Lcd, x: number, y: number): void {
    const { ticks, stillTicks } = this.run;
    const spread = 2.8 - (2 * stillTicks) / STING_TICKS;
    for (let wasp = 0; wasp < ORBIT.length; wasp += 3) {
      const [dx, dy] = ORBIT[(wasp + Math.floor(ticks / 2)) % ORBIT.length] ?? ORBIT[0];
      lcd.drawSprite(dy > 0 ? WASP : WASP.flipX(), x + dx * spread - 3, y + dy * spread - 2);
    }
  }

  private drawFigure(lcd: Lcd, figure: Sprite, { x, y }: Body): void {
    const [left, feet] = [Math.floor(x) - BODY_WIDTH / 2, rowOf(y, this.run.bottomY)];
    drawRoundedRect(lcd, left + 2, feet - 2, BODY_WIDTH - 4, 3, COLOUR.shadow);
    lcd.drawSprite(figure, left, feet - BODY_HEIGHT);
  }

  private drawBubble(lcd: Lcd, { x, y }: Body, mark: string): void {
    const top = rowOf(y, this.run.bottomY) - BODY_HEIGHT - 14;
    drawRoundedRect(lcd, x - 5, top, 11, 13, COLOUR.black);
    drawRoundedRect(lcd, x - 4, top + 1, 9, 11, COLOUR.white);
    drawText(lcd, mark, x + 1, top + 3, COLOUR.black, { align: 'center' });
  }
}

/** A figure is an even number of pixels wide, so a ring around it is too, unlike a `drawCircle`. */
function drawRing(lcd: Lcd, x: number, y: number, inner: number, px: number, colour: number): void {
  const outer = inner + px;
  drawEllipse(lcd, x - outer, y - outer, 2 * outer, 2 * outer, colour, px);
}
