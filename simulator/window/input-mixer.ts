import { STICK_CENTER } from '../../hal/constants.js';
import {
  ALL_BUTTON_BITS,
  ALL_BUTTON_NAMES,
  type AnyButtonName,
  type InputSample,
  LAUNCHPAD_BUTTON_BITS,
} from '../../hal/input-sample.js';
import { Controls } from '../core/controls.js';
import { AxisMixer } from './axis-mixer.js';
import { type Direction, TiltMixer } from './tilt-mixer.js';

/** Anything that is either on or off: a button, or a key that stands for a direction. */
export type Switch = AnyButtonName | Direction;

/**
 * Joins keyboard, gamepads, mouse and fingers into the console's one set of controls. Each names
 * itself as a `source`, so that letting go on one device never undoes a hold on another.
 */
export class InputMixer {
  /** A compiled image has no pointer. */
  isImage = false;
  isUno = false;
  readonly tilt = new TiltMixer();
  private readonly controls = new Controls();
  private readonly x = new AxisMixer();
  private readonly y = new AxisMixer();
  private readonly holders = {
    s1: new Set<string>(),
    s2: new Set<string>(),
    stick: new Set<string>(),
    lp1: new Set<string>(),
    lp2: new Set<string>(),
  };

  /** `onChange` is for showing the controls move at once, without waiting for a tick. */
  constructor(private readonly onChange: () => void = () => {}) {}

  /** Whether there are the LaunchPad's buttons, and the tilt. */
  get hasLaunchPad(): boolean {
    return this.isImage && !this.isUno;
  }

  /** From -1 to 1, right and up positive. */
  get stick(): { x: number; y: number } {
    return { x: this.x.position, y: this.y.position };
  }

  isHeld(button: AnyButtonName): boolean {
    return this.holders[button].size > 0;
  }

  setSwitch(source: string, target: Switch, isDown: boolean): void {
    if (target === 'left' || target === 'right')
      this.x.setKey(source, target === 'right' ? 1 : -1, isDown);
    else if (target === 'up' || target === 'down')
      this.y.setKey(source, target === 'up' ? 1 : -1, isDown);
    else this.setButton(source, target, isDown);
    this.onChange();
  }

  /** From -1 to 1, right and up positive. */
  setAnalogue(source: string, x: number, y: number): void {
    this.x.setAnalogue(source, x);
    this.y.setAnalogue(source, y);
    this.onChange();
  }

  movePointer(x: number, y: number, isHeld: boolean): void {
    if (!this.isImage) this.controls.movePointer(x, y, isHeld);
  }

  removePointer(): void {
    this.controls.removePointer();
  }

  send(text: string): void {
    this.controls.send(text);
  }

  releaseAll(): void {
    for (const button of ALL_BUTTON_NAMES) {
      this.holders[button].clear();
      this.controls.release(ALL_BUTTON_BITS[button]);
    }
    this.x.releaseAll();
    this.y.releaseAll();
    this.tilt.releaseAll();
    this.controls.removePointer();
    this.onChange();
  }

  /** Drops the taps that no tick has seen yet. What is held stays held. */
  forgetTaps(): void {
    this.x.forgetTaps();
    this.y.forgetTaps();
    this.tilt.forgetTaps();
    this.controls.forgetPresses();
  }

  /** Drops the text that no tick has sent yet. */
  forgetText(): void {
    this.controls.forgetUnsent();
  }

  sample(): InputSample {
    this.controls.moveStick(
      STICK_CENTER * (1 + this.x.sample()),
      STICK_CENTER * (1 + this.y.sample()),
    );
    if (this.hasLaunchPad) this.controls.setSensors({ tilt: this.tilt.sample() });
    return this.controls.sample();
  }

  private setButton(source: string, button: AnyButtonName, isDown: boolean): void {
    if (button in LAUNCHPAD_BUTTON_BITS && !this.hasLaunchPad) return;
    const holders = this.holders[button];
    if (isDown) holders.add(source);
    else holders.delete(source);
    if (holders.size > 0) this.controls.hold(ALL_BUTTON_BITS[button]);
    else this.controls.release(ALL_BUTTON_BITS[button]);
  }
}
