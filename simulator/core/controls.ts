import { LCD_SIZE, STICK_CENTER, STICK_MAX } from '../../hal/constants.js';
import {
  AT_REST,
  IDLE_INPUT,
  type InputSample,
  MAX_SENT_LENGTH,
  NO_POINTER,
  POINTER_BIT,
  type Sensors,
  unlessAtRest,
} from '../../hal/input-sample.js';

/** Further from the centre than a stick drifts by itself. */
const TOUCHED_ADC_COUNTS = 3000;

/** The stick's named positions, as raw x and y. */
export const STICK_POSITIONS = {
  center: [STICK_CENTER, STICK_CENTER],
  left: [0, STICK_CENTER],
  right: [STICK_MAX, STICK_CENTER],
  up: [STICK_CENTER, STICK_MAX],
  down: [STICK_CENTER, 0],
  'up-left': [0, STICK_MAX],
  'up-right': [STICK_MAX, STICK_MAX],
  'down-left': [0, 0],
  'down-right': [STICK_MAX, 0],
} as const;

/** A named position of the stick, at full deflection. */
export type StickPosition = keyof typeof STICK_POSITIONS;

/**
 * The console's controls between two ticks. It latches presses as a board's interrupts would, so
 * that a tap too short to be held at any tick is still seen, once.
 */
export class Controls {
  private stickX = IDLE_INPUT.stickX;
  private stickY = IDLE_INPUT.stickY;
  private held = 0;
  private pressed = 0;
  private pointerX = NO_POINTER;
  private pointerY = NO_POINTER;
  private isPointerOver = false;
  private sensors: Sensors | undefined;
  private unsent = '';

  moveStick(x: number, y: number): void {
    this.stickX = within(Math.round(x), STICK_MAX);
    this.stickY = within(Math.round(y), STICK_MAX);
  }

  hold(bit: number): void {
    this.pressed |= bit & ~this.held;
    this.held |= bit;
  }

  release(bit: number): void {
    this.held &= ~bit;
  }

  movePointer(x: number, y: number, isHeld: boolean): void {
    this.pointerX = within(Math.floor(x), LCD_SIZE - 1);
    this.pointerY = within(Math.floor(y), LCD_SIZE - 1);
    this.isPointerOver = true;
    if (isHeld) this.hold(POINTER_BIT);
    else this.release(POINTER_BIT);
  }

  removePointer(): void {
    this.isPointerOver = false;
    this.release(POINTER_BIT);
  }

  setSensors(changes: Partial<Sensors>): void {
    this.sensors = unlessAtRest({ ...(this.sensors ?? AT_REST), ...changes });
  }

  /** Adds to the text that the next tick gives to the UART. */
  send(text: string): void {
    this.unsent += text;
  }

  forgetPresses(): void {
    this.pressed = 0;
  }

  forgetUnsent(): void {
    this.unsent = '';
  }

  /** Reads one tick's input and clears the latch. */
  sample(): InputSample {
    const { stickX, stickY, held, pressed } = this;
    this.pressed = 0;
    // A finger that tapped and left is gone by the tick, but the game needs to know where it was.
    const hasPointer = this.isPointerOver || (pressed & POINTER_BIT) !== 0;
    const pointerX = hasPointer ? this.pointerX : NO_POINTER;
    const pointerY = hasPointer ? this.pointerY : NO_POINTER;
    const sample = { stickX, stickY, held, pressed, pointerX, pointerY };
    return this.sensors === undefined && this.unsent === '' ? sample : this.withChipInputs(sample);
  }

  /** Text that is too long for one sample goes on in the next, far sooner than a UART needs it. */
  private withChipInputs(sample: InputSample): InputSample {
    const { sensors, unsent } = this;
    const wouldSplitCharacter = (unsent.codePointAt(MAX_SENT_LENGTH - 1) ?? 0) > 0xffff;
    const sent = unsent.slice(0, MAX_SENT_LENGTH - Number(wouldSplitCharacter));
    this.unsent = unsent.slice(sent.length);
    return { ...sample, ...(sensors && { sensors }), ...(sent !== '' && { sent }) };
  }
}

/** A mouse that only rests on the LCD is not a player taking over. */
export function isTouched({ stickX, stickY, held, pressed, sensors, sent }: InputSample): boolean {
  const deflection = Math.max(Math.abs(stickX - STICK_CENTER), Math.abs(stickY - STICK_CENTER));
  return (held | pressed) !== 0 || deflection > TOUCHED_ADC_COUNTS || Boolean(sensors ?? sent);
}

function within(value: number, max: number): number {
  return Math.min(Math.max(value, 0), max);
}
