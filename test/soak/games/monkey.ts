import { LCD_SIZE, STICK_MAX } from '../../../hal/constants.js';
import { BUTTON_BITS, type InputSample } from '../../../hal/input-sample.js';
import { Controls, STICK_POSITIONS } from '../../../simulator/core/controls.js';
import type { Chance } from '../chance.js';

const POSITIONS = Object.values(STICK_POSITIONS);
const LONGEST_MOOD_TICKS = 1500;
const NEVER = Number.POSITIVE_INFINITY;

type Deflection = readonly [x: number, y: number];

/** The mean number of ticks between moves of each control. */
interface Mood {
  readonly joystick: number;
  readonly s1: number;
  readonly s2: number;
  readonly stick: number;
  readonly pointer: number;
  /** Where half of the stick's moves go, so that it gets somewhere. */
  readonly heading: Deflection;
}

/** Random input. Even noise would pause every game at once, so it comes in moods. */
export class Monkey {
  private readonly controls = new Controls();
  private mood: Mood;
  private moodTicksLeft = 0;

  constructor(private readonly chance: Chance) {
    this.mood = this.chooseMood();
  }

  play(): InputSample {
    if (this.moodTicksLeft-- === 0) {
      this.mood = this.chooseMood();
      this.moodTicksLeft = this.chance.size(LONGEST_MOOD_TICKS);
    }
    const { chance, mood } = this;
    if (chance.oneIn(mood.joystick)) this.controls.moveStick(...this.chooseDeflection());
    if (chance.oneIn(mood.s1)) this.moveButton(BUTTON_BITS.s1);
    if (chance.oneIn(mood.s2)) this.moveButton(BUTTON_BITS.s2);
    if (chance.oneIn(mood.stick)) this.moveButton(BUTTON_BITS.stick);
    if (chance.oneIn(mood.pointer)) this.movePointer();
    return this.controls.sample();
  }

  /** As someone who wants out: only flicks of the stick and taps, which every board has. */
  seekExit(): InputSample {
    const { chance, controls } = this;
    controls.removePointer();
    for (const bit of Object.values(BUTTON_BITS)) {
      controls.release(bit);
      if (chance.oneIn(bit === BUTTON_BITS.s2 ? 20 : 6)) this.tap(bit);
    }
    const [x, y] = chance.oneIn(2) ? STICK_POSITIONS.center : chance.pick(POSITIONS);
    controls.moveStick(x, y);
    return controls.sample();
  }

  private chooseMood(): Mood {
    const { chance } = this;
    return {
      joystick: chance.pick([1, 3, 8, 8, 25, NEVER]),
      s1: chance.pick([3, 40, 400, NEVER, NEVER, NEVER]),
      s2: chance.pick([2, 8, 30, NEVER]),
      stick: chance.pick([2, 8, 30, 100]),
      pointer: chance.pick([1, 6, 30, NEVER, NEVER, NEVER]),
      heading: chance.pick([STICK_POSITIONS.up, STICK_POSITIONS.right, chance.pick(POSITIONS)]),
    };
  }

  private chooseDeflection(): Deflection {
    const { chance } = this;
    if (chance.oneIn(2)) return this.mood.heading;
    if (chance.oneIn(3)) return STICK_POSITIONS.center;
    if (chance.oneIn(2)) return chance.pick(POSITIONS);
    return [chance.int(0, STICK_MAX), chance.int(0, STICK_MAX)];
  }

  private moveButton(bit: number): void {
    const move = this.chance.pick(['hold', 'release', 'tap'] as const);
    if (move === 'tap') this.tap(bit);
    else this.controls[move](bit);
  }

  private tap(bit: number): void {
    this.controls.hold(bit);
    this.controls.release(bit);
  }

  private movePointer(): void {
    const { chance, controls } = this;
    controls.movePointer(chance.int(0, LCD_SIZE - 1), chance.int(0, LCD_SIZE - 1), chance.oneIn(2));
    if (chance.oneIn(6)) controls.removePointer();
  }
}
