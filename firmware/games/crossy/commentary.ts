import { TICKS_PER_SECOND } from '../../../hal/constants.js';
import { type Cue, type CuePlayer, firstCue } from '../../kit/sound/cues.js';
import { BELL_CUE, EVENT_CUES, SPEECH_CUE, STEP_CUE } from './cues.js';
import { difficultyAt } from './model/difficulty.js';
import { isTrainDue, type Lane } from './model/lane.js';
import type { GameMap } from './model/roster.js';
import type { Run } from './model/run.js';
import { LANE_PX } from './model/scale.js';
import {
  DIFFICULTY_TEXTS,
  HAZARD_TEXTS,
  ITEM_NOTICES,
  PLACE_NAMES,
  SKILL_NOTICES,
} from './texts.js';
import type { Notice } from './view/hud.js';

const ANNOUNCEMENT_TICKS = 2 * TICKS_PER_SECOND;
const BELL_EVERY_TICKS = 9;
/** A train is heard from this many lanes before its own. */
const EARSHOT_LANES = 2;
// Heights above the bottom edge of the LCD.
const FALLING_BEHIND_PX = 10;
const STRANGER_SEEN_PX = 108;

const urgent = (text: string): Notice => ({ text, isUrgent: true });

/** Tells the player what is going on in a run, by sound and by a line of text. */
export class Commentary {
  private announcement: string | undefined;
  private announcementTicks = 0;
  private quietTicks = 0;
  // As they were a tick ago.
  private isStrangerInView = false;
  private map: GameMap;
  private difficulty: string;

  constructor(
    private readonly run: Run,
    private readonly cues: CuePlayer,
  ) {
    this.map = run.route.map;
    this.difficulty = this.difficultyNow();
  }

  /** The most pressing thing to say. */
  get notice(): Notice | undefined {
    const { hazard, route, body, bottomY, score } = this.run;
    const texts = hazard.name && HAZARD_TEXTS[hazard.name];
    if (route.canTalk(body, bottomY)) return urgent('Press the stick to talk');
    if (texts && !hazard.active) {
      const seconds = Math.ceil(hazard.ticksLeft / TICKS_PER_SECOND);
      return urgent(`${texts.name} in ${seconds}: ${texts.advice}`);
    }
    if (body.y - bottomY < FALLING_BEHIND_PX && this.run.isScrolling) return urgent('Keep up!');
    if (this.announcement && this.announcementTicks > 0) return { text: this.announcement };
    if (texts) return urgent(`${texts.name}: ${texts.effect}`);
    return score === 0 ? { text: 'Bend up to cross' } : undefined;
  }

  /** Call it after each tick of the run. */
  update(): void {
    const { events, route, bottomY } = this.run;
    const stranger = route.stranger(bottomY);
    const isStrangerInView = stranger !== undefined && stranger.y < bottomY + STRANGER_SEEN_PX;
    const hasSeenStranger = isStrangerInView && !this.isStrangerInView;
    this.isStrangerInView = isStrangerInView;
    this.updateAnnouncement();
    if (hasSeenStranger) this.announce('Someone is waiting!');
    const cue = firstCue(EVENT_CUES, (event) => events.includes(event));
    this.updateSound(cue ?? (hasSeenStranger ? SPEECH_CUE : undefined));
  }

  private updateAnnouncement(): void {
    const { events, power, route, lastTaken, isSkillBlocked } = this.run;
    const difficulty = this.difficultyNow();
    this.announcementTicks--;
    if (events.includes('item') && lastTaken) this.announce(ITEM_NOTICES[lastTaken.kind]);
    if (events.includes('ready') && !isSkillBlocked) this.announce('Full power: press S2');
    if (events.includes('skill') && power.active) this.announce(SKILL_NOTICES[power.active]);
    if (difficulty !== this.difficulty) this.announce(`Difficulty: ${difficulty}`);
    if (events.includes('stage')) {
      this.announce(`Stage up! ${route.map === this.map ? '' : PLACE_NAMES[route.map.id]}`.trim());
    }
    if (events.includes('hazard')) this.announcementTicks = 0;
    this.map = route.map;
    this.difficulty = difficulty;
  }

  /** Steps and bells are frequent, so they wait for any other cue to end. */
  private updateSound(cue: Cue | undefined): void {
    const { events, field, ticks, body } = this.run;
    if (cue) {
      this.cues.play(cue);
      this.quietTicks = cue.reduce((sum, step) => sum + step.ticks, 0);
    } else if (--this.quietTicks <= 0) {
      const isHeard = (lane: Lane): boolean =>
        Math.abs(lane.index - body.y / LANE_PX - 0.5) <= EARSHOT_LANES && isTrainDue(lane);
      if (ticks % BELL_EVERY_TICKS === 0 && field.lanes.some(isHeard)) this.cues.play(BELL_CUE);
      else if (events.includes('lane')) this.cues.play(STEP_CUE);
    }
  }

  private announce(announcement: string): void {
    this.announcement = announcement;
    this.announcementTicks = ANNOUNCEMENT_TICKS;
  }

  private difficultyNow(): string {
    return DIFFICULTY_TEXTS[difficultyAt(this.run.rules.difficulty, this.run.score)].value;
  }
}
