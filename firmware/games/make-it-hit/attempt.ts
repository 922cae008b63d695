// The player's control of a round: aiming, stopping time, and sounds.

import { type Cue, LCD_SIZE } from '../../index.js';
import type { PageControls } from '../../kit/ui/pages.js';
import { plus, type Vector } from '../../kit/vector.js';
import { type Aim, AimControl, firstAim, shotOf } from './aim.js';
import {
  BONUS_CUE,
  BUMP_CUES,
  BUMPER_CUE,
  PENALTY_CUE,
  SHOT_CUE,
  STOP_TIME_CUE,
  THUD_CUE,
} from './cues.js';
import type { Hit } from './flight.js';
import type { Level } from './level.js';
import { MapView } from './map-view.js';
import { EXTRA_SHOT_POINTS, Round } from './round.js';

export const BAR_PX = 10;
const MAP_ROOM = { left: 0, top: BAR_PX, width: LCD_SIZE, height: LCD_SIZE - 2 * BAR_PX };
const MAX_FLASHES = 8;

/** A hit, or a shot that cost points, that is still showing. */
export interface Flash extends Hit {
  readonly points: number;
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
  /** Where on the LCD the pointer is, while the aim is its and not the stick's. */
  pointer: Vector | undefined;
  flashes: readonly Flash[] = [];
  ticks = 0;
  /** Of the pointer, on the tick before. */
  private lastPosition: Vector | undefined;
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

  /** A try that a click has started is aimed by the pointer, and any other by the stick. */
  start({ pointer }: PageControls): void {
    this.lastPosition = pointer.position;
    if (pointer.pressed) this.pointer = pointer.position;
  }

  update(controls: PageControls): void {
    const { stick, buttons, cues, rules } = controls;
    const { round } = this;
    this.ticks++;
    // A deflection that is still held from the last shot does not stop time again.
    const isNewlyDeflected = stick.flickX !== 0 || stick.flickY !== 0;
    const isShot =
      rules > 1
        ? this.readTrigger(controls, isNewlyDeflected)
        : this.readOwnTrigger(controls, isNewlyDeflected);

    if (round.phase === 'flying' && (buttons.s2.pressed || (isNewlyDeflected && !this.isAiming))) {
      this.isAiming = !this.isAiming;
      cues.play(STOP_TIME_CUE);
    }
    const adjustedAim = this.aimControl.update(this.aim, stick);
    if (this.isAiming) this.aim = adjustedAim;

    if (isShot) {
      if (round.phase === 'ready') this.openingAim = this.aim;
      this.isAiming = false;
      cues.play(SHOT_CUE);
    }
    if (this.isAiming) return;

    const from = round.flight.position;
    const hits = round.tick(isShot ? this.shot : undefined);
    if (isShot && round.extraShots > 0) this.flash({ at: from }, EXTRA_SHOT_POINTS);
    for (const hit of hits) this.flash(hit, hit.target?.points ?? 0);
    const loudest = hits.find((hit) => hit.target) ?? hits[0];
    if (loudest) cues.play(cueOf(loudest, round.bumps));
  }

  /**
   * Gives the aim to the control that moved last, and returns whether a shot is fired. Either
   * button fires the aim that shows, so pressing one does not take the aim.
   */
  private readTrigger({ buttons, pointer }: PageControls, isNewlyDeflected: boolean): boolean {
    const { position } = pointer;
    const hasMoved = position !== this.lastPosition;
    this.lastPosition = position;
    if (buttons.stick.pressed) return true;
    // Down there it points at the stick's hints, which stay so that they can be clicked.
    if (!this.pointer && position && position.y >= LCD_SIZE - BAR_PX) return false;
    if (this.pointer || (hasMoved && pointer.isActive)) this.pointer = position;
    if (isNewlyDeflected && !pointer.isActive) this.pointer = undefined;
    return pointer.pressed;
  }

  /** By rules 1 each button fires the aim of its own control, whichever shows. */
  private readOwnTrigger({ buttons, pointer }: PageControls, isNewlyDeflected: boolean): boolean {
    if (isNewlyDeflected || !pointer.position) this.pointer = undefined;
    if (pointer.isActive) this.pointer = pointer.position;
    if (buttons.stick.pressed) this.pointer = undefined;
    return buttons.stick.pressed || pointer.pressed;
  }

  private flash(hit: Hit, points: number): void {
    this.flashes = [...this.flashes, { ...hit, points, tick: this.ticks }].slice(-MAX_FLASHES);
  }
}

function cueOf({ target, reflection = 1 }: Hit, bumps: number): Cue {
  if (target) return target.points < 0 ? PENALTY_CUE : BONUS_CUE;
  if (reflection !== 1) return reflection > 1 ? BUMPER_CUE : THUD_CUE;
  return BUMP_CUES[(bumps - 1) % BUMP_CUES.length] as Cue;
}
