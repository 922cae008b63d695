import type { Hal } from '../../../hal/hal.js';
import { describeValue } from '../../../hal/wrong-value.js';
import type { Cue, CuePlayer } from '../sound/cues.js';
import type { Stick } from '../stick.js';
import type { Vector } from '../vector.js';
import { hintButtons } from './hint-buttons.js';
import { Menu } from './menu.js';
import type { PointerState } from './pointer-state.js';
import { checkScreen, type Screen } from './screens.js';

export const CHOICES_HINT = 'Press the stick to select';
/** For a menu whose buttons are at the foot, where a click would otherwise be on a hint. */
export const NO_HINT = '';

// Every built-in game's menus sound the same.
export const CURSOR_CUE: Cue = [{ hz: 587, ticks: 1 }];

export const SELECT_CUE: Cue = [
  { hz: 587, ticks: 1 },
  { hz: 880, ticks: 1 },
];

export const BACK_CUE: Cue = [
  { hz: 587, ticks: 1 },
  { hz: 440, ticks: 1 },
];

/** A row of a menu or a list. */
export interface Choice {
  /** It is read on every frame, so a getter can show a setting. */
  readonly label: string;
  /** In a `listScreen`, it shows at the right of the row. */
  readonly value?: string | number;
  /** Does what the row says. Gives the screen to change to, or nothing to stay. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement must fit
  readonly open: () => Screen | undefined | void;
  /** @internal In a `ButtonMenu`, a second button on the same row, which left and right reach. */
  readonly beside?: Choice | undefined;
}

export interface MenuControls {
  readonly stick: Stick;
  readonly buttons: Hal['buttons'];
  readonly cues: CuePlayer;
  /** @internal */
  readonly pointer: PointerState;
  /** @internal */
  readonly rules: number;
}

/** A menu that plays the standard sounds, and opens a screen for each row. The game draws it. */
export abstract class Choices extends Menu<Choice> {
  /** If not, only a click counts. */
  protected followsPointer = true;

  constructor(
    private readonly controls: MenuControls,
    choices: readonly Choice[],
  ) {
    super(choices);
  }

  /** Any number that is not a row's means none. */
  protected abstract rowAt(position: Vector): number;

  /** Runs one tick. Gives the chosen row's screen, if one was chosen. */
  next(): Screen | undefined {
    const { stick, buttons, pointer, cues } = this.controls;
    const { position, isActive, pressed } = pointer;
    const isPointing = position && (this.followsPointer ? isActive : pressed);
    const row = isPointing ? this.rowAt(position) : -1;
    if (row >= 0 && row < this.items.length) {
      if (row !== this.cursor) cues.play(CURSOR_CUE);
      this.cursor = row;
      if (pressed) return this.choose();
    }
    if (this.update(stick, buttons)) return this.choose();
    if (stick.flickY !== 0) cues.play(CURSOR_CUE);
    return undefined;
  }

  /** Wraps this menu as a screen. `draw` must draw the whole screen, including the menu and `hint`. */
  asScreen(
    name: string,
    draw: Screen['draw'],
    update: Screen['update'] = () => this.next(),
    hint = CHOICES_HINT,
  ): Screen {
    const cursor = (): number => this.cursor;
    return {
      name,
      get cursor() {
        return cursor();
      },
      buttonAt: hintButtons(hint),
      update,
      draw,
    };
  }

  protected get current(): Choice | undefined {
    return this.items[this.cursor];
  }

  private choose(): Screen | undefined {
    this.controls.cues.play(SELECT_CUE);
    const opened = this.current?.open();
    // A row that only acts may give any value, as `() => volume++` does.
    return typeof opened === 'function' || opened?.update ? checkScreen(opened) : undefined;
  }
}

export function checkChoices(choices: readonly Choice[]): readonly Choice[] {
  const isChoice = (choice: Choice): boolean =>
    typeof choice?.label === 'string' && typeof choice.open === 'function';
  if (Array.isArray(choices) && choices.every(isChoice)) return choices;
  const cure = "write each like { label: 'Play', open: () => game }";
  const problem = Array.isArray(choices)
    ? `choice ${choices.findIndex((choice) => !isChoice(choice)) + 1} lacks a label or a function to open`
    : `choices are a list, not ${describeValue(choices)}`;
  throw new TypeError(`${problem}; ${cure}`);
}
