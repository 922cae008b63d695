// The physics of the player and the enemies. Speeds are in units a second.

import { TICK_MS } from '../../index.js';
import { approach } from '../../kit/numbers.js';
import type { Vector } from '../../kit/vector.js';
import { TILE, UNITS_PER_PX } from './level.js';
import { boxAt, type Terrain, tileAt } from './terrain.js';

export const STEPS_PER_TICK = 3;
export const STEP_SECONDS = TICK_MS / 1000 / STEPS_PER_TICK;
export const TOP_SPEED = 100;
const GRAVITY = 300;
const JUMP_SPEED = 300;
/** Twice the original's, whose first pixel on this LCD would take a fifth of a second. */
const ACCELERATION = 200;
const BRAKING = 300;
const TOP_FALL_SPEED = 600;
/** A head that clips a corner by this little slips past it. */
const SLIP_UNITS = 10;

const nearestGridLine = (units: number): number => Math.round(units / TILE) * TILE;

/** A box of one tile, at its top left. */
export class Body {
  vx = 0;
  vy = 0;
  isGrounded: boolean;

  /** A body that is placed inside a solid tile starts on top of it. */
  constructor(
    private readonly map: Terrain,
    public x: number,
    public y: number,
  ) {
    while (!this.fitsAt(x, this.y)) this.y = (Math.ceil(this.y / TILE) - 1) * TILE;
    this.isGrounded = this.y % TILE === 0 && !this.fitsAt(x, this.y + 1);
  }

  get middle(): Vector {
    return { x: this.x + TILE / 2, y: this.y + TILE / 2 };
  }

  get hasFallenOut(): boolean {
    return this.y >= this.map.height * UNITS_PER_PX;
  }

  jump(): void {
    this.vy = -JUMP_SPEED;
    this.isGrounded = false;
  }

  /** Runs one tick, speeding up or slowing down toward `wantedVx`. */
  tick(wantedVx: number): void {
    for (let step = 0; step < STEPS_PER_TICK; step++) {
      const change = wantedVx - this.vx;
      const most = (change * this.vx < 0 ? BRAKING : ACCELERATION) * STEP_SECONDS;
      this.vx = approach(this.vx, wantedVx, most);
      if (this.vx !== 0) this.moveAcross();
      const lastY = this.y;
      this.moveDown();
      this.enterOpening(lastY, Math.sign(wantedVx));
    }
  }

  /** Where a jump from here at this speed would come down, if anywhere. */
  landingOfJump(wantedVx: number): Vector | undefined {
    const trial = new Body(this.map, this.x, this.y);
    trial.vx = this.vx;
    trial.jump();
    // Further down than a jump can come back from counts as nowhere.
    while (!trial.isGrounded && trial.y < this.y + 4 * TILE) trial.tick(wantedVx);
    return trial.isGrounded ? trial : undefined;
  }

  private moveAcross(): void {
    const box = boxAt(this.x, this.y);
    const { left, right } = this.map.move(box, (this.vx * STEP_SECONDS) / UNITS_PER_PX, 0);
    if (left || right) this.vx = 0;
    const x = box.x * UNITS_PER_PX;
    const line = nearestGridLine(x);
    // A hole of one tile fits exactly, so it would otherwise be stepped over.
    const isOverHole =
      this.isGrounded && (line - this.x) * (line - x) < 0 && this.fitsAt(line, this.y + 1);
    this.x = isOverHole ? line : x;
  }

  private moveDown(): void {
    const vy = Math.min(this.vy + GRAVITY * STEP_SECONDS, TOP_FALL_SPEED);
    const dy = ((this.vy + vy) / 2) * STEP_SECONDS;
    const y = this.y + dy;
    const slipX = nearestGridLine(this.x);
    const isNearCorner = y < this.y && Math.abs(slipX - this.x) <= SLIP_UNITS;
    if (isNearCorner && !this.fitsAt(this.x, y) && this.fitsAt(slipX, y)) this.x = slipX;
    const box = boxAt(this.x, this.y);
    const { up, down } = this.map.move(box, 0, dy / UNITS_PER_PX);
    this.isGrounded = down;
    this.y = box.y * UNITS_PER_PX;
    this.vy = up || down ? 0 : vy;
  }

  private fitsAt(x: number, y: number): boolean {
    return !this.map.blocks(boxAt(x, y));
  }

  /**
   * An opening of one tile in a wall also fits exactly. A body that pushes at the wall as it passes
   * one is snapped into it.
   */
  private enterOpening(lastY: number, direction: number): void {
    const line = nearestGridLine(this.y);
    if (direction === 0 || this.x % TILE !== 0 || (line - lastY) * (line - this.y) >= 0) return;
    const [column, row] = [tileAt(this.x) + direction, tileAt(line)];
    const { map } = this;
    if (map.isSolid(column, row) || !map.isSolid(column, row - 1) || !map.isSolid(column, row + 1))
      return;
    this.x += direction;
    this.y = line;
    this.vy = 0;
  }
}
