// Works the menus. It puts up with any one mistake where it can, so that each costs only its own points.

import type { Simulator } from 'boostercade/simulator';
import { arrowsOn, lineWith, MAIN_ROWS, PAUSE_ROWS, type Screen, screenOf } from './sight.js';
import { Blocked } from './verdicts.js';

export type Start = () => Simulator;
export type Direction = 'up' | 'down';
type Button = 's1' | 's2' | 'stick';

/** Long enough for firmware that debounces for 100 ms. */
const HOLD_TICKS = 4;
/** How long firmware may take to paint a screen, and then to finish its last words. */
const [PAINT_TICKS, FINISH_TICKS] = [40, 8];
const PATIENCE_TICKS = 200;
/** Firmware often takes its random numbers from the ADC's lowest bits. */
const NOISE_COUNTS = 8;

export class Player {
  /** Is called after each tick. */
  onTick: (() => void) | undefined;
  /** For each menu, the heights at which the arrow's picture has been seen. */
  private readonly arrowYs = new Map<Screen, number[]>();

  constructor(readonly sim: Simulator) {
    sim.noise(NOISE_COUNTS);
  }

  get screen(): Screen {
    return screenOf(this.sim);
  }

  step(ticks = 1): void {
    for (let left = ticks; left > 0; left--) {
      this.sim.step();
      this.onTick?.();
    }
  }

  /** Whether it came to be so within that time. */
  waitUntil(isSo: () => boolean, limitTicks: number): boolean {
    for (let left = limitTicks; left > 0 && !isSo(); left--) this.step();
    return isSo();
  }

  /** Whether it came. If so, it has been painted in full, unless it is a round, which cannot wait. */
  waitFor(screen: Screen, limitTicks = PAINT_TICKS): boolean {
    const hasCome = this.waitUntil(() => this.screen === screen, limitTicks);
    if (hasCome && screen !== 'game') this.step(FINISH_TICKS);
    return hasCome;
  }

  /**
   * Waits for the menu, and gives the tick on which it began to be painted. Firmware may take some
   * ticks over that, and they are no part of the screen before.
   */
  tickOfMenu(limitTicks: number): number | undefined {
    const frames: Uint16Array[] = [];
    const isMenu = (): boolean => {
      if (frames.push(this.sim.rgb565) > PAINT_TICKS / 2) frames.shift();
      return this.screen === 'menu';
    };
    if (!this.waitUntil(isMenu, limitTicks)) return undefined;
    const menu = this.sim.rgb565;
    const likeness = frames.map(
      (frame) => frame.filter((colour, at) => colour === menu[at]).length,
    );
    const lastUnpainted = likeness.findLastIndex(
      (same, at) => same < menu.length && same <= (likeness[at - 1] ?? same),
    );
    return this.sim.ticks - (likeness.indexOf(menu.length) - lastUnpainted - 1);
  }

  /** Returns whether the screen changed. */
  press(button: Button): boolean {
    const before = this.screen;
    const hasChanged = (): boolean => this.screen !== before;
    this.sim.hold(button);
    this.waitUntil(hasChanged, HOLD_TICKS);
    this.sim.release(button);
    return this.waitUntil(hasChanged, PAINT_TICKS / 2);
  }

  /** From the intro or game over, which should end by themselves. */
  waitForMenu(): this {
    // Reading a screen that moves takes time, and every check passes through here.
    for (let waited = 0; waited < PATIENCE_TICKS; waited += HOLD_TICKS) {
      if (this.waitFor('menu', 0)) return this;
      this.step(HOLD_TICKS);
    }
    return this.backToMenu();
  }

  backToMenu(): this {
    for (const button of ['s1', 's2', 'stick'] as const) {
      if (this.press(button) && this.waitFor('menu')) return this;
    }
    throw new Blocked(
      'the menu, with "Play game" and its other rows, did not come, whatever was pressed',
    );
  }

