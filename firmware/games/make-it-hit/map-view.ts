// A level's map, scaled to fit a part of the LCD.

import type { Lcd } from '../../index.js';
import type { Vector } from '../../kit/vector.js';
import { COLOUR } from './art.js';
import type { Corners, Level, Shape, Target } from './level.js';
import { RoundedBox } from './rounded-box.js';
import {
  ballShader,
  insideOf,
  objectShader,
  type Shader,
  SPENT_SHADER,
  targetShader,
  tonesOf,
} from './shaders.js';
import type { Solid } from './solid.js';
import type { Theme } from './themes.js';
import { Triangle } from './triangle.js';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

// However large the map, nothing is drawn thinner than these.
const MIN_OBJECT_PX = 1;
const MIN_MASS_PX = 2;
const MIN_TARGET_PX = 3;
const MIN_BALL_PX = 3;
/** The least that a slanting line needs to have no gaps. */
const MIN_SLANT_PX = 1.05;

const HALO_PX = 6;
const TICKS_PER_HALO_PX = 2;
const SLANT = Math.sqrt(0.5);
const COMPASS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].map((y) => (x * y ? { x: x * SLANT, y: y * SLANT } : { x, y })))
  .filter(({ x, y }) => x !== 0 || y !== 0);

export class MapView {
  /** Where the whole map is, border included. */
  readonly box: Box;
  private readonly pxPerUnit: number;
  private readonly origin: Vector;

  constructor(
    private readonly level: Level,
    room: Box,
  ) {
    this.pxPerUnit = Math.min(room.width / level.width, room.height / level.height);
    // A sliver of a map still gets room for the ball between two walls.
    const [width, height] = [level.width, level.height].map((units) =>
      Math.max(Math.round(units * this.pxPerUnit), MIN_BALL_PX + 2),
    ) as [number, number];
    const left = room.left + Math.floor((room.width - width) / 2);
    const top = room.top + Math.floor((room.height - height) / 2);
    this.box = { left, top, width, height };
    this.origin = {
      x: left + (width - level.width * this.pxPerUnit) / 2,
      y: top + (height - level.height * this.pxPerUnit) / 2,
    };
  }

  toLcd({ x, y }: Vector): Vector {
    return { x: this.origin.x + x * this.pxPerUnit, y: this.origin.y + y * this.pxPerUnit };
  }

  /** The middle of an LCD pixel, in map units. */
  toMap({ x, y }: Vector): Vector {
    const { origin, pxPerUnit } = this;
    return { x: (x + 0.5 - origin.x) / pxPerUnit, y: (y + 0.5 - origin.y) / pxPerUnit };
  }

  /** Paints everything that does not move: the field, the objects and the targets. */
  paint(lcd: Lcd, theme: Theme, hitTargets: readonly Target[] = []): void {
    this.paintField(lcd, theme);
    this.paintObjects(lcd, theme);
    const spent = hitTargets.filter(({ final }) => !final);
    for (const target of spent) this.paintShape(lcd, target.shape, MIN_TARGET_PX, SPENT_SHADER);
    for (const target of this.level.targets) {
      if (spent.includes(target)) continue;
      this.paintShape(lcd, target.shape, MIN_TARGET_PX, targetShader(target));
    }
  }

  drawBall(lcd: Lcd, { x, y }: Vector): void {
    const { radius, mass } = this.level.ball;
    const shape = { kind: 'circle', x, y, radius, mass, colliding: true } as const;
    this.paintShape(lcd, shape, MIN_BALL_PX, ballShader(mass));
  }

  /** Specks that fall into each attracting shape, and fly out of each repelling one. */
  drawHalos(lcd: Lcd, ticks: number): void {
    const phase = Math.floor(ticks / TICKS_PER_HALO_PX) % HALO_PX;
    for (const shape of this.level.objects) {
      const pull = this.pullOf(shape);
      if (pull === 0 || !this.contains(this.toLcd(shape))) continue;
      const { centre, halfExtent } = this.solidOf(shape, MIN_MASS_PX);
      const outPx = 1 + (pull > 0 ? HALO_PX - 1 - phase : phase);
      const { light } = tonesOf(pull);
      for (const { x, y } of COMPASS) {
        const speck = {
          x: centre.x + x * (halfExtent.x + outPx),
          y: centre.y + y * (halfExtent.y + outPx),
        };
        if (this.contains(speck)) lcd.drawPixel(speck.x, speck.y, light);
      }
    }
  }

  private contains({ x, y }: Vector): boolean {
    const { left, top, width, height } = this.box;
    return x >= left && x < left + width && y >= top && y < top + height;
  }

  private pullOf({ mass }: Shape): number {
    return mass * this.level.ball.mass;
  }

