import test from 'ava';
import { listScreen, menuScreen, pagesScreen } from '../../../../firmware/index.js';
import { hintButtons } from '../../../../firmware/kit/ui/hint-buttons.js';
import { flick, screenNamed, tapAt, uiSim } from '../../../support/ui.js';

const choiceOf = (label) => ({ label, open: () => screenNamed(label) });
const back = () => screenNamed('back');
const FIRST_RULES = { rules: 1 };

test('each part of a hint stands for the button that it names, up to the middle of the gap', (t) => {
  const along = (hint, y = 120) => {
    const names = Array.from({ length: 128 }, (_, x) => hintButtons(hint)({ x, y }));
    return names.flatMap((name, x) => (x > 0 && name === names[x - 1] ? [] : [[x, name]]));
  };
  t.deepEqual(along('S1: back'), [[0, 's1']]);
  t.deepEqual(along('S1: back', 117), [[0, undefined]]);
  t.deepEqual(along('Pressure is on'), [[0, undefined]]);
  t.deepEqual(
    along(() => 'S1: ab    S2: ab').map(([, name]) => name),
    ['s1', 's2'],
  );
  const [[, left], [gapX, right]] = along('Press: choose a long one   S1');
  t.deepEqual([left, right], ['stick', 's1']);
  t.true(gapX > 108 && gapX < 120, `${gapX}`);
});

test('a click on a hint does what it says', (t) => {
  const after = (x, screenOf, options = {}) => {
    const sim = uiSim(screenOf, options);
    tapAt(sim, x, 122);
    return sim.state.screen;
  };
  const list = (ui) => listScreen(ui, { heading: 'SHOP', choices: [choiceOf('Rope')], back });
  const menu = (ui) => menuScreen(ui, { choices: [choiceOf('Play')] });
  // "Press: choose" reaches past the middle of the LCD, where rules 1 go back.
  t.deepEqual([after(20, list), after(68, list), after(100, list)], ['Rope', 'Rope', 'back']);
  t.deepEqual([after(20, list, FIRST_RULES), after(68, list, FIRST_RULES)], ['list', 'back']);
  t.deepEqual([after(64, menu), after(64, menu, FIRST_RULES)], ['Play', 'menu']);
});

test("a list's left arrow turns back, and its right arrow forward", (t) => {
  const choices = Array.from({ length: 18 }, (_, at) => choiceOf(`Row ${at}`));
  const cursorAfter = (x, options = {}) => {
    const sim = uiSim((ui) => listScreen(ui, { heading: 'ROWS', choices, back }), options);
    tapAt(sim, x, 6);
    return sim.state.cursor;
  };
  t.deepEqual([cursorAfter(118), cursorAfter(124), cursorAfter(118, FIRST_RULES)], [12, 6, 6]);
});

test('the second half of a double click does not reach the screen that the first has opened', (t) => {
  const pages = [1, 2, 3].map((page) => ({ heading: `PAGE ${page}` }));
  const pageAfter = (clicks, options = {}) => {
    const sim = uiSim((ui) => {
      const open = () => pagesScreen(ui, { pages, back });
      return menuScreen(ui, { choices: [{ label: 'Help', open }] });
    }, options);
    tapAt(sim, 64, 108);
    for (const [waitTicks, x] of clicks) {
      sim.step(waitTicks);
      tapAt(sim, x, 108);
    }
    return sim.state.cursor;
  };
  t.is(pageAfter([[2, 72]]), 0);
  t.is(pageAfter([[2, 66]], FIRST_RULES), 1);
  t.is(pageAfter([[2, 80]]), 1, 'a click elsewhere is meant');
  t.is(pageAfter([[10, 64]]), 1, 'so is a later one');
  t.is(
    pageAfter([
      [10, 64],
      [0, 64],
    ]),
    2,
    'pages turn as fast as they are clicked',
  );
});

test('a row with two buttons keeps its place, and left, right and the pointer choose between them', (t) => {
  const choices = [{ ...choiceOf('Play'), beside: choiceOf('2 players') }, choiceOf('Help')];
  const opened = (...moves) => {
    const sim = uiSim((ui) => menuScreen(ui, { choices }));
    for (const move of moves) {
      if (typeof move === 'string') flick(sim, move);
      else tapAt(sim, move, 93);
    }
    if (sim.state.screen === 'menu') sim.press('stick');
    return sim.state.screen;
  };
  t.deepEqual([opened(), opened('right'), opened('right', 'left')], ['Play', '2 players', 'Play']);
  t.deepEqual(
    [opened('up'), opened('right', 'down'), opened('down', 'right')],
    ['Help', 'Help', 'Help'],
  );
  t.is(opened('right', 'down', 'up'), 'Play');
  t.deepEqual([opened(64), opened(80), opened('right', 30)], ['Play', '2 players', 'Play']);
});