  /** Lets go as soon as the arrow moves, so that a stick that repeats moves it only once. */
  nudge(direction: Direction): void {
    const before = this.arrow();
    this.sim.stick(direction);
    this.waitUntil(() => (this.arrow() ?? before) !== before, HOLD_TICKS);
    this.sim.stick('center');
    this.step(HOLD_TICKS);
  }

  /** A number that grows as the arrow goes down. Nothing unless there is just one arrow. */
  arrow(): number | undefined {
    const pictures = arrowsOn(this.sim);
    if (pictures.length > 0) return pictures.length === 1 ? pictures[0]?.y : undefined;
    const lines = this.sim.text.split('\n');
    const marked = this.rows.filter((label) => lines[lineWith(this.sim, label)]?.includes('>'));
    return marked.length === 1 ? this.rows.indexOf(marked[0] as string) : undefined;
  }

  /** It may be blinking. */
  awaitArrow(): number | undefined {
    this.waitUntil(() => this.arrow() !== undefined, PAINT_TICKS / 2);
    return this.arrow();
  }

  /** The places that the arrow goes to, from the top. The first time, this moves it about. */
  arrowPlaces(): number[] {
    const { screen, rows } = this;
    const known = this.arrowYs.get(screen);
    if (known) return known;
    const seen = new Set([this.awaitArrow()]);
    for (const direction of ['down', 'down', 'up', 'up', 'up', 'up'] as const) {
      if (seen.size === rows.length || seen.has(undefined)) break;
      this.nudge(direction);
      seen.add(this.awaitArrow());
    }
    const places = [...seen].filter((y) => y !== undefined).sort((a, b) => a - b);
    this.arrowYs.set(screen, places);
    return places;
  }

  /** Goes by the arrow. With none, it takes the menu to have just opened, and counts. */
  select(row: number): this {
    const places = this.arrowPlaces();
    if (places.length === 0) {
      for (let left = row; left > 0; left--) this.nudge('down');
      return this;
    }
    const isBelow = (this.awaitArrow() ?? 0) > (places[row] ?? 0);
    for (const direction of isBelow ? (['up', 'down'] as const) : (['down', 'up'] as const)) {
      for (let left = places.length; left > 0 && this.awaitArrow() !== places[row]; left--) {
        this.nudge(direction);
      }
    }
    if (this.awaitArrow() === places[row]) return this;
    throw new Blocked(`the stick did not bring the arrow to "${this.rows[row]}"`);
  }

  /** With no arrow, the only way to know is to press, so this may leave the menu. */
  selectedRow(): number {
    const place = this.awaitArrow();
    if (place !== undefined) return this.arrowPlaces().indexOf(place);
    const leadTo: Screen[] =
      this.screen === 'pause' ? ['game', 'menu'] : ['game', 'instructions', 'scores'];
    this.press('stick');
    this.waitUntil(() => leadTo.includes(this.screen), PAINT_TICKS);
    return leadTo.indexOf(this.screen);
  }

  /** Chooses a row of the menu that is showing, and lets the next screen be painted. */
  choose(row: number, expected: Screen): this {
    const label = this.rows[row];
    this.select(row);
    if (!this.press('stick')) throw new Blocked(`pressing the stick on "${label}" did nothing`);
    this.waitFor(expected);
    return this;
  }

  /** From the main menu, even if it has the two pages the wrong way round. */
  openPage(page: 'instructions' | 'scores'): this {
    const [row, other] = page === 'scores' ? [2, 'instructions'] : [1, 'scores'];
    return this.choose(row, page).screen === other ? this.backToMenu().choose(3 - row, page) : this;
  }

  /** From a round. */
  pause(): this {
    for (const button of ['s1', 's2', 'stick'] as const) {
      if (this.press(button) && this.waitFor('pause')) return this;
    }
    throw new Blocked('no button brought up "Continue" and "Menu"');
  }

  get rows(): readonly string[] {
    return this.screen === 'pause' ? PAUSE_ROWS : MAIN_ROWS;
  }
}

export const atMenu = (sim: Simulator): Player => new Player(sim).waitForMenu();
