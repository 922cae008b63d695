// What the games really drew, to hold the reader of the screen to.

import crossy from '../../firmware/games/crossy/index.js';
import ironman from '../../firmware/games/ironman/index.js';
import makeItHit from '../../firmware/games/make-it-hit/index.js';
import mission from '../../firmware/games/mission/index.js';
import twoWorlds from '../../firmware/games/two-worlds/index.js';
import { drawText } from '../../firmware/kit/text.js';
import { frameColours } from '../../hal/frame.js';
import { Framebuffer } from '../../hal/framebuffer.js';
import { TRANSPARENT } from '../../hal/sprite.js';
import { readScript } from '../../simulator/script/script-file.js';
import { logOf, playFiles } from '../bots/plays.js';

export const SOURCES = {
  ironman,
  'make-it-hit': makeItHit,
  mission,
  'two-worlds': twoWorlds,
  crossy,
};

/** For each of the kit's glyphs, its character and the rows that have ink. */
const GLYPHS = new Map();
for (let code = 33; code < 127; code++) {
  const character = String.fromCharCode(code);
  const note = (glyph) => {
    const isInk = (pixel) => pixel !== TRANSPARENT;
    const ends = [glyph.pixels.findIndex(isInk), glyph.pixels.findLastIndex(isInk)];
    const [top, bottom] = ends.map((at) => Math.floor(at / glyph.width));
    GLYPHS.set(glyph, { character, glyph, top, bottom });
  };
  drawText({ drawSilhouette: note }, character, 0, 0, 0);
}

/** Every pixel of it shows, and no other of its colour is in its box or beside it. */
function isIntact({ glyph, top, bottom, x, y, slot }, { pixels }) {
  for (let dy = Math.max(top - 1, 0); dy <= Math.min(bottom + 1, glyph.height - 1); dy++) {
    for (let dx = -1; dx <= glyph.width; dx++) {
      const isOnLcd = x + dx >= 0 && x + dx < 128 && y + dy >= 0 && y + dy < 128;
      const hasInk = isOnLcd && pixels[(y + dy) * 128 + x + dx] === slot;
      if (hasInk !== (glyph.at(dx, dy) !== TRANSPARENT)) return false;
    }
  }
  return true;
}

/** Calls `see` with frames of a game's play scripts, and the characters that are whole in each. */
export function watchText(name, stride, see) {
  const drawn = new Map();
  const { drawSilhouette } = Framebuffer.prototype;
  // A backdrop is drawn once and shown many times, so all that was ever drawn is kept.
  Framebuffer.prototype.drawSilhouette = function (glyph, left, top, slot) {
    const [known, x, y] = [GLYPHS.get(glyph), Math.floor(left), Math.floor(top)];
    if (known) drawn.set(`${known.character} ${x} ${y} ${slot}`, { ...known, x, y, slot });
    drawSilhouette.call(this, glyph, left, top, slot);
  };
  try {
    for (const file of playFiles(name).filter((each) => readScript(each).level === undefined)) {
      let lastScreen = '';
      logOf(file, SOURCES[name], (machine) => {
        const { screen } = machine.inspect();
        if (machine.ticks % stride !== 0 && screen === lastScreen) return;
        lastScreen = screen;
        const frame = machine.frame();
        const whole = [...drawn.values()].filter((each) => isIntact(each, frame));
        see({
          colours: frameColours(frame),
          whole,
          screen,
          where: `${file} tick ${machine.ticks}`,
        });
      });
    }
  } finally {
    Framebuffer.prototype.drawSilhouette = drawSilhouette;
  }
}
