import { LCD_SIZE, TICKS_PER_SECOND } from '../../../../hal/constants.js';
import { pick, Random } from '../../../kit/random.js';
import {
  type Body,
  followedY,
  type Heading,
  howLost,
  rideLog,
  tierTouching,
  touches,
  walk,
} from './body.js';
import { type Difficulty, difficultyAt } from './difficulty.js';
import { Field } from './field.js';
import { HazardCycle } from './hazard.js';
import { ITEM_LIFE_LANES, type Item, rollItem } from './item.js';
import type { Lane } from './lane.js';
import { LaneMaker, START_LANE } from './lane-maker.js';
import type { Character } from './roster.js';
import { type Course, Route } from './route.js';
import { LANE_PX, pxPerTick, UP_SCALE } from './scale.js';
import { PowerBar } from './skill.js';

export const START: Readonly<Body> = { x: LCD_SIZE / 2, y: START_LANE * LANE_PX + 2 };
export const FORCED_SCROLL_PX = pxPerTick(20, UP_SCALE);
export const STING_TICKS = 3 * TICKS_PER_SECOND;
const IMMUNE_TICKS = 3 * TICKS_PER_SECOND;
const HEALED_HEALTH = 5;
const PHASE_SPEED = 50;
const ITEM_SPEED = 5;
const TOP_SPEED = 100;

export interface Rules {
  readonly difficulty: Difficulty;
  readonly hasHazards: boolean;
  /** 0 is endless. */
  readonly minutes: number;
  readonly maxUnsafeLanes?: number;
  /**
   * In a match, nothing that is done in play may change what comes: the traffic and the hazards
   * follow from the seed and the clock alone, and the items from the seed.
   */
  readonly isMatch?: boolean;
}

export interface Move extends Heading {
  readonly useSkill?: boolean;
}

export type Ending = 'mob' | 'stung' | 'swept' | 'behind' | 'time' | 'quit';
export type EventName =
  | 'hurt'
  | 'blocked'
  | 'item'
  | 'skill'
  | 'refused'
  | 'ready'
  | 'stage'
  | 'warning'
  | 'hazard'
  | 'lane';

/** One run's rules, with no picture, sound or storage. */
export class Run {
  readonly field: Field;
  readonly route: Route;
  readonly hazard: HazardCycle;
  readonly power = new PowerBar();
  readonly body: Body = { ...START };
  readonly tally = { damage: 0, mobsHit: 0, items: 0, skills: 0 };
  /** What happened on the last tick. */
  readonly events: EventName[] = [];
  /** The height of the LCD's bottom edge above the start of the field. */
  bottomY = 0;
  ticks = 0;
  speed: number;
  /** Its health once any smog has gone. */
  fullHealth: number;
  immuneTicks = 0;
  /** How long the character has stood still during a swarm. */
  stillTicks = 0;
  item: Item | undefined;
  lastTaken: Item | undefined;
  /** The direction that it walked in on the last tick, after any hazard's effect. */
  heading: Heading = { right: 0, up: 0 };
  ending: Ending | undefined;
  private furthestY = START.y;
  /** The lowest lane that may have the next item of a match. */
  private nextItemLane = 0;
  private readonly luck: Readonly<Record<'items' | 'hazards' | 'skills', Random>>;

  constructor(
    seed: number,
    readonly character: Character,
    course: Course,
    readonly rules: Rules,
  ) {
    // Separate from the lanes' random sequence, so that nothing in play can change the lanes.
    const random = new Random(seed ^ 0x5eed_0001);
    const own = (salt: number): Random => (rules.isMatch ? new Random(seed ^ salt) : random);
    this.luck = { items: random, hazards: own(0x5eed_0002), skills: own(0x5eed_0003) };
    this.speed = character.speed;
    this.fullHealth = character.health;
    this.route = new Route(course, (maps) => pick(random, maps));
    this.hazard = new HazardCycle(
      () => pick(this.luck.hazards, this.route.map.hazards),
      () => this.power.active === (rules.isMatch ? 'freeze' : 'calm'),
    );
    const isClearing = (index: number): boolean => this.route.isClearing(index);
    const maker = new LaneMaker(seed, rules.difficulty, isClearing, rules.maxUnsafeLanes);
    this.field = new Field(maker, (lane) => this.maybeSpawnItem(lane));
    this.field.scrollTo(this.bottomY);
  }

  get score(): number {
    return Math.floor((this.furthestY - START.y) / LANE_PX);
  }

  get health(): number {
    const isHeld = this.hazard.active === 'smog' && this.power.active !== 'heal';
    return isHeld ? Math.min(this.fullHealth, 1) : this.fullHealth;
  }

  /** In a match the clock stops with the traffic, so that the same time shows the same lanes. */
  get clockTicks(): number {
    return this.rules.isMatch ? this.field.ticks : this.ticks;
  }

  get ticksLeft(): number | undefined {
    const { minutes } = this.rules;
    return minutes === 0 ? undefined : minutes * 60 * TICKS_PER_SECOND - this.clockTicks;
  }

