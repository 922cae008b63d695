// Which map a run is on, and where its stranger waits: the map's character, not yet unlocked.

import type { Body } from './body.js';
import { START_LANE } from './lane-maker.js';
import type { GameMap } from './roster.js';
import { LANE_PX } from './scale.js';

const STAGE_LANES = 30;
/** The stranger waits this far past the meeting score, just out of view when that is reached. */
const STRANGER_AHEAD_LANES = 4;
/** A stranger who is walked past waits again this much further on. */
const STRANGER_REPEAT_LANES = 20;
const STRANGER_XS = [92, 36];
const STRANGER_RISE_PX = 12;
const TALK_REACH_PX = 32;

export type Course =
  /** `meetingScore` is left out if the map's character is unlocked already. */
  | { readonly map: GameMap; readonly meetingScore?: number }
  | { readonly randomMaps: readonly GameMap[] };

export class Route {
  map: GameMap;
  /** From 1. It goes up in random mode alone. */
  stage = 1;
  private hasMet = false;
  private readonly firstMeetingLane: number | undefined;

  constructor(
    private readonly course: Course,
    private readonly pick: (maps: readonly GameMap[]) => GameMap,
  ) {
    this.map = 'map' in course ? course.map : pick(course.randomMaps);
    const score = 'map' in course ? course.meetingScore : undefined;
    if (score !== undefined) this.firstMeetingLane = START_LANE + score + STRANGER_AHEAD_LANES;
  }

  get isRandom(): boolean {
    return 'randomMaps' in this.course;
  }

  /** Two empty safe lanes, so that nothing can hit a body that is changing maps or talking. */
  isClearing(index: number): boolean {
    const first = this.isRandom ? START_LANE + STAGE_LANES : this.firstMeetingLane;
    if (first === undefined || index < first) return false;
    return (index - first) % (this.isRandom ? STAGE_LANES : STRANGER_REPEAT_LANES) < 2;
  }

  /** Says whether this score begins a new stage. */
  reach(score: number): boolean {
    if (!('randomMaps' in this.course) || score < this.stage * STAGE_LANES) return false;
    const others = this.course.randomMaps.filter((map) => map !== this.map);
    if (others.length > 0) this.map = this.pick(others);
    this.stage++;
    return true;
  }

  /** Where the map's character next waits, in view or not, if it is still to be met. */
  stranger(bottomY: number): Body | undefined {
    const first = this.firstMeetingLane;
    if (first === undefined || this.hasMet) return undefined;
    const lanesPast = bottomY / LANE_PX - first - 2;
    const missed = Math.max(Math.ceil(lanesPast / STRANGER_REPEAT_LANES), 0);
    return {
      x: STRANGER_XS[missed % STRANGER_XS.length] as number,
      y: (first + missed * STRANGER_REPEAT_LANES) * LANE_PX + STRANGER_RISE_PX,
    };
  }

  canTalk(body: Body, bottomY: number): boolean {
    const stranger = this.stranger(bottomY);
    if (stranger === undefined || Math.abs(body.x - stranger.x) > TALK_REACH_PX) return false;
    return body.y >= stranger.y - STRANGER_RISE_PX && body.y < stranger.y + STRANGER_RISE_PX * 1.5;
  }

  meet(): void {
    this.hasMet = true;
  }
}
