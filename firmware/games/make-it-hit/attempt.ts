// The player's control of a round: aiming, stopping time, and sounds.

import { type Cue, LCD_SIZE } from '../../index.js';
import type { PageControls } from '../../kit/ui/pages.js';
import { plus, type Vector } from '../../kit/vector.js';
import { type Aim, AimControl, firstAim, shotOf } from './aim.js';
import { BONUS_CUE, BUMP_CUES, PENALTY_CUE, SHOT_CUE, STOP_TIME_CUE } from './cues.js';
import type { Hit } from './flight.js';
import type { Level, Target } from './level.js';
import { MapView } from './map-view.js';
import { Round } from './round.js';

export const BAR_PX = 10;
const MAP_ROOM = { left: 0, top: BAR_PX, width: LCD_SIZE, height: LCD_SIZE - 2 * BAR_PX };
const MAX_FLASHES = 8;

/** A hit that is still showing. */
export interface Flash extends Hit {
  /** The attempt's tick when it happened. */
  readonly tick: number;
}

export class Attempt {
  readonly round: Round;
  readonly map: MapView;
  aim: Aim;
  /** The aim of the first shot, which the next try at this level starts from. */
  openingAim: Aim;
  /** Whether time stands still. */
  isAiming = true;
  /** Where on the LCD the pointer is, if it was used more recently than the stick. */
  pointer: Vector | undefined;
  flashes: readonly Flash[] = [];
  ticks = 0;
  private readonly aimControl = new AimControl();

  constructor(
    readonly level: Level,
    last?: Attempt,
  ) {
    this.round = new Round(level);
    this.map = new MapView(level, MAP_ROOM);
    this.aim = this.openingAim = last?.level === level ? last.openingAim : firstAim(level);
  }

  /** The shot that would be made now, from the ball to the pointer in map units. */
  get shot(): Vector {
    const { pointer, map, round } = this;
    return pointer
      ? plus(map.toMap(pointer), round.flight.position, -1)
      : shotOf(this.aim, this.level);
  }

  update({ stick, buttons, pointer, cues }: PageControls): void {
    const { round } = this;
    this.ticks++;
    // A deflection that is still held from the last shot does not stop time again.
    const isNewlyDeflected = stick.flickX !== 0 || stick.flickY !== 0;
    if (isNewlyDeflected || pointer.position === undefined) this.pointer = undefined;
    if (pointer.isActive) this.pointer = pointer.position;

    if (round.phase === 'flying' && (buttons.s2.pressed || (isNewlyDeflected && !this.isAiming))) {
      this.isAiming = !this.isAiming;
      cues.play(STOP_TIME_CUE);
    }
    const adjustedAim = this.aimControl.update(this.aim, stick);
    if (this.isAiming) this.aim = adjustedAim;

    const isShot = buttons.stick.pressed || pointer.pressed;
    // The stick fires its own aim, wherever a mouse was left lying.
    if (buttons.stick.pressed) this.pointer = undefined;
    if (isShot) {
      if (round.phase === 'ready') this.openingAim = this.aim;
      this.isAiming = false;
      cues.play(SHOT_CUE);
    }
    if (this.isAiming) return;

    const hits = round.tick(isShot ? this.shot : undefined);
    if (hits.length === 0) return;
    const flashes = hits.map((hit) => ({ ...hit, tick: this.ticks }));
    this.flashes = [...this.flashes, ...flashes].slice(-MAX_FLASHES);
    cues.play(cueOf(hits.find((hit) => hit.target)?.target, round.bumps));
  }
}

function cueOf(target: Target | undefined, bumps: number): Cue {
  if (target) return target.points < 0 ? PENALTY_CUE : BONUS_CUE;
  return BUMP_CUES[(bumps - 1) % BUMP_CUES.length] as Cue;
}