  get isSkillBlocked(): boolean {
    return this.hazard.active === 'flare' && !this.character.isFlareProof;
  }

  get canUseSkill(): boolean {
    return this.power.isReady && !this.isSkillBlocked;
  }

  get isScrolling(): boolean {
    return this.score > 0 && difficultyAt(this.rules.difficulty, this.score) === 'hard';
  }

  get isDizzy(): boolean {
    return this.hazard.active === 'dizzy' || this.power.active === 'dizzy';
  }

  update(move: Move): void {
    this.events.length = 0;
    this.ticks++;
    const wasReady = this.power.isReady;
    this.runTimers();
    if (move.useSkill) this.useSkill();
    if (this.power.active !== 'freeze') {
      this.field.moveTraffic();
      rideLog(this.field.lanes, this.body);
      if (this.isScrolling) this.bottomY += FORCED_SCROLL_PX;
    }
    this.walk(move);
    this.advance();
    this.takeItem();
    this.applyDamage();
    if (this.power.isReady && !wasReady) this.events.push('ready');
    this.ending ??= howLost(this.body, this.bottomY) ?? (this.ticksLeft === 0 ? 'time' : undefined);
  }

  private runTimers(): void {
    const { power, hazard } = this;
    if (this.immuneTicks > 0) this.immuneTicks--;
    const change = this.rules.hasHazards && hazard.update();
    if (change) this.events.push(change);
    if (hazard.active === 'flare') power.end();
    else if (power.active !== undefined && power.active !== 'shield') power.consume();
    if (power.active !== 'heal') this.fullHealth = Math.min(this.fullHealth, this.character.health);
  }

  private useSkill(): void {
    if (!this.canUseSkill) {
      this.events.push('refused');
      return;
    }
    const skill = pick(this.luck.skills, this.character.skills);
    this.power.spendOn(skill);
    if (skill === 'heal') this.fullHealth = HEALED_HEALTH;
    if (skill === 'calm' && this.rules.isMatch) this.hazard.skip();
    else if (skill === 'calm') this.hazard.restart();
    this.tally.skills++;
    this.events.push('skill');
  }

  private walk({ right, up }: Move): void {
    const factor = this.hazard.active === 'quicksand' ? 0 : this.isDizzy ? -1 : 1;
    this.heading = { right: right * factor, up: up * factor };
    const speed = this.speed + (this.power.active === 'phase' ? PHASE_SPEED : 0);
    walk(this.field.lanes, this.body, this.heading, pxPerTick(speed, UP_SCALE), this.bottomY);
  }

  private advance(): void {
    const { body, score } = this;
    this.power.advance(Math.max(body.y - this.furthestY, 0));
    this.furthestY = Math.max(this.furthestY, body.y);
    this.bottomY = followedY(this.bottomY, body);
    if (this.item && (this.item.lane + 1) * LANE_PX < this.bottomY) this.item = undefined;
    this.field.scrollTo(this.bottomY);
    if (this.score > score) this.events.push('lane');
    if (!this.route.reach(this.score)) return;
    // A new map ends any hazard. A calm period is not restarted, or a quick player would never meet
    // a hazard.
    if (this.hazard.name !== undefined) this.hazard.restart();
    this.events.push('stage');
  }

  private maybeSpawnItem(lane: Lane): void {
    // In a match, taking an item must not bring on the next.
    if (this.rules.isMatch ? lane.index < this.nextItemLane : this.item) return;
    this.item = rollItem(this.luck.items, lane);
    if (this.item) this.nextItemLane = lane.index + ITEM_LIFE_LANES;
  }

  private takeItem(): void {
    const { item } = this;
    if (item === undefined || !touches(this.body, item.x, item.lane)) return;
    if (item.kind === 'speed') this.speed = Math.min(this.speed + ITEM_SPEED, TOP_SPEED);
    else if (item.kind === 'power') this.power.fill();
    else if (this.fullHealth < this.character.health) this.fullHealth++;
    this.item = undefined;
    this.lastTaken = item;
    this.tally.items++;
    this.events.push('item');
  }

  private applyDamage(): void {
    const { power, heading } = this;
    const isSwarmed = this.hazard.active === 'swarm' && heading.right === 0 && heading.up === 0;
    this.stillTicks = isSwarmed ? this.stillTicks + 1 : 0;
    if (this.stillTicks === STING_TICKS) {
      this.stillTicks = 0;
      this.hurt(1, 'stung');
    }
    if (this.immuneTicks > 0 || power.active === 'phase') return;
    const tier = tierTouching(this.field.lanes, this.body);
    if (tier === 0) return;
    this.immuneTicks = IMMUNE_TICKS;
    this.tally.mobsHit++;
    if (power.active === 'shield') {
      power.consume();
      this.events.push('blocked');
    } else {
      this.hurt(tier, 'mob');
    }
  }

  private hurt(damage: number, cause: Ending): void {
    const { health } = this;
    this.tally.damage += Math.min(damage, health);
    this.fullHealth = Math.max(health - damage, 0);
    if (this.fullHealth === 0) this.ending ??= cause;
    this.events.push('hurt');
  }
}
