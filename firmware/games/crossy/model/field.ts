import { LCD_SIZE } from '../../../../hal/constants.js';
import { type Lane, moveLane } from './lane.js';
import type { LaneMaker } from './lane-maker.js';
import { LANE_PX } from './scale.js';

/** The lanes in view, and one beyond each end. Those that scroll away are dropped. */
export class Field {
  /** From the bottom up. */
  readonly lanes: Lane[] = [];
  /** How long its traffic has been moving. */
  ticks = 0;

  constructor(
    private readonly maker: LaneMaker,
    private readonly onNewLane: (lane: Lane) => void = () => {},
  ) {}

  moveTraffic(): void {
    this.ticks++;
    for (const lane of this.lanes) moveLane(lane, 1);
  }

  /** @param bottomY The height of the LCD's bottom edge above the start of the field. */
  scrollTo(bottomY: number): void {
    const { lanes } = this;
    while ((lanes.at(-1)?.index ?? 0) * LANE_PX < bottomY + LCD_SIZE) {
      const lane = this.maker.next();
      moveLane(lane, this.ticks);
      lanes.push(lane);
      this.onNewLane(lane);
    }
    while (((lanes[0] as Lane).index + 2) * LANE_PX <= bottomY) lanes.shift();
  }
}
