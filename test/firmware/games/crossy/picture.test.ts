import test from 'ava';
import { MAPS } from '../../../../firmware/games/crossy/model/roster.js';
import { TEXT_PX } from '../../../../firmware/games/crossy/screens/characters.js';
import { SPEECH_PX } from '../../../../firmware/games/crossy/screens/dialogue.js';
import { CHARACTER_TEXTS } from '../../../../firmware/games/crossy/texts.js';
import { characterArt, ITEMS, mapArt } from '../../../../firmware/games/crossy/view/art.js';
import { RunView } from '../../../../firmware/games/crossy/view/run-view.js';
import { wrap } from '../../../../firmware/kit/text-layout.js';
import { Framebuffer } from '../../../../hal/framebuffer.js';
import {
  begin,
  giveUp,
  hold,
  isBesideStranger,
  laneOf,
  pilot,
  runOf,
  STILL,
  start,
} from '../../../support/crossy.js';

const slotsOf = (sprites) =>
  new Set(sprites.flatMap(({ pixels }) => [...pixels]).filter((slot) => slot < 16));
const isWithin = (slots, first, last) =>
  [...slots].every((slot) => slot > 12 || (slot >= first && slot <= last));
const sizesOf = (sprites) => [...new Set(sprites.map(({ width, height }) => `${width}×${height}`))];
const framesOf = (animations) => Object.values(animations).flatMap(({ frames }) => frames);

function pictureOf(run) {
  const lcd = new Framebuffer();
  lcd.render(new RunView(run));
  return lcd.pixels;
}

test('art keeps to its sizes, and to its share of the 16 colours', (t) => {
  for (const { id, character } of MAPS) {
    const { walk, portrait, colours, portraitColours } = characterArt(character.id);
    const map = mapArt(id);
    const things = [
      ...Object.values(map.mobs).flatMap(framesOf),
      ...map.blocks,
      ...framesOf(ITEMS),
    ];
    t.deepEqual([sizesOf(framesOf(walk)), sizesOf(things)], [['16×20'], ['16×16']]);
    t.true(isWithin(slotsOf(framesOf(walk)), 0, 5));
    t.true(isWithin(slotsOf([...things, map.log, ...Object.values(map.ground).flat()]), 6, 12));
    t.true(isWithin(slotsOf([portrait]), 0, 9));
    for (const palette of [colours, portraitColours, map.colours])
      t.deepEqual(palette.slice(13, 15), [0, 0xffffff]);
  }
});

test('all that a character says fits its box', (t) => {
  for (const { story, effect, lines } of Object.values(CHARACTER_TEXTS)) {
    t.true(wrap(story, TEXT_PX).length <= 2, story);
    t.true(wrap(effect, TEXT_PX).length <= 3, effect);
    for (const line of lines) t.true(wrap(line, SPEECH_PX).length <= 2, line);
  }
});

test('haunted house: all is black beyond 38 px, or 75 for Wisp', (t) => {
  const litPx = (character, ticks) => {
    const column = pictureOf(hold(runOf({ map: 'manor', character }), STILL, ticks)).filter(
      (_, at) => at % 128 === 64,
    );
    return 92 - column.findIndex((slot) => slot !== 13);
  };
  t.deepEqual([litPx('pip', 599), litPx('pip', 600), litPx('wisp', 600)], [92, 38, 75]);
});

test("a train's arrow shows on the side that it comes from", (t) => {
  const redXs = (x, speed) => {
    const pixels = pictureOf(runOf({ lanes: { 3: laneOf('rail', [x], speed) } }));
    return [...pixels.subarray(43 * 128, 44 * 128).entries()].flatMap(([at, slot]) =>
      slot === 11 ? [at] : [],
    );
  };
  t.true(redXs(-50, 5).length > 8 && redXs(-50, 5).every((x) => x < 20));
  t.true(redXs(170, -5).length > 8 && redXs(170, -5).every((x) => x > 108));
  t.deepEqual(redXs(500, 5), []);
});

test('a train that is near rings a bell', (t) => {
  const sim = begin(start());
  pilot(sim, ({ run }) =>
    run.lanes.some(({ kind, index }) => kind === 'rail' && index * 24 - run.player.y < 48),
  );
  const tones = Array.from({ length: 200 }, () => sim.step() ?? sim.tone);
  t.true(tones.includes(1245));
});

test('the clock shows in play, and beside no dialog or result', (t) => {
  const [timed, endless] = [5, 0].map((minutes) =>
    begin(start({ experience: 100, map: 'city', settings: { minutes, difficulty: 'hard' } })),
  );
  const isSameAfter = (act) => {
    for (const sim of [timed, endless]) act(sim);
    return [timed.state.screen, timed.frame === endless.frame];
  };
  t.deepEqual(
    isSameAfter((sim) => pilot(sim, isBesideStranger)),
    ['game', false],
  );
  t.deepEqual(
    isSameAfter((sim) => sim.press('s1')),
    ['pause', true],
  );
  isSameAfter((sim) => sim.press('s1'));
  t.deepEqual(
    isSameAfter((sim) => sim.press('stick')),
    ['dialogue', true],
  );
  isSameAfter((sim) => sim.press('s1'));
  t.deepEqual(isSameAfter(giveUp), ['result', true]);
});
