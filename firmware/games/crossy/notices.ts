// The lines of text in a run that follow from how things stand, rather than from what just happened.

import { TICKS_PER_SECOND } from '../../../hal/constants.js';
import type { ButtonName } from '../../../hal/hal.js';
import type { HazardName } from './model/hazard.js';
import { MAPS } from './model/roster.js';
import type { Run } from './model/run.js';
import { HAZARD_EXCEPTIONS, HAZARD_TEXTS, type HazardTexts } from './texts.js';

/** Above the bottom edge of the LCD. */
const FALLING_BEHIND_PX = 10;
const USUAL_DARK_VISION = MAPS[0].character.darkVisionRadius;

export interface Notice {
  readonly text: string;
  readonly isUrgent?: boolean;
  /** The button that it names, which a click on it presses. */
  readonly button?: ButtonName | undefined;
}

/** Those that cannot wait, the most pressing first. */
export function alertsOf(run: Run): Notice[] {
  const { hazard, route, body, bottomY, power } = run;
  const alerts: Notice[] = [];
  if (route.canTalk(body, bottomY)) {
    alerts.push({ text: 'Press the stick to talk', isUrgent: true, button: 'stick' });
  }
  if (hazard.name && !hazard.active) {
    const { name, advice } = hazardTexts(hazard.name, run);
    const seconds = Math.ceil(hazard.ticksLeft / TICKS_PER_SECOND);
    alerts.push({ text: `${name} in ${seconds}: ${advice}`, isUrgent: true });
  }
  const isOutrun = run.isScrolling && power.active !== 'freeze' && hazard.active !== 'quicksand';
  if (isOutrun && body.y - bottomY < FALLING_BEHIND_PX) {
    alerts.push({ text: 'Keep up!', isUrgent: true });
  }
  return alerts;
}

export function activeHazardNotice(run: Run): Notice | undefined {
  if (run.hazard.active === undefined) return undefined;
  const { name, effect } = hazardTexts(run.hazard.active, run);
  const button = effect === HAZARD_EXCEPTIONS.flareCanEnd.effect ? 's2' : undefined;
  return { text: `${name}: ${effect}`, isUrgent: true, button };
}

/** Whether S2 would fire the skill. Beside a stranger it talks. */
export function isSkillOnS2({ canUseSkill, route, body, bottomY }: Run): boolean {
  return canUseSkill && !route.canTalk(body, bottomY);
}

/** Why S2 did nothing. */
export function refusalOf({ isSkillBlocked, power }: Run): string {
  if (isSkillBlocked) return 'The flare blocks your skill';
  return power.active ? 'Your skill is still on' : 'Power bar is not full yet';
}

function hazardTexts(name: HazardName, run: Run): HazardTexts {
  return { ...HAZARD_TEXTS[name], ...exceptionTo(name, run) };
}

function exceptionTo(name: HazardName, run: Run): Partial<HazardTexts> {
  const { character, power } = run;
  const { flareProof, flareCanEnd, seesInDark, healed, guarded } = HAZARD_EXCEPTIONS;
  if (name === 'flare' && character.isFlareProof) {
    return isSkillOnS2(run) ? { ...flareProof, ...flareCanEnd } : flareProof;
  }
  if (name === 'dark' && character.darkVisionRadius > USUAL_DARK_VISION) return seesInDark;
  if (name === 'smog' && power.active === 'heal') return healed;
  if (name === 'smog' && (power.active === 'shield' || power.active === 'phase')) return guarded;
  return {};
}
