// The bottom line, the counter and the "!".

import test from 'ava';
import { Guide } from '../../../../firmware/games/two-worlds/guide/guide.js';
import { GEM, HEART, KINDS, STONE } from '../../../../firmware/games/two-worlds/model/kinds.js';
import { ANIMATIONS } from '../../../../firmware/games/two-worlds/view/animations.js';
import { COLOUR } from '../../../../firmware/games/two-worlds/view/art.js';
import { QuestView } from '../../../../firmware/games/two-worlds/view/quest-view.js';
import { Framebuffer } from '../../../../hal/framebuffer.js';
import { followHint } from '../../../bots/two-worlds.js';
import { click, questOf, run, scriptOf, started } from '../../../support/two-worlds.js';

function hintIn(setup, player = {}) {
  const quest = run(questOf(setup), 2);
  Object.assign(quest.player, player);
  const { goal = '', text } = new Guide(quest).hint;
  return `${goal} ${text}`.trim();
}

const walled = (...rows) => [...rows, '#'.repeat(rows[0].length)].map((row) => `${row}#`);
const onLand = (row, player, ...steps) =>
  hintIn({ land: walled(row), automata: { player: scriptOf(...steps) } }, player);
const inCave = (...rows) => hintIn({ cave: walled(...rows) });

test('on the land it leads round walls and over water', (t) => {
  t.is(hintIn({ land: walled('P#*', '...') }), 'Gem 1 down, 2 right...');
  t.is(onLand('P.~.*'), 'Gem 1 right, hop');
  t.is(onLand('P~.*'), 'S2: hop over the water');
  t.is(onLand('*~P'), 'Bend left, then S2 to hop');
  t.is(hintIn({ land: walled('P~s*', '.~..') }), 'Gem 1 down, hop');
  t.is(onLand('P~s*'), 'Gem far bank is taken');
  t.is(onLand('P~~.*'), 'Gem no way is known');
});

test('it speaks of any water that the hero walks into', (t) => {
  t.is(onLand('*P~.', {}, 'Move(E)'), 'S2: hop over the water');
  t.is(onLand('*P~~', {}, 'Move(E)'), 'No bank within a hop');
  t.is(onLand('*P~.'), 'Gem 1 left');
});

test('in the cave it says when to leap, drop and swim', (t) => {
  t.is(inCave('*', '=', 'P'), 'S2: leap');
  t.is(inCave('.*', 'P#'), 'S2: leap, and bend right');
  t.is(inCave('...', '...', 'P^*'), 'S2: leap right over spikes');
  t.is(inCave('P', '=', '*'), 'Bend down to drop');
  t.is(hintIn({ cave: walled('P.', '~~', '~~', '~*') }), 'Gem swim 1 right...');
});

test('it offers a blow, the altar, a heart and room in the bag when they are at hand', (t) => {
  t.is(onLand('*Ps'), 'Press: hit');
  t.is(onLand('*PA', { hand: GEM }), 'Press: offer a gem');
  t.is(onLand('*P', { bag: [HEART], health: 2 }), 'Hold in, Pop: eat a heart');
  t.is(onLand('*P..h', { health: 2 }), 'Heart 3 right');
  const full = { hand: STONE, bag: Array(4).fill(STONE) };
  t.is(onLand('*Ph', full, 'Move(E)'), 'Full: hold in, and Throw');
  t.is(onLand('**..P..A****', { hand: GEM, bag: Array(4).fill(GEM) }), 'Altar 2 right');
});

test('it has the hero climb only a ladder that is on the way', (t) => {
  const onLadder = (land, cave) =>
    hintIn({ land: walled(land), cave: walled(cave), automata: { player: scriptOf('Move') } });
  t.is(onLadder('PH.*', 'H...'), 'Gem 2 right');
  t.is(onLadder('PH..', 'H..*'), 'Press: climb');
});

test('through a whole quest the counter is the gems found, and with all found no hint names a ladder', (t) => {
  const sim = started({ seed: 2 });
  const counters = new Map();
  while (sim.state.screen === 'game' && sim.ticks < 2000) {
    const { gems, gemsCarried, hint } = sim.state;
    const key = `${gems}+${gemsCarried}`;
    if (!counters.has(key)) counters.set(key, /\d\/3/.exec(sim.text)?.[0]);
    if (gems + gemsCarried === 3) t.notRegex(hint, /Ladder|Gem/);
    followHint(sim);
  }
  t.deepEqual([...counters].join(' '), '0+0,0/3 0+1,1/3 0+2,2/3 0+3,3/3 1+2,3/3 2+1,3/3');
  t.regex(sim.text, /3\/3.*Every gem is home/s);
});

test('a click on a prompt does what it says', (t) => {
  const sim = started({ seed: 2 });
  while (sim.state.hint !== 'Press: climb' && sim.ticks < 2000) followHint(sim);
  click(sim, 64, 123);
  t.is(sim.state.world, 'cave');
});

test('the "!" shows from every side, and covers nothing of the hero', (t) => {
  const animationSets = new Map(KINDS.map((kind) => [kind, ANIMATIONS[kind.name]]));
  for (const [at, way] of ['SE', 'S', 'SW', 'E', '', 'W', 'NE', 'N', 'NW'].entries()) {
    if (way === '') continue;
    const cells = [...'....P....'].with(at, 's').join('');
    const land = Array.from({ length: 20 }, (_, y) =>
      cells.slice(3 * y, 3 * y + 3).padEnd(20, '.'),
    );
    const [striking, calm] = ['Wait(8)', 'Store; Wait(8)'].map((then) => {
      const quest = run(
        questOf({ land, automata: { slime: scriptOf(`Turn(${way}); ${then}`) } }),
        2,
      );
      const window = { top: 0, bottom: 128, focus: quest.player };
      const frame = new Framebuffer();
      frame.render({ draw: (lcd) => new QuestView(quest, animationSets).draw(lcd, window, 2) });
      return frame.pixels;
    });
    const mark = [...striking.keys()].filter((pixel) => striking[pixel] !== calm[pixel]);
    const isOnHero = (pixel) => [pixel % 128, pixel >> 7].every((px) => px >= 58 && px < 70);
    t.true(
      mark.some((pixel) => striking[pixel] === COLOUR.red),
      way,
    );
    t.false(mark.some(isOnHero), way);
  }
});
