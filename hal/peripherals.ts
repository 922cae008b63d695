import { MAX_TONE_HZ, MIN_TONE_HZ, STICK_CENTER } from './constants.js';
import type { Buzzer, GameStorage, Hal, Led, LedColours, Pointer } from './hal.js';
import { BUTTON_BITS, type InputSample, NO_POINTER, POINTER_BIT } from './input-sample.js';
import { copyJson, type Json } from './json.js';
import { NEWEST_RULES } from './rules.js';
import { toStorable } from './storage.js';

/** The state behind the HAL: the game uses `hal`, and a backend reads the fields. */
export class Peripherals {
  led: LedColours = { red: false, green: false, blue: false };
  toneHz = 0;
  stored: Json;
  storageWrites = 0;
  /** Set during `draw` and `inspect`, which must have no side effects. */
  isLocked = false;
  readonly hal: Hal;

  private readonly joystick = { x: STICK_CENTER, y: STICK_CENTER };
  private readonly buttons = {
    s1: { held: false, pressed: false },
    s2: { held: false, pressed: false },
    stick: { held: false, pressed: false },
  };
  private pointer: Pointer | null = null;
  private lastHeld = 0;

  constructor(seed: number, stored: Json, level: Json, rules = NEWEST_RULES) {
    this.stored = toStorable(stored);
    const readPointer = (): Pointer | null => this.pointer;
    this.hal = {
      joystick: this.joystick,
      buttons: this.buttons,
      get pointer() {
        return readPointer();
      },
      led: this.createLed(),
      buzzer: this.createBuzzer(),
      storage: this.createStorage(),
      seed,
      level: copyJson(level, 'level'),
      rules,
    };
  }

  load(sample: InputSample): void {
    const { held } = sample;
    // Whatever a backend says, nothing becomes held without a press.
    const pressed = sample.pressed | (held & ~this.lastHeld);
    this.lastHeld = held;
    this.joystick.x = sample.stickX;
    this.joystick.y = sample.stickY;
    const { s1, s2, stick } = this.buttons;
    s1.held = (held & BUTTON_BITS.s1) !== 0;
    s1.pressed = (pressed & BUTTON_BITS.s1) !== 0;
    s2.held = (held & BUTTON_BITS.s2) !== 0;
    s2.pressed = (pressed & BUTTON_BITS.s2) !== 0;
    stick.held = (held & BUTTON_BITS.stick) !== 0;
    stick.pressed = (pressed & BUTTON_BITS.stick) !== 0;
    this.pointer =
      sample.pointerX === NO_POINTER
        ? null
        : {
            x: sample.pointerX,
            y: sample.pointerY,
            held: (held & POINTER_BIT) !== 0,
            pressed: (pressed & POINTER_BIT) !== 0,
          };
  }

  private createLed(): Led {
    return {
      set: ({ red, green, blue }) => {
        this.refuseIfLocked('the LED');
        this.led = { red: Boolean(red), green: Boolean(green), blue: Boolean(blue) };
      },
    };
  }

  private createBuzzer(): Buzzer {
    return {
      tone: (hz) => {
        this.refuseIfLocked('the buzzer');
        this.toneHz = hz > 0 ? Math.min(Math.max(Math.round(hz), MIN_TONE_HZ), MAX_TONE_HZ) : 0;
      },
    };
  }

  private createStorage(): GameStorage {
    return {
      read: () => copyJson(this.stored, 'storage'),
      write: (value) => {
        this.refuseIfLocked('storage');
        this.stored = toStorable(value);
        this.storageWrites++;
      },
    };
  }

  private refuseIfLocked(device: string): void {
    if (this.isLocked) throw new Error(`${device} can only be changed from update()`);
  }
}
