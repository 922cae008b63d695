import test from 'ava';
import { defineGame, drawText } from '../../../firmware/index.js';
import { halCartridge } from '../../../hal/hal-machine.js';
import { parseScript } from '../../../simulator/script/parse.js';
import { performScript } from '../../../simulator/script/perform.js';
import { gameOf } from '../../support/games.js';

/** It has no inspect(). */
const beeper = defineGame('beeper', (hal) => {
  let ticks = 0;
  return {
    update() {
      hal.led.set({ red: ++ticks === 2, green: false, blue: false });
      hal.buzzer.tone(ticks === 2 ? 440 : 0);
      hal.storage.write({ scores: [ticks, 1] });
    },
    draw(lcd) {
      lcd.setPalette([0x000000, 0xffc838, 0x001100]);
      lcd.drawPixel(127, 100, 2);
      drawText(lcd, ticks < 5 ? `Ready\nTick ${ticks}` : 'Game over', 4, 4, 1);
    },
  };
});

const run = (text, game = beeper) => performScript(parseScript(text, 'a.play'), halCartridge(game));
const failureOf = (t, text, game) => t.throws(() => run(text, game)).message;

test('claims about the outputs hold for a game with no inspect()', (t) => {
  for (const claim of [
    '@text contains "Tick 2"',
    '@TEXT CONTAINS ready',
    '@text contains “Tick 2”',
    '@text contains 2',
    '@text !contains "ready"',
    '@text "Ready\\nTick 2"',
    '@text != ""',
    '@pixel.4.4 ffc838',
    '@pixel.4.4 "#FFCB39"',
    '@pixel.0.0 000000',
    '@pixel.127.100 001100',
    '@pixel.0.0 != 1e1000',
    '@led.red true',
    '@led.red on',
    '@led.blue 0',
    '@tone 440',
    '@tone > 0',
    '@storage.scores.0 2',
    '@storage {"scores": [2, 1]}',
    '@storage.scores contains 1',
    '@storage.scores !contains 5',
    '@serial ""',
    '@serial !contains error',
  ]) {
    t.notThrows(() => run(`wait 2\nexpect ${claim}`), claim);
  }
  t.deepEqual(run('wait 1').inspect(), {});
});

test('a failure says what was there instead', (t) => {
  for (const [claim, message] of Object.entries({
    '@text contains "Go"':
      'wanted @text to contain "Go", but the screen says:\n  | Ready\n  | Tick 0',
    '@text !contains ready':
      'wanted @text not to contain "ready", but the screen says:\n  | Ready\n  | Tick 0',
    '@pixel.4.4 000000': 'wanted @pixel.4.4 "000000", got "ffcb39"',
    '@led.red on': 'wanted @led.red true, got false',
    '@tone >= 100': 'wanted @tone >= 100, got 0',
    '@storage.scores.0 1': 'wanted @storage.scores.0 1, got nothing: @storage is null',
    '@serial contains "ok"': 'wanted @serial to contain "ok", but nothing has been printed',
    '@txet contains a': 'the console has no "@txet"; did you mean "@text"?',
    'screen menu':
      'wanted screen "menu", got nothing: the game has no inspect(); add one, or check @text',
  })) {
    t.is(failureOf(t, `expect ${claim}`), `a.play:1: at tick 0: ${message}`);
  }
});

test('a claim that could never hold, or never fail, is refused before the script runs', (t) => {
  for (const claim of [
    '@text > 3',
    '@text.0 a',
    '@text contains ""',
    '@text contains two words',
    '@pixel.1 ff0000',
    '@pixel.128.0 ff0000',
    '@pixel.1.1 != red',
    '@led.pink true',
    '@led.red != bright',
    '@tone != loud',
    '@find.x 3',
    '@find(a.png).z != 3',
    '@find(a.png) != 3',
  ]) {
    t.throws(
      () => parseScript(`wait 1\nexpect ${claim}`, 'a.play'),
      { message: /^a\.play:2: / },
      claim,
    );
  }
});

test('a likely slip is given its cure', (t) => {
  for (const [claim, message] of Object.entries({
    '@pixel.0.0 #0c0c0c': /with no #/,
    '@text contains "Hi" throughout': /needs a duration/,
    '@tone 0 within 1s': /goes with "wait until"/,
    '@text not contains "Hi"': /write "!contains"/,
  })) {
    t.throws(() => parseScript(`expect ${claim}`, 'a.play'), { message });
  }
});

test('"throughout" checks now and after every tick', (t) => {
  t.is(run('expect @text contains "Ready" throughout 4').ticks, 4);
  t.is(
    failureOf(t, 'expect @tone 0 throughout 1s'),
    'a.play:1: at tick 2: after 2 of 20 ticks: wanted @tone 0, got 440',
  );
  t.regex(failureOf(t, 'expect @text contains "Ready" throughout 5'), /at tick 5/);
  t.regex(failureOf(t, 'wait 2\nexpect @tone 0 throughout 2'), /at tick 2: after 0 of 2/);
  t.is(run('wait until @text contains "Game over" within 1s').ticks, 5);
});

test("contains works on a game's own text and lists, and on nothing else", (t) => {
  const state = { screen: 'Main menu', list: ['a', { x: 1 }], count: 3 };
  const game = gameOf(() => ({ inspect: () => state }));
  for (const claim of ['screen contains main', 'list contains {"x": 1}', 'list !contains "b"']) {
    t.notThrows(() => run(`expect ${claim}`, game), claim);
  }
  t.regex(failureOf(t, 'expect screen contains "main"', game), /got "Main menu"$/);
  t.regex(failureOf(t, 'expect count !contains 4', game), /got 3, which is not text or a list$/);
});

test('the new words keep their old meaning as names and values', (t) => {
  const state = { screen: 'contains', '@mine': 1, throughout: 3, contains: 'a throughout 3' };
  const game = gameOf(() => ({ inspect: () => state }));
  const lines = ['screen contains', '@mine 1', 'throughout 3', "contains 'a throughout 3'"];
  t.is(run(lines.map((line) => `expect ${line}`).join('\n'), game).ticks, 0);
});
