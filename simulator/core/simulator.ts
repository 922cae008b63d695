import { cartridgeOf } from '../../hal/cartridge.js';
import { LCD_SIZE, STICK_MAX } from '../../hal/constants.js';
import { type Frame, frameColours, frameHash, type PaletteFrame } from '../../hal/frame.js';
import { type Game, type GameState, isGame } from '../../hal/game.js';
import type { ButtonName, LedColours } from '../../hal/hal.js';
import { abridge } from '../../hal/input-error.js';
import {
  ALL_BUTTON_BITS,
  type InputSample,
  MAX_SENT_LENGTH,
  SENSOR_RANGES,
  type Sensors,
} from '../../hal/input-sample.js';
import { copyJson, type Json } from '../../hal/json.js';
import type { Machine } from '../../hal/machine.js';
import { fromRgb565 } from '../../hal/palette.js';
import { OnceEach } from '../../hal/report.js';
import { findStencil, type Point } from '../screen/find-picture.js';
import { type Picture, PictureStencils } from '../screen/picture-files.js';
import { TextReader } from '../screen/text-reader.js';
import { Controls, STICK_POSITIONS, type StickPosition } from './controls.js';
import { DEFAULT_SEED, Runner, type RunOutput } from './runner.js';
import { whyNotOnUno } from './uno-inputs.js';

const MAX_WARNING_LENGTH = 500;
/** A test file runs one image many times, and need hear of each thing only once. */
const printedWarnings = new OnceEach();

/** What a run starts from, besides the game. */
export interface SimulatorOptions {
  /** A whole number from 0 to 4294967295. Default: 1. */
  readonly seed?: number;
  /** What the game finds in its storage. Default: `null`, nothing. */
  readonly storage?: Json;
  /** What the game finds in `hal.level`. Default: `null`. */
  readonly level?: Json;
  /** `1` plays the kit's screens and the built-in games by their first rules. Default: the newest. */
  readonly rules?: number;
  /** @internal For a grader, which has its own use for a run's warnings. */
  readonly outputs?: readonly RunOutput[];
  /** @internal For a grader, whose pictures are beside its rubric. */
  readonly stencils?: PictureStencils;
}

/** The state of a game whose own type is not known: its screen, and whatever else it reports. */
export type LoadedState = GameState & { readonly [key: string]: Json };

/** The console with no window and no clock: time passes only in `step` and `press`. */
export class Simulator<State extends GameState = LoadedState> {
  private readonly runner: Runner;
  private readonly machine: Machine;
  private readonly controls = new Controls();
  private readonly isUno: boolean;
  private readonly textReader: TextReader;
  private readonly stencils: PictureStencils;
  private seen: { readonly ticks: number; readonly colours: Uint16Array } | undefined;

