import { InputMixer } from '../input-mixer.js';
import { showControls } from './board-view.js';
import { connectGamepads, PAD_DOWN } from './gamepad.js';
import { connectKeyboard } from './keyboard.js';
import { connectPointerControls } from './pointer-controls.js';

export function connectInput(): InputMixer {
  const mixer: InputMixer = new InputMixer(() => showControls(mixer));
  connectKeyboard(mixer);
  connectGamepads(mixer);
  connectPointerControls(mixer);
  // The release of a key goes to whoever has the focus by then.
  addEventListener('blur', () => mixer.releaseAll());
  document.addEventListener('visibilitychange', () => mixer.releaseAll());
  // Controls that lie over the LCD get out of the way of a player who is not using them.
  for (const type of ['keydown', PAD_DOWN, 'pointerdown', 'pointermove']) {
    const isKeyed = !type.startsWith('pointer');
    addEventListener(type, () => document.body.classList.toggle('keyed', isKeyed));
  }
  return mixer;
}

/** For a mirror, whose controls are the board's: the keyboard works the toolbar and nothing else. */
export function connectShortcuts(): InputMixer {
  const unused = new InputMixer();
  connectKeyboard(unused);
  return unused;
}
