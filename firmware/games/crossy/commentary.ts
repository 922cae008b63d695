import type { CuePlayer } from '../../index.js';
import { BELL_CUE, EVENT_CUES, STEP_CUE } from './cues.js';
import { difficultyAt } from './model/difficulty.js';
import { isTrainDue, type Lane } from './model/lane.js';
import type { Item, Run } from './model/run.js';
import { LANE_PX, TICKS_PER_SECOND } from './model/scale.js';
import type { Notice } from './view/hud.js';
import {
  DIFFICULTY_WORDS,
  HAZARD_WORDS,
  ITEM_NOTICES,
  PLACE_NAMES,
  SKILL_NOTICES,
} from './words.js';

const NEWS_TICKS = 2 * TICKS_PER_SECOND;
const BELL_EVERY_TICKS = 9;
/** A train is heard from this many lanes before its own. */
const EARSHOT_LANES = 2;

/** Tells the player what is going on in a run, by sound and by a line of text. */
export class Commentary {
  private news: string | undefined;
  private newsTicks = 0;
  private quietTicks = 0;
  private item: Item | undefined;
  private difficulty: string;

  constructor(
    private readonly run: Run,
    private readonly cues: CuePlayer,
  ) {
    this.difficulty = this.difficultyNow();
  }

  /** The most pressing thing to say. */
  get notice(): Notice | undefined {
    const { hazard, route, body, bottomY, score } = this.run;
    if (route.canTalk(body, bottomY)) return { text: 'Press the stick to talk', isUrgent: true };
    if (this.news && this.newsTicks > 0) return { text: this.news };
    if (hazard.name) {
      const { name, effect } = HAZARD_WORDS[hazard.name];
      const seconds = Math.ceil(hazard.ticksLeft / TICKS_PER_SECOND);
      return {
        text: hazard.active ? `${name}: ${effect}` : `${name} in ${seconds}`,
        isUrgent: true,
      };
    }
    return score === 0 ? { text: 'Bend up to cross' } : undefined;
  }

  /** Call it after each tick of the run. */
  update(): void {
    this.updateNews();
    this.updateSound();
  }

  private updateNews(): void {
    const { events, power, route, item } = this.run;
    const difficulty = this.difficultyNow();
    this.newsTicks--;
    if (events.includes('item') && this.item) this.announce(ITEM_NOTICES[this.item.kind]);
    if (events.includes('ready')) this.announce('Full power: press S2');
    if (events.includes('skill') && power.active) this.announce(SKILL_NOTICES[power.active]);
    if (difficulty !== this.difficulty) this.announce(`Difficulty: ${difficulty}`);
    if (events.includes('stage')) this.announce(`Stage up! ${PLACE_NAMES[route.map.id]}`);
    if (events.includes('warning') || events.includes('hazard')) this.newsTicks = 0;
    this.item = item;
    this.difficulty = difficulty;
  }

  /** Steps and bells are frequent, so they wait for any other cue to end. */
  private updateSound(): void {
    const { events, field, ticks, body } = this.run;
    const [, cue] = EVENT_CUES.find(([event]) => events.includes(event)) ?? [];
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

  private announce(news: string): void {
    this.news = news;
    this.newsTicks = NEWS_TICKS;
  }

  private difficultyNow(): string {
    return DIFFICULTY_WORDS[difficultyAt(this.run.rules.difficulty, this.run.score)].value;
  }
}