  private paintField(lcd: Lcd, theme: Theme): void {
    const { left, top, width, height } = this.box;
    const wall = Math.max(Math.round(this.level.border * this.pxPerUnit), 1);
    const fillInset = (px: number, colour: number): void =>
      lcd.fillRect(left + px, top + px, width - 2 * px, height - 2 * px, colour);
    fillInset(0, COLOUR.slate);
    fillInset(wall - 1, COLOUR.steel);
    fillInset(wall, COLOUR.field);
    const [middleX, middleY] = [width >> 1, height >> 1];
    for (let y = wall; y < height - wall; y++) {
      for (let x = wall; x < width - wall; x++) {
        if (theme.isMarked(x - middleX, y - middleY, middleX - wall, middleY - wall))
          lcd.drawPixel(left + x, top + y, COLOUR.grid);
      }
    }
  }

  /** Like walls that follow one another in the file are drawn as one, where they overlap. */
  private paintObjects(lcd: Lcd, theme: Theme): void {
    const { objects } = this.level;
    let runStart = 0;
    for (const [at, shape] of objects.entries()) {
      const shader = objectShader(shape, this.pullOf(shape), theme);
      this.paintShape(lcd, shape, shape.mass === 0 ? MIN_OBJECT_PX : MIN_MASS_PX, shader);
      if (areLikeWalls(shape, objects[at + 1])) continue;
      for (const earlier of objects.slice(runStart, at)) {
        this.paintShape(lcd, earlier, MIN_OBJECT_PX, insideOf(shader));
      }
      runStart = at + 1;
    }
  }

  private paintShape(lcd: Lcd, shape: Shape, minPx: number, shader: Shader): void {
    paintSolid(lcd, this.solidOf(shape, minPx), shader, this.box);
  }

  /** In pixels. Circles and upright rectangles sit on whole ones, so that equal shapes look equal. */
  private solidOf(shape: Shape, minPx: number): Solid {
    const { x, y } = this.toLcd(shape);
    const wholePx = (units: number): number => Math.max(Math.round(units * this.pxPerUnit), minPx);
    const snap = (middle: number, px: number): number => Math.round(middle - px / 2) + px / 2;
    if (shape.kind === 'triangle') return this.triangleOf(shape.corners, minPx);
    if (shape.kind === 'circle') {
      const px = wholePx(2 * shape.radius);
      // Slightly undersized, which rounds the corners of the smallest circles.
      return new RoundedBox({ x: snap(x, px), y: snap(y, px) }, 0, 0, px / 2 - 0.1);
    }
    if (shape.angle % 90 === 0) {
      const sides = [wholePx(shape.width), wholePx(shape.height)];
      const [width, height] = (shape.angle % 180 === 0 ? sides : sides.reverse()) as [
        number,
        number,
      ];
      return new RoundedBox({ x: snap(x, width), y: snap(y, height) }, width / 2, height / 2);
    }
    const halfPx = (units: number): number =>
      Math.max(units * this.pxPerUnit, minPx, MIN_SLANT_PX) / 2;
    // So small a shape could lie between pixels.
    const isSpeck = Math.max(shape.width, shape.height) * this.pxPerUnit < 2;
    const centre = isSpeck ? { x: snap(x, 1), y: snap(y, 1) } : { x, y };
    return new RoundedBox(centre, halfPx(shape.width), halfPx(shape.height), 0, shape.angle);
  }

  /** A sliver or a speck is given a rim, so that it covers pixels all the way to its tips. */
  private triangleOf([a, b, c]: Corners, minPx: number): Solid {
    const corners = [this.toLcd(a), this.toLcd(b), this.toLcd(c)] as const;
    const exact = new Triangle(corners);
    return exact.deepest > 2
      ? exact
      : new Triangle(corners, Math.max(minPx / 2 + 0.1 - exact.deepest, SLANT));
  }
}

function areLikeWalls(a: Shape, b: Shape | undefined): boolean {
  const isWall = ({ colliding, mass }: Shape): boolean => colliding && mass === 0;
  return b !== undefined && isWall(a) && isWall(b) && a.reflection === b.reflection;
}

/** Colours each pixel of `clip` whose middle is in a solid that is measured in pixels. */
export function paintSolid(lcd: Lcd, solid: Solid, shader: Shader, clip: Box): void {
  const { centre, halfExtent, deepest } = solid;
  const left = Math.max(Math.floor(centre.x - halfExtent.x), clip.left);
  const right = Math.min(centre.x + halfExtent.x, clip.left + clip.width);
  const bottom = Math.min(centre.y + halfExtent.y, clip.top + clip.height);
  for (let y = Math.max(Math.floor(centre.y - halfExtent.y), clip.top); y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const depth = solid.depthAt(x + 0.5, y + 0.5);
      const colour = depth >= 0 ? shader(depth, deepest, x, y) : undefined;
      if (colour !== undefined) lcd.drawPixel(x, y, colour);
    }
  }
}
