// Turns the stick, the buttons and the pointer into a command for each tick, and keeps the reticle.

import { LCD_SIZE } from '../../index.js';
import { dot, headingOf, lengthOf, plus, toward, type Vector } from '../../kit/vector.js';
import type { Context } from './context.js';
import type { Enemy } from './enemy.js';
import { PointerGaze } from './pointer-gaze.js';
import type { PlayerCommand, World } from './world.js';

const SWING_DEGREES = 9;
/** Left alone for this long, the reticle drifts back to level. */
const REST_TICKS = 20;
const DRIFT_DEGREES = 4.5;
/** The reticle locks on to an enemy within 35° of where it points, and holds the lock to 50°. */
const LOCK_ON_COSINE = headingOf(35).x;
const KEEP_LOCK_COSINE = headingOf(50).x;
/** A pointer this near the top or the bottom of the LCD looks that way. */
const EDGE_PX = 12;
const RETICLE_UNITS = 72;
/** Between shots, while the trigger is held. Each new press fires at once. */
const REPEAT_TICKS = 7;

export class Controls {
  /** Degrees below level, from -90 to 90. */
  private pitchDegrees = 0;
  private restedTicks = 0;
  private repeatTicks = 0;
  /** On the LCD, if it was used more recently than the stick's aim. */
  private pointer: Vector | undefined;
  private locked: Enemy | undefined;
  /** By rules 1 there is none: the camera turns with the pointer, and the stick's press takes the aim. */
  private readonly gaze: PointerGaze | undefined;
  /** It outlasts a finger that is lifted, or a mouse that slips off the LCD. */
  private isSteady = false;

  constructor(
    private readonly world: World,
    rules: number,
  ) {
    this.gaze = rules === 1 ? undefined : new PointerGaze(world);
  }

  /** Where the reticle is in the world. */
  get reticle(): Vector {
    const { player, camera } = this.world;
    if (this.pointer) return camera.toWorld(this.pointer);
    return this.locked?.health
      ? this.locked.body.middle
      : plus(player.body.middle, player.aim, RETICLE_UNITS);
  }

  read(context: Context): PlayerCommand {
    const { stick, buttons, pointer } = context;
    const { gaze } = this;
    if (stick.y !== 0 || pointer.position === undefined || (buttons.stick.pressed && !gaze))
      this.pointer = undefined;
    // It may have moved during a pause.
    if (pointer.isActive || (gaze && this.pointer)) this.pointer = pointer.position;
    const usesStick = stick.x !== 0 || stick.y !== 0 || buttons.stick.pressed;
    this.isSteady = this.pointer !== undefined || (this.isSteady && !usesStick);

    const command = this.commandFrom(context);
    if (!gaze || !this.isSteady) return command;
    return {
      ...command,
      ...gaze.read(pointer, command),
      ...(this.pointer && { target: this.reticle }),
    };
  }

  private commandFrom({ stick, buttons, pointer }: Context): PlayerCommand {
    const { player, camera } = this.world;
    const isHeld = buttons.stick.held || pointer.held;
    const fires = buttons.stick.pressed || pointer.pressed || (isHeld && --this.repeatTicks <= 0);
    if (fires) this.repeatTicks = REPEAT_TICKS;
    const direction = stick.x;
    const jumps = buttons.s2.pressed;

    if (this.pointer) {
      this.locked = undefined;
      const aim = toward(player.body.middle, camera.toWorld(this.pointer), player.aim);
      // A lead moves the player away from the pointer, so this cannot flip back and forth.
      const lead = aim.x < 0 ? -1 : 1;
      const { y } = this.pointer;
      const look = y < EDGE_PX ? -1 : y >= LCD_SIZE - EDGE_PX ? 1 : 0;
      return { direction, jumps, fires, facing: stick.x || lead, lead, aim, look };
    }
    // While the trigger is held the facing is too, so that one can back away firing.
    const facing =
      buttons.stick.held && !buttons.stick.pressed ? player.facing : stick.x || player.facing;
    this.swing(stick.y, isHeld);
    const { x, y } = headingOf(this.pitchDegrees);
    return {
      direction,
      jumps,
      fires,
      facing,
      lead: facing,
      aim: this.assist({ x: x * facing, y }),
      look: this.pitchDegrees / 90,
    };
  }

  private swing(direction: number, isFiring: boolean): void {
    this.restedTicks = direction !== 0 || isFiring || this.locked ? 0 : this.restedTicks + 1;
    const drift = this.restedTicks > REST_TICKS ? -Math.sign(this.pitchDegrees) * DRIFT_DEGREES : 0;
    this.pitchDegrees = Math.min(
      Math.max(this.pitchDegrees + direction * SWING_DEGREES + drift, -90),
      90,
    );
  }

  /** Aim assist: turns a heading to the nearest visible enemy within the lock-on cone. */
  private assist(heading: Vector): Vector {
    const { player, roster, camera, map } = this.world;
    const from = player.body.middle;
    let best: { enemy: Enemy; aim: Vector; units: number } | undefined;
    for (const enemy of roster.awake) {
      const to = enemy.body.middle;
      if (!camera.shows(to)) continue;
      const [aim, units] = [toward(from, to, heading), lengthOf(plus(to, from, -1))];
      const isInCone =
        dot(aim, heading) >= (enemy === this.locked ? KEEP_LOCK_COSINE : LOCK_ON_COSINE);
      if (isInCone && units < (best?.units ?? Infinity) && map.isClearBetween(from, to))
        best = { enemy, aim, units };
    }
    this.locked = best?.enemy;
    return best?.aim ?? heading;
  }
}
