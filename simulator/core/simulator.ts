import { LCD_SIZE, STICK_MAX } from '../../hal/constants.js';
import { frameHash, type PaletteFrame } from '../../hal/frame.js';
import { type Game, type GameState, isGame } from '../../hal/game.js';
import type { ButtonName, LedColours } from '../../hal/hal.js';
import { type HalMachine, halCartridge } from '../../hal/hal-machine.js';
import { BUTTON_BITS, type InputSample } from '../../hal/input-sample.js';
import { copyJson, type Json } from '../../hal/json.js';
import { fromRgb565 } from '../../hal/palette.js';
import { Controls, STICK_POSITIONS, type StickPosition } from './controls.js';
import { DEFAULT_SEED, Runner } from './runner.js';

/** What a run starts from, besides the game. */
export interface SimulatorOptions {
  /** A whole number from 0 to 4294967295. Default: 1. */
  readonly seed?: number;
  /** What the game finds in its storage. Default: `null`, nothing. */
  readonly storage?: Json;
  /** What the game finds in `hal.level`. Default: `null`. */
  readonly level?: Json;
}

/** The state of a game whose own type is not known: its screen, and whatever else it reports. */
export type LoadedState = GameState & { readonly [key: string]: Json };

/** The console with no window and no clock: time passes only in `step` and `press`. */
export class Simulator<State extends GameState = LoadedState> {
  private readonly runner: Runner;
  private readonly machine: HalMachine;
  private readonly controls = new Controls();

  constructor(game: Game<State>, options: SimulatorOptions = {}) {
    if (!isGame(game)) {
      throw new TypeError('a Simulator needs the result of defineGame(…) or of await loadGame(…)');
    }
    const { seed = DEFAULT_SEED, storage = null, level = null } = options;
    this.runner = new Runner(halCartridge(game), { seed, storage, level });
    this.machine = this.runner.machine as HalMachine;
  }

  /** Runs this many ticks, without drawing. */
  step(ticks = 1): void {
    if (!Number.isSafeInteger(ticks) || ticks < 0) {
      throw new RangeError(`step() takes a whole number of ticks, 0 or more, not ${ticks}`);
    }
    for (let left = ticks; left > 0; left--) this.runner.tick(this.controls.sample());
  }

  /** Moves the stick to a named position, where it stays. */
  stick(position: StickPosition): void;
  /** Moves the stick to raw readings, 0 to 16383 with right and up high, where it stays. */
  stick(x: number, y: number): void;
  stick(xOrPosition: StickPosition | number, y?: number): void {
    if (typeof xOrPosition === 'string') {
      const [rawX, rawY] = lookUp(STICK_POSITIONS, xOrPosition, 'stick position');
      this.controls.moveStick(rawX, rawY);
    } else {
      this.controls.moveStick(inRange(xOrPosition, STICK_MAX, 'x'), inRange(y, STICK_MAX, 'y'));
    }
  }

  /** Puts a button down, where it stays. The next tick sees it as pressed. */
  hold(button: ButtonName): void {
    this.controls.hold(lookUp(BUTTON_BITS, button, 'button'));
  }

  /** Lets a button up. Straight after `hold`, this makes a tap between two ticks. */
  release(button: ButtonName): void {
    this.controls.release(lookUp(BUTTON_BITS, button, 'button'));
  }

  /** Runs one tick with the button down, then one with it up. */
  press(button: ButtonName): void {
    this.hold(button);
    this.step();
    this.release(button);
    this.step();
  }

  /** Puts the pointer on an LCD pixel, with its button held or not. */
  pointer(x: number, y: number, held?: boolean): void;
  /** Takes the pointer off the LCD. */
  pointer(off: null): void;
  pointer(x: number | null, y?: number, held = false): void {
    const last = LCD_SIZE - 1;
    if (x === null) this.controls.removePointer();
    else this.controls.movePointer(inRange(x, last, 'x'), inRange(y, last, 'y'), held);
  }

  /** How many ticks have run. */
  get ticks(): number {
    return this.machine.ticks;
  }

  /** A copy of what the game's `inspect()` gives now. */
  get state(): State {
    return this.machine.inspect() as GameState as State;
  }

  /**
   * This tick's picture: 16,384 palette slots, row by row. The LCD is double-buffered, and this
   * is one of its two buffers: good to compare with the next picture, and overwritten by the one
   * after. Use `pixels.slice()` to keep it longer.
   */
  get pixels(): Uint8Array {
    return this.picture.pixels;
  }

  /** This tick's 16 colours as `0xRRGGBB`, after the cut to RGB565. */
  get palette(): number[] {
    return Array.from(this.picture.palette, fromRgb565);
  }

  /** A hash of this tick's pixels and palette: 8 hex digits. */
  get frame(): string {
    return frameHash(this.picture);
  }

  /** Which of the LED's colours are lit. */
  get led(): LedColours {
    return { ...this.machine.led };
  }

  /** The buzzer's pitch in hertz; 0 is silence. */
  get tone(): number {
    return this.machine.toneHz;
  }

  /** A copy of what the game has stored. Hand it to a new `Simulator` to switch off and on. */
  get storage(): Json {
    return copyJson(this.machine.stored, 'storage');
  }

  /** @internal */
  get picture(): PaletteFrame {
    return this.machine.frame();
  }

  /** @internal The first half of `step`: what the controls say, with their latch cleared. */
  sampleControls(): InputSample {
    return this.controls.sample();
  }

  /** @internal The second half of `step`, for the benchmarks' recorded input. */
  tickWith(sample: InputSample): void {
    this.runner.tick(sample);
  }
}

function lookUp<Value>(table: Readonly<Record<string, Value>>, name: string, kind: string): Value {
  if (Object.hasOwn(table, name)) return table[name] as Value;
  throw new RangeError(`"${name}" is not a ${kind}; use one of: ${Object.keys(table).join(', ')}`);
}

function inRange(value: number | undefined, max: number, name: string): number {
  if (typeof value === 'number' && value >= 0 && value <= max) return value;
  throw new RangeError(`${name} must be from 0 to ${max}, not ${value}`);
}
