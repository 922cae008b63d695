import { TICKS_PER_SECOND } from '../../../../hal/constants.js';

export type HazardName = 'swarm' | 'smog' | 'dark' | 'quicksand' | 'flare' | 'dizzy';

const CALM_TICKS = 30 * TICKS_PER_SECOND;
const WARNING_TICKS = 4 * TICKS_PER_SECOND;
const HAZARD_TICKS = 10 * TICKS_PER_SECOND;
const QUICKSAND_TICKS = 3 * TICKS_PER_SECOND;

/** A map's repeating cycle: calm, a warning, and then its hazard. */
export class HazardCycle {
  private chosen: HazardName | undefined;
  private isSkipped = false;
  private ticks = 0;

  /** @param isHeld While this is true the cycle stands still, and its hazard does nothing. */
  constructor(
    private readonly choose: () => HazardName,
    private readonly isHeld: () => boolean,
  ) {}

  /** The one that is being warned of, or has begun. */
  get name(): HazardName | undefined {
    return this.isSkipped || this.isHeld() ? undefined : this.chosen;
  }

  get active(): HazardName | undefined {
    return this.ticks >= CALM_TICKS ? this.name : undefined;
  }

  /** Ticks until the hazard begins or, once it has begun, until it ends. */
  get ticksLeft(): number {
    if (this.ticks < CALM_TICKS) return CALM_TICKS - this.ticks;
    return CALM_TICKS + (this.chosen === 'quicksand' ? QUICKSAND_TICKS : HAZARD_TICKS) - this.ticks;
  }

  /** Runs one tick, and says if the warning or the hazard began on it. */
  update(): 'warning' | 'hazard' | undefined {
    if (this.isHeld()) return undefined;
    this.ticks++;
    const isWarning = this.ticks === CALM_TICKS - WARNING_TICKS;
    if (isWarning) this.chosen = this.choose();
    if (this.ticksLeft === 0) this.restart();
    if (this.isSkipped) return undefined;
    if (isWarning) return 'warning';
    return this.ticks === CALM_TICKS ? 'hazard' : undefined;
  }

  /** The hazard that has begun, or else the next, passes unfelt. Those after it come on time. */
  skip(): void {
    this.isSkipped = true;
  }

  restart(): void {
    this.ticks = 0;
    this.chosen = undefined;
    this.isSkipped = false;
  }
}
