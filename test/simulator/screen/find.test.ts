import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import test from 'ava';
import { Sprite, TRANSPARENT } from '../../../firmware/index.js';
import palette from '../../../firmware/templates/game/art/palette.hex';
import star from '../../../firmware/templates/game/art/star.png';
import { Simulator } from '../../../simulator/core/simulator.js';
import { packageFile } from '../../../simulator/io/package-files.js';
import { loadGame } from '../../../simulator/library.js';
import { gameOf } from '../../support/games.js';

const STAR = packageFile('firmware/templates/game/art/star.png');
const showing = (draw) => new Simulator(gameOf(() => ({ draw })));

test('a sprite, and its PNG in any form, are found wherever they show whole', (t) => {
  const sim = showing((lcd) => {
    lcd.setPalette(palette);
    lcd.fillRect(0, 0, 64, 128, 2);
    for (const [x, y] of [
      [60, 90],
      [0, 0],
      [100, 90],
      [30, 40],
      [124, 20],
    ])
      lcd.drawSprite(star, x, y);
    lcd.drawPixel(30 + star.width / 2, 40 + star.height / 2, 13);
  });
  for (const picture of [star, STAR, pathToFileURL(STAR), readFileSync(STAR)]) {
    t.deepEqual(sim.find(picture), [
      { x: 0, y: 0 },
      { x: 60, y: 90 },
      { x: 100, y: 90 },
    ]);
  }
});

test('a transparent margin may be off the LCD, and a picture does not wrap round its edge', (t) => {
  const sprite = new Sprite(3, 1, [TRANSPARENT, 4, 5]);
  const sim = showing((lcd) => {
    lcd.drawSprite(sprite, -1, 0);
    lcd.drawPixel(127, 9, 4);
    lcd.drawPixel(0, 10, 5);
  });
  t.deepEqual(sim.find(sprite), [{ x: -1, y: 0 }]);
  t.deepEqual(sim.find(new Sprite(200, 1, Array(200).fill(0))), []);
});

test('what cannot be looked for is refused', (t) => {
  const sim = showing(() => {});
  t.throws(() => sim.find(new Sprite(1, 1, [TRANSPARENT])), { message: /wholly transparent/ });
  t.throws(() => sim.find('nowhere.png'), { message: /^nowhere\.png: cannot read it/ });
  t.throws(() => sim.find(Buffer.from('GIF89a')), { message: /not a PNG/ });
  t.throws(() => sim.find([1, 2]), { message: /takes a sprite, or/ });
});

test('the starter in C is seen just as the one in TypeScript is', async (t) => {
  const sights = [];
  for (const starter of ['game', 'game-c/my-game.elf']) {
    const sim = new Simulator(await loadGame(packageFile('firmware/templates', starter)));
    sim.step(10);
    const title = sim.text;
    sim.press('stick');
    sim.step(2);
    sights.push([title, sim.text, sim.find(packageFile('firmware/templates/game/art/robot.png'))]);
  }
  t.deepEqual(sights[1], sights[0]);
  t.like(sights[0], { 1: 'Score 0 Lives 3', 2: [{ x: 56 }] });
});
