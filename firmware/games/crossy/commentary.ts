import { TICKS_PER_SECOND } from '../../../hal/constants.js';
import { type Cue, type CuePlayer, firstCue } from '../../kit/sound/cues.js';
import { BELL_CUE, EVENT_CUES, LEAD_CUE, SPEECH_CUE, STEP_CUE } from './cues.js';
import { difficultyAt } from './model/difficulty.js';
import type { Item } from './model/item.js';
import { isTrainDue, type Lane } from './model/lane.js';
import type { Run } from './model/run.js';
import { LANE_PX } from './model/scale.js';
import { activeHazardNotice, alertsOf, isSkillOnS2, type Notice, refusalOf } from './notices.js';
import {
  DIFFICULTY_TEXTS,
  ITEM_NOTICES,
  PLACE_NAMES,
  SKILL_NOTICES,
  SPARE_ITEM_NOTICES,
} from './texts.js';

const MAX_LINES = 2;
const NEWS_TICKS = 2 * TICKS_PER_SECOND;
const BELL_EVERY_TICKS = 9;
/** A train is heard from this many lanes before its own. */
const EARSHOT_LANES = 2;
/** Above the bottom edge of the LCD. */
const STRANGER_SEEN_PX = 108;

/** Something that has happened. It waits for a free line, and its time runs only while it shows. */
interface News extends Notice {
  /** Later news of the same topic takes its place. */
  readonly topic: 'reply' | 'stage' | 'lead' | 'stranger' | 'difficulty' | 'item' | 'ready';
  /** It is dropped once this is false. */
  readonly holds?: () => boolean;
  ticksShown?: number;
}

/** The things whose changes are news. */
function observe(run: Run) {
  const { route, bottomY, rules, score, speed, fullHealth, canUseSkill } = run;
  const stranger = route.stranger(bottomY);
  return {
    map: route.map,
    difficulty: difficultyAt(rules.difficulty, score),
    seesStranger: stranger !== undefined && stranger.y < bottomY + STRANGER_SEEN_PX,
    score,
    speed,
    fullHealth,
    canUseSkill,
  };
}

type Observation = ReturnType<typeof observe>;

/** Tells the player what is going on in a run, by sound and by up to two lines of text. */
export class Commentary {
  /** In the order that it is to show. */
  private news: News[] = [];
  private quietTicks = 0;
  private now: Observation;

  constructor(
    private readonly run: Run,
    private readonly cues: CuePlayer,
    private readonly scoreToBeat = Number.POSITIVE_INFINITY,
  ) {
    this.now = observe(run);
  }

  /** The most pressing first. */
  get notices(): Notice[] {
    const { run, news } = this;
    const hazard = activeHazardNotice(run);
    const notices = [...alertsOf(run), ...(hazard ? [hazard] : []), ...news].slice(0, MAX_LINES);
    return notices.length === 0 && run.score === 0 ? [{ text: 'Bend up to cross' }] : notices;
  }

  /** Call it after each tick of the run. */
  update(): void {
    const [before, now] = [this.now, observe(this.run)];
    const hasSeenStranger = now.seesStranger && !before.seesStranger;
    const hasTakenLead = now.score > this.scoreToBeat && before.score <= this.scoreToBeat;
    this.now = now;
    if (hasTakenLead) this.announce({ topic: 'lead', text: 'You take the lead!' });
    if (hasSeenStranger) {
      const { route, body } = this.run;
      const holds = (): boolean => this.now.seesStranger && !route.canTalk(body, this.run.bottomY);
      this.announce({ topic: 'stranger', text: 'Someone is waiting!', holds });
    }
    this.announceProgress(before);
    this.announcePower(before);
    this.ageNews();
    const cue = firstCue(EVENT_CUES, (event) => this.run.events.includes(event));
    this.updateSound(hasTakenLead ? LEAD_CUE : (cue ?? (hasSeenStranger ? SPEECH_CUE : undefined)));
  }

  private announceProgress(before: Observation): void {
    const { events, lastTaken } = this.run;
    const { map, difficulty } = this.now;
    if (events.includes('stage')) {
      const text = map === before.map ? 'Stage up!' : `Stage up! ${PLACE_NAMES[map.id]}`;
      this.announce({ topic: 'stage', text });
    }
    if (difficulty !== before.difficulty) {
      const text = `Difficulty: ${DIFFICULTY_TEXTS[difficulty].value}`;
      this.announce({ topic: 'difficulty', text });
    }
    const text = events.includes('item') && lastTaken && this.itemText(lastTaken, before);
    if (text) this.announce({ topic: 'item', text });
  }

  private itemText({ kind }: Item, before: Observation): string | undefined {
    const { speed, fullHealth, canUseSkill } = this.now;
    // The call for S2 says it better.
    if (kind === 'power' && canUseSkill && !before.canUseSkill) return undefined;
    if (kind === 'speed' && speed === before.speed) return SPARE_ITEM_NOTICES.speed;
    const isSpareHeart = fullHealth === before.fullHealth && !this.run.events.includes('hurt');
    return kind === 'health' && isSpareHeart ? SPARE_ITEM_NOTICES.health : ITEM_NOTICES[kind];
  }

  private announcePower(before: Observation): void {
    const { run } = this;
    const skill = run.power.active;
    if (run.canUseSkill && !before.canUseSkill) {
      const holds = (): boolean => isSkillOnS2(run);
      this.announce({ topic: 'ready', text: 'Full power: press S2', button: 's2', holds });
    }
    if (run.events.includes('skill') && skill) {
      const holds = (): boolean => run.power.active === skill;
      this.announce({ topic: 'reply', text: SKILL_NOTICES[skill], holds });
    }
    if (run.events.includes('refused')) {
      const text = refusalOf(run);
      const holds = (): boolean => !run.canUseSkill && refusalOf(run) === text;
      this.announce({ topic: 'reply', text, holds });
    }
  }

  /** The reply to a press goes first, or the press would seem to have been missed. */
  private announce(news: News): void {
    const others = this.news.filter(({ topic }) => topic !== news.topic);
    this.news = news.topic === 'reply' ? [news, ...others] : [...others, news];
  }

  private ageNews(): void {
    if (this.news.length === 0) return;
    this.news = this.news.filter(
      ({ ticksShown, holds }) => ticksShown !== NEWS_TICKS && (holds?.() ?? true),
    );
    const { notices } = this;
    for (const news of this.news) {
      if (notices.includes(news)) news.ticksShown = (news.ticksShown ?? 0) + 1;
    }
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
}
