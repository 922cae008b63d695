// Turns the console's controls into GAL's keys.

import type { Automaton, Buttons, Stick } from '../../../index.js';
import type { Vector } from '../../../kit/vector.js';
import { KEYS } from '../bindings.js';
import { PLAYER } from '../model/kinds.js';
import { Selector, type SelectorClick } from './selector.js';
import { type Tap, TapQueue } from './tap-queue.js';

/** The stick, held in for this long, opens the selector. */
const OPEN_TICKS = 8;
/**
 * A latched key stays down until an automaton has read it, or for this long, which outlasts a
 * `Protect`.
 */
const LATCH_TICKS = 24;

export class Controller {
  readonly selector: Selector;
  private readonly heroKeys: ReadonlyMap<string, string>;
  private readonly pressKey: string;
  private readonly leftKeys: readonly string[];
  private held: readonly string[] = [];
  /** The taps that the hero has a use for. */
  private readonly queue = new TapQueue();
  /** All other taps of a button, with the ticks that each has left. */
  private readonly latched = new Map<string, number>();
  private lastButtonKey: string | undefined;
  private heldInTicks: number | undefined;
  /** Where the stick was on the last tick, if the game was running then. */
  private lastStick: Vector | undefined;
  private stickStillTicks = 0;
  /** The tap of a stick that went straight from one side to the other, on the last tick. */
  private reversal: Tap | undefined;

  /**
   * @param automata The player's comes first.
   * @param keepsTaps If not, the stick counts only while it is deflected, and every button latches.
   */
  constructor(
    automata: readonly Automaton[],
    private readonly keepsTaps: boolean,
  ) {
    const own = automata[0]?.keys ?? new Map<string, string>();
    this.heroKeys = own;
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
    const all = automata.flatMap((automaton) =>
      [...automaton.keys].map(([key, action]) => ({ key, action, automaton })),
    );
    const free = all.filter(
      ({ key }, at) => !bound.includes(key) && all.findIndex((each) => each.key === key) === at,
    );
    this.pressKey = own.has(KEYS.press[0]) ? KEYS.press[0] : (free[0]?.key ?? KEYS.press[0]);
    this.selector = new Selector(free.filter(({ key }) => key !== this.pressKey));
  }

  /** Call it before each tick. */
  update(stick: Stick, buttons: Buttons, click?: SelectorClick): void {
    const { selector, latched } = this;
    if (selector.isOpen) {
      const key = selector.update(stick, buttons, click);
      latched.clear();
      this.held = [];
      if (key !== undefined) this.tapButton(key);
      return;
    }
    for (const [key, ticks] of latched) {
      if (ticks > 1) latched.set(key, ticks - 1);
      else latched.delete(key);
    }
    const missedKey = this.queue.advance();
    if (missedKey !== undefined) latched.set(missedKey, LATCH_TICKS);
    this.held = this.keysOf(stick.x, stick.y);
    this.followStick(stick, buttons.s2.pressed);
    if (buttons.s2.pressed) this.tapButton(KEYS.s2[0]);
    this.followPress(buttons.stick);
    if (click === 'open' && selector.keys.length > 0) this.openSelector(false);
  }

  /** What was meant for one moment must not happen after a pause, or in the other world. */
  forgetTaps(): void {
    if (!this.keepsTaps) return;
    this.queue.drop(() => true);
    this.latched.clear();
    this.heldInTicks = this.lastStick = undefined;
  }

  readonly isKeyDown = (key: string, isHero: boolean): boolean => {
    const { queue, latched } = this;
    if (queue.isKeyDown(key, isHero)) return true;
    const tapped = key === '_' ? [...latched.keys()] : latched.has(key) ? [key] : [];
    // The tap has been read, so it expires at the end of this tick.
    for (const each of tapped) latched.set(each, 0);
    if (tapped.length > 0) return true;
    // Where the stick is now comes after the taps that were made before.
    if (isHero && queue.next) return false;
    return key === '_' ? this.held.length > 0 : this.held.includes(key);
  };

  private keysOf(x: number, y: number): readonly string[] {
    return [
      ...(x < 0 ? this.leftKeys : x > 0 ? KEYS.right : []),
      ...(y < 0 ? KEYS.up : y > 0 ? KEYS.down : []),
    ];
  }

  private isQueued(key: string): boolean {
    return this.keepsTaps && (this.heroKeys.has(key) || this.heroKeys.has('_'));
  }

  /** Each deflection is one tap, unless it only aims the S2 that came with it. */
  private followStick({ x, y, flickX, flickY }: Stick, isAiming: boolean): void {
    const { queue, reversal, lastStick = { x: x - flickX, y: y - flickY } } = this;
    this.reversal = undefined;
    this.lastStick = { x, y };
    if (x === lastStick.x && y === lastStick.y) {
      // One who has begun to walk off has finished fighting.
      const isWalking = ++this.stickStillTicks >= PLAYER.ticksPerMove && this.held.length > 0;
      if (isWalking) queue.drop(({ isRepeat = false }) => isRepeat);
      return;
    }
    // A stick that is let go can spring past the centre, but only for a tick.
    if (reversal) queue.drop((tap) => tap === reversal);
    this.stickStillTicks = 0;
    const tap = { stickKeys: this.keysOf(x === lastStick.x ? 0 : x, y === lastStick.y ? 0 : y) };
    if (isAiming || !tap.stickKeys.some((key) => this.isQueued(key))) return;
    queue.add(tap);
    this.lastButtonKey = undefined;
    if (flickX === 0 && flickY === 0) this.reversal = tap;
  }

  /**
   * Tells a tap from a hold, which is known only on release. A press begun in a menu is ignored.
   */
  private followPress({ pressed, held }: Buttons['stick']): void {
    if (pressed) this.heldInTicks = 0;
    if (this.heldInTicks === undefined) return;
    if (!held || this.selector.keys.length === 0) {
      this.tapButton(this.pressKey);
      this.heldInTicks = undefined;
    } else if (this.heldInTicks++ === OPEN_TICKS) {
      this.openSelector(true);
    }
  }

  private openSelector(isHeldOpen: boolean): void {
    this.forgetTaps();
    this.heldInTicks = undefined;
    this.selector.open(isHeldOpen);
  }

  private tapButton(buttonKey: string): void {
    const isRepeat = buttonKey === this.pressKey && buttonKey === this.lastButtonKey;
    const tap = { stickKeys: this.held, buttonKey, isRepeat: isRepeat && !!this.queue.next };
    this.lastButtonKey = buttonKey;
    if (this.isQueued(buttonKey)) this.queue.add(tap);
    else this.latched.set(buttonKey, LATCH_TICKS);
  }
}
