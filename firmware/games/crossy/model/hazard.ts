import { TICKS_PER_SECOND } from '../../../../hal/constants.js';

export type HazardName = 'swarm' | 'smog' | 'dark' | 'quicksand' | 'flare' | 'dizzy';

const CALM_TICKS = 30 * TICKS_PER_SECOND;
const WARNING_TICKS = 4 * TICKS_PER_SECOND;
const HAZARD_TICKS = 10 * TICKS_PER_SECOND;
const QUICKSAND_TICKS = 3 * TICKS_PER_SECOND;

/** A map's repeating cycle: calm, a warning, and then its hazard. */
export class HazardCycle {
  /** The one that is being warned of, or has begun. */
  name: HazardName | undefined;
  private ticks = 0;

  constructor(private readonly choose: () => HazardName) {}

  get active(): HazardName | undefined {
    return this.ticks >= CALM_TICKS ? this.name : undefined;
  }

  /** Ticks until the hazard begins or, once it has begun, until it ends. */
  get ticksLeft(): number {
    if (this.active === undefined) return CALM_TICKS - this.ticks;
    return CALM_TICKS + (this.name === 'quicksand' ? QUICKSAND_TICKS : HAZARD_TICKS) - this.ticks;
  }

  /** Runs one tick, and says if the warning or the hazard began on it. */
  update(): 'warning' | 'hazard' | undefined {
    this.ticks++;
    if (this.ticks === CALM_TICKS - WARNING_TICKS) {
      this.name = this.choose();
      return 'warning';
    }
    if (this.ticksLeft === 0) this.restart();
    return this.ticks === CALM_TICKS ? 'hazard' : undefined;
  }

  restart(): void {
    this.ticks = 0;
    this.name = undefined;
  }
}
