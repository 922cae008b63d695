import type { Enemy } from './enemy.js';

const ZONE_UNITS = 160;
/** Enemies are awake this many zones to each side of the player: the original's screen width. */
const AWAKE_ZONES = 4;

const zoneOf = (x: number): number => Math.floor(x / ZONE_UNITS);

/**
 * The enemies that are left. Those far from the player sleep in zones that no tick looks at, so a
 * tick costs the same on a level of any width.
 */
export class Roster {
  awake: Enemy[] = [];
  private readonly sleepers = new Map<number, Enemy[]>();
  private sleepingLeft = 0;
  private sleepingRight = 0;
  private zone: number;

  constructor(
    private readonly everyone: readonly Enemy[],
    playerX: number,
  ) {
    this.zone = zoneOf(playerX);
    this.awake = everyone.filter((enemy) => !this.putToSleep(enemy));
  }

  get count(): number {
    return this.awake.length + this.sleepingLeft + this.sleepingRight;
  }

  /** In the level's order. It scans every enemy, so it is too slow to call on each tick. */
  get alive(): Enemy[] {
    return this.everyone.filter(({ health }) => health > 0);
  }

  /** Whether any enemy sleeps in this direction: -1 is left. */
  hasSleepers(direction: number): boolean {
    return (direction < 0 ? this.sleepingLeft : this.sleepingRight) > 0;
  }

  /** Drops the defeated, and wakes those that the player has come near. */
  update(playerX: number): void {
    while (this.zone !== zoneOf(playerX)) {
      const direction = Math.sign(zoneOf(playerX) - this.zone);
      this.zone += direction;
      const edge = this.zone + direction * AWAKE_ZONES;
      const woken = this.sleepers.get(edge) ?? [];
      this.sleepers.delete(edge);
      this.awake.push(...woken);
      if (direction < 0) this.sleepingLeft -= woken.length;
      else this.sleepingRight -= woken.length;
    }
    this.awake = this.awake.filter((enemy) => enemy.health > 0 && !this.putToSleep(enemy));
  }

  /** Puts an enemy to sleep if it is far enough away. Returns whether it did. */
  private putToSleep(enemy: Enemy): boolean {
    const zone = zoneOf(enemy.body.x);
    if (Math.abs(zone - this.zone) <= AWAKE_ZONES) return false;
    const sleepers = this.sleepers.get(zone) ?? [];
    sleepers.push(enemy);
    this.sleepers.set(zone, sleepers);
    if (zone < this.zone) this.sleepingLeft++;
    else this.sleepingRight++;
    return true;
  }
}
