import test from 'ava';
import { CuePlayer } from '../../../../firmware/kit/sound/cues.js';
import { Music } from '../../../../firmware/kit/sound/music.js';
import { Tune } from '../../../../firmware/kit/sound/tune.js';
import { Peripherals } from '../../../../hal/peripherals.js';

/** At this tempo a beat is a tick. */
const TICK_BPM = 1200;
const [C, D, E, G] = [262, 294, 330, 392];

function band() {
  const board = new Peripherals(1, null, null);
  const { hal } = board;
  const players = { music: new Music(hal), cues: new CuePlayer(hal), more: new CuePlayer(hal) };
  const hear = (ticks, names = ['music', 'cues', 'more']) =>
    Array.from({ length: ticks }, () => {
      for (const name of names) players[name].update();
      return board.toneHz;
    });
  return { ...players, hear, board };
}

function heard(tune, ticks, options) {
  const { music, hear } = band();
  music.play(tune, options);
  return hear(ticks);
}

const once = (text, bpm) => {
  const tune = new Tune(text, bpm);
  return heard(tune, tune.durationTicks, { loop: false });
};

test('note names give pitches, keep their octave, and take lengths', (t) => {
  t.deepEqual(
    once('a A5 c# | Db, bb3 B♭ F♯4 R - cb4 b#4', TICK_BPM),
    [440, 880, 554, 554, 233, 233, 370, 0, 0, 247, 523],
  );
  t.deepEqual(once('C*2 D/2 E*3/2 G*0.5', 600), [C, C, C, C, D, E, E, E, G]);
  t.deepEqual(once('G#1 D#9', TICK_BPM), [52, 9956]);
  t.like(new Tune('C D'), { bpm: 120, durationTicks: 20 });
});

test('a repeated note is heard twice, also across the loop', (t) => {
  t.deepEqual(heard(new Tune('C C D C', 600), 10), [C, 0, C, C, D, D, C, 0, C, 0]);
});

test('a ring tone has its own defaults and tempo, with its dots and spaces anywhere', (t) => {
  const wanted = [C, C, D, D, D, 0, 880, 880, 880, 880, 494];
  for (const text of [
    'Tune:d=8,o=4,b=300:c,d.,16p,4a5,16b',
    '\ufeffMy: Tune : B=300, O=4, D=8, L=15 :\r\n 8C4, 8D.4, 16P,\r\n 4A5, 16H,\r\n',
    ':d=8,o=4,b=300:c,8d4.,16p,4a5,16b;',
  ]) {
    t.deepEqual(once(text), wanted, text);
  }
  t.like(new Tune('bare::a'), { bpm: 63, durationTicks: 19 });
  t.deepEqual(once('bare::a,c#,f5#', TICK_BPM), [1760, 1109, 740]);
});

test('a loop never drifts from its tempo, though its notes fall between ticks', (t) => {
  const tones = heard(new Tune('C/3 D/3 E/3', 140), 10 * 1200);
  t.is(tones.filter((hz, at) => hz === C && tones[at - 1] !== C).length, 10 * 140);
});

test('a tune can play once, loop after an introduction, pause, hurry and stop', (t) => {
  const tune = new Tune('C D E', TICK_BPM);
  t.deepEqual(heard(tune, 5, { loop: false }), [C, D, E, 0, 0]);
  t.deepEqual(heard(tune, 7, { introBeats: 1 }), [C, D, E, D, E, D, E]);

  const { music, hear } = band();
  music.play(new Tune('C D E G', 600));
  t.deepEqual(hear(3), [C, C, D]);
  music.isPaused = true;
  t.deepEqual([hear(2), music.isPlaying], [[0, 0], true]);
  music.isPaused = false;
  t.deepEqual(hear(1), [D]);
  music.bpm *= 2;
  t.deepEqual(hear(3), [E, G, C]);
  music.stop();
  t.deepEqual([hear(1), music.isPlaying], [[0], false]);
});

