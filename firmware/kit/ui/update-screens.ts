import type { Buttons } from '../buttons.js';
import type { MenuControls } from './choices.js';
import type { Screens } from './screens.js';

/**
 * One tick: the controls are read before the screen runs, and its cues sound after. A click on a
 * button's name is that button, and a double click does not reach the screen that it opens.
 */
export function updateScreens(
  { stick, buttons, pointer, cues, rules }: MenuControls & { readonly buttons: Buttons },
  screens: Screens,
): void {
  const { current } = screens;
  // On every screen, so that a stick already deflected as a menu opens does not move its cursor.
  stick.update();
  buttons.update();
  pointer.update();
  const isClick = pointer.pressed && rules > 1;
  const button = isClick && pointer.position ? current.buttonAt?.(pointer.position) : undefined;
  if (button) {
    pointer.dropPress();
    buttons[button] = { held: buttons[button].held, pressed: true };
  }
  screens.update();
  if (isClick && screens.current !== current) pointer.dropDoubleClick();
  cues.update();
}
