import { TICKS_PER_SECOND } from '../../../../hal/constants.js';
import { UP_SCALE } from './scale.js';

export type SkillName = 'heal' | 'shield' | 'phase' | 'freeze' | 'calm' | 'dizzy';

export const FULL_POWER = 100;
const ADVANCE_PX_PER_POWER = 10 * UP_SCALE;
const SKILL_TICKS = 5 * TICKS_PER_SECOND;
const SHIELD_HITS = 2;

/** The power bar, and the skill that it was spent on. */
export class PowerBar {
  active: SkillName | undefined;
  /** How many more hits a shield takes, or else how many more ticks the skill lasts. */
  left = 0;
  private advancePx = 0;

  /** From 0 to 100. */
  get percent(): number {
    return Math.min(Math.floor(this.advancePx / ADVANCE_PX_PER_POWER), FULL_POWER);
  }

  get isReady(): boolean {
    return this.percent === FULL_POWER && this.active === undefined;
  }

  /** How much of the running skill is still to come, from 0 to 1. */
  get fractionLeft(): number {
    return this.left / (this.active === 'shield' ? SHIELD_HITS : SKILL_TICKS);
  }

  advance(px: number): void {
    if (this.active === undefined) this.advancePx += px;
  }

  fill(): void {
    this.advancePx = FULL_POWER * ADVANCE_PX_PER_POWER;
  }

  spendOn(skill: SkillName): void {
    this.advancePx = 0;
    this.active = skill;
    this.left = skill === 'shield' ? SHIELD_HITS : SKILL_TICKS;
  }

  /** Uses up one hit of a shield, or one tick of any other skill. */
  consume(): void {
    if (--this.left === 0) this.end();
  }

  end(): void {
    this.active = undefined;
    this.left = 0;
  }
}