for (const order of [
  ['music', 'cues'],
  ['cues', 'music'],
]) {
  test(`an effect covers the tune, which then goes on in time: ${order[0]} first`, (t) => {
    const { music, cues, hear } = band();
    music.play(new Tune('C*2 D*4 E*2', TICK_BPM));
    hear(1, order);
    cues.play([{ hz: 999, ticks: 1 }, { ticks: 1 }, { hz: 777, ticks: 1 }]);
    t.deepEqual(hear(8, order), [999, 0, 777, D, D, E, E, C]);
  });
}

test('music that starts or stops under an effect leaves it alone', (t) => {
  const { music, cues, hear } = band();
  cues.play(new Tune('G*4', TICK_BPM));
  t.deepEqual(hear(1), [G]);
  music.play(new Tune('C D', TICK_BPM));
  t.deepEqual(hear(1), [G]);
  music.stop();
  t.deepEqual(hear(3), [G, G, 0]);
});

test('a cue of light alone leaves the tune, and a tune leaves the LED', (t) => {
  const { music, cues, hear, board } = band();
  board.hal.led.set({ blue: true });
  music.play(new Tune('C D E G', TICK_BPM));
  t.deepEqual([hear(1), board.led.blue], [[C], true]);
  cues.play([{ led: { red: true }, ticks: 5 }]);
  t.deepEqual([hear(3), board.led.red], [[D, E, G], true]);
});

test('of two cue players the later is heard, and then the other goes on, light and all', (t) => {
  const { cues, more, hear, board } = band();
  more.play([{ hz: 100, ticks: 5, led: { red: true } }]);
  hear(1);
  cues.play([{ hz: 200, ticks: 2 }]);
  t.deepEqual([hear(2), board.led.red], [[200, 200], true]);
  t.deepEqual([hear(3), board.led.red], [[100, 100, 0], false]);
});

test('a player that is no longer updated does not come back', (t) => {
  const { cues, more, hear } = band();
  more.play([{ hz: 100, ticks: 50 }]);
  hear(1);
  cues.play([{ hz: 200, ticks: 1 }]);
  t.deepEqual(hear(3, ['cues']), [200, 0, 0]);
});

test('mistakes name the note and the cure', (t) => {
  for (const [text, message] of [
    ['C4 X5', /^note 2 of the tune, "X5", is not a note; write one like C4/],
    ['C4:2', /a ring tone has two colons/],
    ['C4:2 E4:2', /"2e4" is not a setting of a ring tone; .* note names with no colons/],
    ['G1', /"G1", is outside the buzzer's range; keep to G#1 to D#9/],
    ['cb0', /outside the buzzer's range/],
    ['x:o=99:c', /outside the buzzer's range/],
    ['C/0', /must last more than 0 beats and at most 256/],
    ['x:d=4:c,0d', /note 2 of the tune, "0d", must last/],
    ['x:d=4:c,8x\u001b', /"8x\?", is not a note of a ring tone/],
    ['x:b=0:c', /a tempo is 1 to 2400 beats a minute, not 0/],
    [' | ', /has no notes/],
    ['C '.repeat(40_000), /at most 65536 characters/],
    [['C4'], /a tune is text, like 'C4 E G\*2', not a list/],
  ]) {
    t.throws(() => new Tune(text), { message });
  }
  const { music, cues } = band();
  t.throws(() => music.play('C D'), { message: /needs a new Tune\(text\), not the text "C D"/ });
  t.throws(() => cues.play('C D'), { message: /needs a list like .* or a new Tune/ });
  t.throws(() => cues.play({ hz: 440, ticks: 1 }), { message: /not an object/ });
  t.throws(() => new Music({}), { message: /as in new Music\(hal\)/ });
  t.throws(() => music.play(new Tune('C D'), { introBeats: 2 }), { message: /under the tune's 2/ });
});

test('a muted cue lights the LED and leaves the tune, and stopping is silent at once', (t) => {
  const { music, cues, hear, board } = band();
  music.play(new Tune('C*9', TICK_BPM));
  cues.isMuted = true;
  cues.play([{ hz: 999, ticks: 2, led: { red: true } }]);
  t.deepEqual([hear(2), board.led.red, hear(1)], [[C, C], true, [C]]);
  music.stop();
  t.is(board.toneHz, 0);
});