  constructor(game: Game<State>, options: SimulatorOptions = {}) {
    if (!isGame(game)) {
      throw new TypeError('a Simulator needs the result of defineGame(…) or of await loadGame(…)');
    }
    const { seed = DEFAULT_SEED, storage = null, level = null, rules } = options;
    const cartridge = cartridgeOf(game);
    const outputs = options.outputs ?? (cartridge.chip ? [warningPrinter(cartridge.name)] : []);
    this.runner = new Runner(cartridge, { seed, storage, level, rules }, { outputs });
    this.machine = this.runner.machine;
    this.isUno = cartridge.chip === 'uno';
    this.textReader = new TextReader(cartridge);
    this.stencils = options.stencils ?? new PictureStencils();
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

  /**
   * Puts a button down, where it stays. The next tick sees it as pressed. `lp1` and `lp2` are the
   * LaunchPad's own, which only a firmware image can read.
   */
  hold(button: ButtonName | 'lp1' | 'lp2'): void {
    this.checkInput(button);
    this.controls.hold(lookUp(ALL_BUTTON_BITS, button, 'button'));
  }

  /** Lets a button up. Straight after `hold`, this makes a tap between two ticks. */
  release(button: ButtonName | 'lp1' | 'lp2'): void {
    this.controls.release(lookUp(ALL_BUTTON_BITS, button, 'button'));
  }

  /** Runs one tick with the button down, then one with it up. */
  press(button: ButtonName | 'lp1' | 'lp2'): void {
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

  /** Sets a firmware image's accelerometer, in g from -3 to 3. Lying flat is 0, 0, 1. */
  tilt(x: number, y: number, z: number): void {
    const tilt = [
      reading(x, 'tilt', 'x'),
      reading(y, 'tilt', 'y'),
      reading(z, 'tilt', 'z'),
    ] as const;
    this.sense({ tilt });
  }

  /** Sets a firmware image's light sensor, from 0 to 83,865. It starts at 300. */
  light(lux: number): void {
    this.sense({ lux: reading(lux, 'lux', 'the light') });
  }

  /** Sets a firmware image's temperature sensor, from -40 to 125. It starts at 22. */
  temperature(celsius: number): void {
    this.sense({ celsius: reading(celsius, 'celsius', 'the temperature') });
  }

  /** Lets each conversion of a firmware image's ADC stray by up to this, from 0 to 999. It starts at 0. */
  noise(counts: number): void {
    this.sense({ noiseCounts: reading(counts, 'noiseCounts', 'the noise') });
  }

  /** Sends up to 4,096 characters to a firmware image's UART, as UTF-8, from the next tick on. */
  send(text: string): void {
    if (typeof text !== 'string') throw new TypeError(`send() takes a string, not ${typeof text}`);
    if (text.length > MAX_SENT_LENGTH) {
      throw new RangeError(`send() takes up to ${MAX_SENT_LENGTH} characters, not ${text.length}`);
    }
    this.controls.send(text);
  }

  /** How many ticks have run. */
  get ticks(): number {
    return this.machine.ticks;
  }

  /** A copy of what the game's `inspect()` gives now, or `{}`. For a firmware image, its variables. */
  get state(): State {
    return this.machine.inspect() as unknown as State;
  }

  /**
   * This tick's picture: 16,384 palette slots, row by row. The LCD is double-buffered, and this
   * is one of its two buffers: good to compare with the next picture, and overwritten by the one
   * after. Use `pixels.slice()` to keep it longer. A firmware image has only `rgb565`.
   */
  get pixels(): Uint8Array {
    return this.paletteFrame('pixels').pixels;
  }

  /** This tick's 16 colours as `0xRRGGBB`, after the cut to RGB565. */
  get palette(): number[] {
    return Array.from(this.paletteFrame('palette').palette, fromRgb565);
  }

  /** A copy of this tick's picture: 16,384 RGB565 colours, row by row, with red in the high bits. */
  get rgb565(): Uint16Array {
    return frameColours(this.picture);
  }

  /** A hash of this tick's picture: 8 hex digits. */
  get frame(): string {
    return frameHash(this.picture);
  }

  /**
   * The words on the LCD, read from its pixels: a line of text for each, from top to bottom, with
   * one space for any gap. Only the program's own fonts are read, and not lettering in a picture.
   */
  get text(): string {
    return this.textReader.read(this.colours());
  }

  /**
   * The top left of each place where all of a picture's opaque pixels show, in reading order.
   *
   * @param picture A sprite, or a PNG: its path, its file URL or its bytes.
   */
  find(picture: Picture): Point[] {
    return findStencil(this.colours(), this.stencils.of(picture, this.picture.palette));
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

  /** All that a firmware image has printed, or its last 4,194,304 characters. A HAL game has ''. */
  get serial(): string {
    return this.machine.chipOutputs?.serial ?? '';
  }

  /** What the emulator has warned of in this run, such as a register that it does not model. */
  get warnings(): string[] {
    return [...(this.machine.chipOutputs?.warnings ?? [])];
  }

  /** @internal */
  get picture(): Frame {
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

  /** Kept for the tick, since a test may look for many things in one picture. */
  private colours(): Uint16Array {
    if (this.seen?.ticks !== this.ticks) this.seen = { ticks: this.ticks, colours: this.rgb565 };
    return this.seen.colours;
  }

  private sense(changes: Partial<Sensors>): void {
    this.checkInput(changes);
    this.controls.setSensors(changes);
  }

  private checkInput(input: string | Partial<Sensors>): void {
    const problem = this.isUno ? whyNotOnUno(input) : undefined;
    if (problem !== undefined) throw new RangeError(problem);
  }

  private paletteFrame(wanted: string): PaletteFrame {
    const frame = this.picture;
    if (frame.palette !== undefined) return frame;
    throw new TypeError(`a firmware image draws in full colour, so read rgb565 and not ${wanted}`);
  }
}

/** Prints to standard error, as `loadGame` does its own warnings. */
function warningPrinter(name: string): RunOutput {
  return ({ chipOutputs }) => {
    for (const warning of chipOutputs?.warnings ?? []) {
      if (!printedWarnings.isNew(warning, name)) continue;
      const lines = `warning: ${name}: ${warning}`.split('\n');
      // biome-ignore lint/suspicious/noConsole: a library has no terminal of its own
      console.error(lines.map((line) => abridge(line, MAX_WARNING_LENGTH)).join('\n'));
    }
  };
}

function reading(value: number, sensor: keyof typeof SENSOR_RANGES, name: string): number {
  const { min, max, unit } = SENSOR_RANGES[sensor];
  if (typeof value === 'number' && value >= min && value <= max) return value;
  throw new RangeError(`${name} must be from ${min} to ${max} ${unit}, not ${value}`);
}

function lookUp<Value>(table: Readonly<Record<string, Value>>, name: string, kind: string): Value {
  if (Object.hasOwn(table, name)) return table[name] as Value;
  throw new RangeError(`"${name}" is not a ${kind}; use one of: ${Object.keys(table).join(', ')}`);
}

function inRange(value: number | undefined, max: number, name: string): number {
  if (typeof value === 'number' && value >= 0 && value <= max) return value;
  throw new RangeError(`${name} must be from 0 to ${max}, not ${value}`);
}
