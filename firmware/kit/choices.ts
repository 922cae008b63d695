import type { Hal } from '../../hal/hal.js';
import type { Cue, CuePlayer } from './cues.js';
import { Menu } from './menu.js';
import type { Screen } from './screens.js';
import type { Stick } from './stick.js';

export const CHOICES_HINT = 'Press the stick to select';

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

export interface Choice {
  readonly label: string;
  readonly open: () => Screen;
}

export interface MenuControls {
  readonly stick: Stick;
  readonly buttons: Hal['buttons'];
  readonly cues: CuePlayer;
}

/** A menu that plays the standard sounds, and opens a screen for each row. The game draws it. */
export class Choices extends Menu<Choice> {
  constructor(
    private readonly controls: MenuControls,
    choices: readonly Choice[],
  ) {
    super(choices);
  }

  /** Runs one tick. Gives the chosen row's screen, if one was chosen. */
  next(): Screen | undefined {
    return this.nextByStick();
  }

  /** Wraps this menu as a screen. `draw` must draw the whole screen, including the menu. */
  asScreen(
    name: string,
    draw: Screen['draw'],
    update: Screen['update'] = () => this.next(),
  ): Screen {
    const cursor = (): number => this.cursor;
    return {
      name,
      get cursor() {
        return cursor();
      },
      update,
      draw,
    };
  }

  private nextByStick(): Screen | undefined {
    const { stick, buttons, cues } = this.controls;
    if (this.update(stick, buttons)) return this.choose();
    if (stick.flickY !== 0) cues.play(CURSOR_CUE);
    return undefined;
  }

  /** Like `next`, with the pointer over `row`. A `row` that is out of range is ignored. */
  nextWithPointer(row: number, isPressed: boolean): Screen | undefined {
    if (row >= 0 && row < this.items.length) {
      if (row !== this.cursor) this.controls.cues.play(CURSOR_CUE);
      this.cursor = row;
      if (isPressed) return this.choose();
    }
    return this.nextByStick();
  }

  private choose(): Screen | undefined {
    this.controls.cues.play(SELECT_CUE);
    return this.items[this.cursor]?.open();
  }
}
