// Where the camera looks for one who aims with the pointer. A camera that turned with the aim would
// slide the enemy out from under it.

import type { PointerState } from '../../kit/ui/pointer-state.js';
import { plus, type Vector } from '../../kit/vector.js';
import type { Gaze } from './camera.js';
import type { Enemy } from './enemy.js';
import { SPRITE_PX } from './level.js';
import { type Marker, markersOf } from './markers.js';
import type { PlayerCommand, World } from './world.js';

/** For this long after a shot, the pointer is taken to be on an enemy, and not on what the player wants to see. */
const FIGHT_TICKS = 20;
/** A pointer is on an arrow within this of the arrow's middle. */
const ON_MARKER_PX = 5;

const isWithin = (a: Vector, b: Vector, px: number): boolean =>
  Math.abs(a.x - b.x) <= px && Math.abs(a.y - b.y) <= px;

export class PointerGaze {
  private firedAtTick = -Infinity;
  /** The arrow that the pointer was put on, until its enemy shows. */
  private marker: Marker | undefined;

  constructor(private readonly world: World) {}

  /** In place of the command's own gaze, which turns with the aim. */
  read(pointer: PointerState, { direction, fires, lead, look }: PlayerCommand): Gaze {
    const { ticks } = this.world;
    if (fires) this.firedAtTick = ticks;
    const isFighting = ticks - this.firedAtTick <= FIGHT_TICKS;
    this.marker = direction === 0 ? this.markerToFollow(pointer) : undefined;
    return {
      // Walking away from an idle pointer shows as much of each side.
      lead: isFighting || direction === lead ? lead : 0,
      look: isFighting ? 0 : look,
      isSteady: true,
      peek: this.marker?.direction,
    };
  }

  private markerToFollow({ position, isActive }: PointerState): Marker | undefined {
    if (position === undefined) return undefined;
    const { world } = this;
    const isPointedAt = ({ tip, direction }: Marker): boolean =>
      isWithin(position, plus(tip, direction, -2), ON_MARKER_PX);
    // An arrow that moves under a resting pointer has not been asked for.
    const marker = [
      ...(this.marker ? [this.marker] : []),
      ...(isActive ? markersOf(world) : []),
    ].find(isPointedAt);
    if (marker === undefined) return undefined;
    const endsPeek = (enemy: Enemy): boolean =>
      enemy === marker.enemy
        ? world.isWhollyInView(enemy)
        : isWithin(position, world.camera.toLcd(enemy.body.middle), SPRITE_PX / 2);
    return marker.enemy?.health === 0 || world.roster.awake.some(endsPeek) ? undefined : marker;
  }
}
