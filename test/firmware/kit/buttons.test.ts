import test from 'ava';
import { Buttons } from '../../../firmware/index.js';

const SIGNS = {
  '.': { held: false, pressed: false },
  P: { held: true, pressed: true },
  '-': { held: true, pressed: false },
  t: { held: false, pressed: true },
};

/** One sign a tick: up, pressed and down, still down, or down and up again since the last. */
function debounce(name, signs) {
  const raw = { s1: SIGNS['.'], s2: SIGNS['.'], stick: SIGNS['.'] };
  const buttons = new Buttons(raw);
  const signOf = ({ held, pressed }) => '.t-P'[2 * held + pressed];
  return [...signs]
    .map((sign) => {
      raw[name] = SIGNS[sign];
      buttons.update();
      return signOf(buttons[name]);
    })
    .join('');
}

for (const name of ['s1', 's2', 'stick']) {
  test(`${name}: a bounce on release is dropped, and taps and quick presses are kept`, (t) => {
    t.is(debounce(name, '.P--t.Pt.'), '.P--..P..');
    t.is(debounce(name, 'tt.tPP-.t'), 'tt.tPP-.t');
  });
}
