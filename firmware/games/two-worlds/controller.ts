// Turns the console's controls into GAL's keys.

import type { Automaton, Buttons, Stick } from '../../index.js';
import { KEYS } from './bindings.js';

/** The stick, held in for this long, opens the selector. */
const OPEN_TICKS = 8;
/**
 * A tap stays down until an automaton has read it, or for this long, which outlasts a `Protect`.
 */
const TAP_TICKS = 24;

export interface UnboundKey {
  readonly key: string;
  /** The action that it can lead to. */
  readonly action: string;
}

export class Controller {
  /** The keys that have no control of their own. */
  readonly unboundKeys: readonly UnboundKey[];
  /** The selector's index into `unboundKeys`, while it is open. One past the end means no key. */
  choice: number | undefined;
  private readonly pressKey: string;
  private readonly leftKeys: readonly string[];
  private held: readonly string[] = [];
  private taps = new Map<string, number>();
  private heldTicks: number | undefined;

  /** The player's automaton comes first. */
  constructor(automata: readonly Automaton[]) {
    const own = automata[0]?.keys ?? new Map<string, string>();
    // On an English keyboard A is left, and on a French one it is free.
    this.leftKeys = own.has('w') && !own.has('q') ? [...KEYS.left, 'a'] : KEYS.left;
    const bound: readonly string[] = [
      ...KEYS.up,
      ...KEYS.down,
      ...this.leftKeys,
      ...KEYS.right,
      ...KEYS.s2,
      '_',
    ];
    const all = automata.flatMap(({ keys }) => [...keys].map(([key, action]) => ({ key, action })));
    const free = all.filter(
      ({ key }, at) => !bound.includes(key) && all.findIndex((each) => each.key === key) === at,
    );
    this.pressKey = own.has(KEYS.press[0]) ? KEYS.press[0] : (free[0]?.key ?? KEYS.press[0]);
    this.unboundKeys = free.filter(({ key }) => key !== this.pressKey);
  }

  /** Call it before each tick. The game stands still while the selector is open. */
  update(stick: Stick, buttons: Buttons): void {
    if (this.choice !== undefined) {
      const count = this.unboundKeys.length + 1;
      this.choice = (this.choice + (stick.flickX || stick.flickY) + count) % count;
      if (buttons.stick.held) return;
      this.taps = new Map(
        this.unboundKeys.slice(this.choice, this.choice + 1).map(({ key }) => [key, TAP_TICKS]),
      );
      this.choice = this.heldTicks = undefined;
      this.held = [];
      return;
    }
    for (const [key, ticks] of this.taps) {
      if (ticks > 1) this.taps.set(key, ticks - 1);
      else this.taps.delete(key);
    }
    if (buttons.s2.pressed) this.taps.set(KEYS.s2[0], TAP_TICKS);
    this.followPress(buttons.stick);
    this.held = [
      ...(stick.x < 0 ? this.leftKeys : stick.x > 0 ? KEYS.right : []),
      ...(stick.y < 0 ? KEYS.up : stick.y > 0 ? KEYS.down : []),
    ];
  }

  /**
   * Tells a tap from a hold, which is known only on release. A press begun in a menu is ignored.
   */
  private followPress({ pressed, held }: Buttons['stick']): void {
    if (pressed) this.heldTicks = 0;
    if (this.heldTicks === undefined) return;
    if (!held || this.unboundKeys.length === 0) {
      this.taps.set(this.pressKey, TAP_TICKS);
      this.heldTicks = undefined;
    } else if (this.heldTicks++ === OPEN_TICKS) {
      this.choice = this.unboundKeys.length;
    }
  }

  readonly isKeyDown = (key: string): boolean => {
    const tapped = key === '_' ? [...this.taps.keys()] : this.taps.has(key) ? [key] : [];
    // The tap has been read, so it expires at the end of this tick.
    for (const each of tapped) this.taps.set(each, 0);
    return tapped.length > 0 || (key === '_' ? this.held.length > 0 : this.held.includes(key));
  };
}
