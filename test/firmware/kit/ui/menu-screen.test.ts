import test from 'ava';
import fc from 'fast-check';
import {
  listScreen,
  menuScreen,
  pagesScreen,
  pauseScreen,
  themeFor,
  Ui,
} from '../../../../firmware/index.js';
import { flick, screenNamed, tapAt, uiSim } from '../../../support/ui.js';

const choicesOf = (...labels) => labels.map((label) => ({ label, open: () => screenNamed(label) }));
const back = () => screenNamed('back');

test('a menu shows its dialog, and is worked by the stick, a tap or S1', (t) => {
  const options = { heading: 'QUIT?', text: 'Your gems will be lost for good.', back };
  const after = (act) => {
    const sim = uiSim((ui) => menuScreen(ui, { ...options, choices: choicesOf('Stay', 'Leave') }));
    act(sim);
    return sim;
  };
  t.is(
    after(() => {}).text,
    'QUIT?\nYour gems will be\nlost for good.\nStay\nLeave\nPress the stick to select',
  );
  const chooseSecond = (sim) => {
    flick(sim, 'down');
    sim.press('stick');
  };
  t.is(after(chooseSecond).state.screen, 'Leave');
  t.is(after((sim) => tapAt(sim, 64, 88)).state.screen, 'Leave');
  t.is(after((sim) => tapAt(sim, 20, 88)).state.screen, 'menu');
  t.is(after((sim) => sim.press('s1')).state.screen, 'back');
});

test('a row that only acts stays, whatever it returns, and its label may change', (t) => {
  let volume = 1;
  const choice = {
    get label() {
      return `Volume ${volume}`;
    },
    open: () => volume++,
  };
  const sim = uiSim((ui) => menuScreen(ui, { choices: [choice] }));
  sim.press('stick');
  t.is(sim.state.screen, 'menu');
  t.regex(sim.text, /^Volume 2\n/);
});

test('buttons widen for a long label, for the pointer too, and a longer one is cut short', (t) => {
  const labels = ['Back to the title', 'A label that no LCD could hold'];
  const sim = uiSim((ui) => menuScreen(ui, { choices: choicesOf(...labels) }));
  t.regex(sim.text, /^Back to the title\nA label that no.*\.\.\.\n/);
  tapAt(sim, 10, 90);
  t.is(sim.state.screen, labels[0]);
});

test('a delayed menu neither shows nor hears until its time', (t) => {
  const sim = uiSim((ui) => menuScreen(ui, { choices: choicesOf('Again'), delayTicks: 5 }));
  sim.press('stick');
  t.deepEqual([sim.state.screen, sim.text], ['menu', '']);
  sim.step(3);
  sim.press('stick');
  t.is(sim.state.screen, 'Again');
});

test('the pause dialog is over the game, which its first row and S1 go back to', (t) => {
  const game = { ...screenNamed('game'), draw: (lcd) => lcd.clear(2) };
  for (const button of ['stick', 's1']) {
    const sim = uiSim((ui) => pauseScreen(ui, game, choicesOf('Quit')));
    t.deepEqual([sim.pixels[0], sim.state.screen], [2, 'pause']);
    t.regex(sim.text, /^PAUSED\nContinue\nQuit\n/);
    sim.press(button);
    t.is(sim.state.screen, 'game');
  }
});

test('a list turns its pages by the stick or its heading, and chooses by a tap', (t) => {
  const choices = choicesOf(...Array.from({ length: 8 }, (_, at) => `Row ${at}`));
  choices[7].value = 99;
  const sim = uiSim((ui) => listScreen(ui, { heading: 'SHOP', choices, cursor: 4, back }));
  flick(sim, 'right');
  t.is(sim.state.cursor, 7);
  t.regex(sim.text, /^SHOP 2\/2\nRow 6\nRow 7 99\n/);
  tapAt(sim, 64, 70);
  t.is(sim.state.screen, 'list', 'below the last row');
  tapAt(sim, 64, 5);
  tapAt(sim, 64, 55);
  t.is(sim.state.screen, 'Row 2');
});

test('a long text runs on to more pages with no word lost, and then starts afresh', (t) => {
  const words = Array.from({ length: 70 }, (_, at) => `word${at}`);
  const pages = [{ heading: 'STORY', text: words.join(' ') }];
  const sim = uiSim((ui) => {
    const screen = pagesScreen(ui, { pages, back: () => screen });
    return screen;
  });
  const read = [];
  for (const number of [1, 2, 3]) {
    const [heading, ...lines] = sim.text.split('\n');
    t.is(heading, `STORY ${number}/3`);
    read.push(...lines.slice(0, -1));
    sim.press('stick');
  }
  t.is(read.join(' '), words.join(' '));
  t.regex(sim.text, /^STORY 1\/3/);
});

test('any palette with a dark and a light colour gives a theme that can be read', (t) => {
  const luma = (rgb) => 0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 255) + 0.114 * (rgb & 255);
  const colours = fc.array(fc.nat(0xffffff), { maxLength: 14 });
  const property = fc.property(colours, (some) => {
    const palette = [...some, 0x202020, 0xe0e0e0];
    const theme = themeFor(palette);
    const lumaOf = (role) => luma(palette[theme[role]]);
    return ['text', 'dimText', 'accent', 'chosenButton'].every((light) =>
      ['ink', 'page', 'band', 'button'].every((dark) => lumaOf(light) - lumaOf(dark) >= 49),
    );
  });
  t.notThrows(() => fc.assert(property, { seed: 1, numRuns: 300 }));
});

test('mistakes are named', (t) => {
  const fails = (first, message) => t.throws(() => uiSim(first), { message });
  const seven = choicesOf(...'abcdefg');
  fails((ui) => menuScreen(ui, { heading: 'A', choices: seven }), /too tall.* or a listScreen/);
  fails((ui) => pagesScreen(ui, { pages: [], back }), /at least one page/);
  fails((_, hal) => new Ui(hal, [0, 0xffffff]), /as in new Ui\(hal, themeFor\(palette\)\)/);
  t.throws(() => themeFor([0x123456]), { message: /a light colour and a dark one/ });
});

test("a game's ticks stand still under its pause, and go on after it", (t) => {
  const sim = uiSim((ui) => {
    const game = {
      name: 'game',
      update: () => (ui.buttons.s1.pressed ? pauseScreen(ui, game) : undefined),
      draw: (lcd, ticks) => lcd.drawPixel(ticks, 0, 7),
    };
    return game;
  });
  sim.step(50);
  sim.press('s1');
  sim.step(9);
  t.deepEqual([sim.state.screen, sim.pixels.indexOf(7)], ['pause', 50]);
  sim.press('s1');
  t.deepEqual([sim.state.screen, sim.pixels.indexOf(7)], ['game', 51]);
});

test('a list follows rows that are added and removed, down to none', (t) => {
  const choices = [];
  const sim = uiSim((ui) => listScreen(ui, { heading: 'BAG', choices, back }));
  sim.press('stick');
  for (const label of 'ABCDEFG') choices.push({ label, open: () => choices.pop() });
  flick(sim, 'right');
  t.is(sim.state.cursor, 6);
  for (let left = 8; left > 0; left--) sim.press('stick');
  t.deepEqual([sim.state, choices], [{ screen: 'list', cursor: 0 }, []]);
});

test('a screen and a function that gives one are told apart', (t) => {
  const game = screenNamed('game');
  const pressing = (first) => () => uiSim(first).press('stick');
  const menuOf = (choice) => pressing((ui) => menuScreen(ui, { choices: [choice] }));
  for (const [mistake, message] of [
    [menuOf({ label: 'Play', open: game }), /choice 1 lacks a label or a function to open/],
    [menuOf('Play'), /write each like \{ label: 'Play', open: \(\) => game \}/],
    [menuOf({ label: 'Back', open: () => back }), /this is a function; call it/],
    [pressing(() => back), /this is a function; call it/],
    [pressing(() => ({ ...game, update: () => 5 })), /this is 5; to stay, return nothing/],
    [pressing((ui) => pagesScreen(ui, { pages: [{ heading: 'A' }] })), /write back: \(\) =>/],
  ]) {
    t.throws(mistake, { message });
  }
});
