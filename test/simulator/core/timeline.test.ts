import test from 'ava';
import fc from 'fast-check';
import ironman from '../../../firmware/games/ironman/index.js';
import { frameHash } from '../../../hal/frame.js';
import { HalMachine, halCartridge } from '../../../hal/hal-machine.js';
import { IDLE_INPUT } from '../../../hal/input-sample.js';
import { unpackInput } from '../../../simulator/core/input-log.js';
import { LiveRun } from '../../../simulator/core/live-run.js';
import { SaveKeeper } from '../../../simulator/core/saves/keeper.js';
import { Timeline } from '../../../simulator/core/timeline.js';
import { toFault } from '../../../simulator/guest/messages.js';
import { PlayStore } from '../../../simulator/session/play-store.js';
import { gameOf } from '../../support/games.js';
import { anyPlay, idleFor, logOf, stickAt, tapOf } from '../../support/samples.js';
import { memoryStore } from '../../support/saves.js';

/** Counts ticks by `stride`. On the fifth it beeps and saves, unless S1 was pressed before. */
const counter = (stride = 1, failsAt = -1) =>
  gameOf((hal) => {
    let [ticks, count, isSpared] = [0, 0, false];
    return {
      update() {
        if (++ticks === failsAt) throw new Error('broken');
        count += stride;
        isSpared ||= hal.buttons.s1.pressed;
        const crashes = ticks === 5 && !isSpared;
        hal.buzzer.tone(crashes ? 440 : 0);
        if (crashes) hal.storage.write([...(hal.storage.read() ?? []), count]);
      },
      inspect: () => ({ screen: 'test', count, isSpared }),
    };
  });

function bench(game, { storage = null, faults = [], recording, ...options } = {}) {
  const seen = { game, saves: [], said: [], tones: [], requests: 0, held: undefined };
  const store = memoryStore(storage);
  const keeper = new SaveKeeper(store.medium(), ({ text }) => seen.said.push(text));
  const save = keeper.save.bind(keeper);
  keeper.save = (data) => {
    seen.saves.push(data);
    save(data);
  };
  keeper.finish = () => {};
  const log = new PlayStore(keeper, recording);
  let live: LiveRun | undefined;
  function answer(request) {
    seen.requests++;
    live ??= new LiveRun(halCartridge(seen.game));
    try {
      return { readout: live.run(request) };
    } catch (error) {
      return { fault: toFault(error) };
    }
  }
  const timeline = new Timeline({
    game: {
      send(request, onReply) {
        const reply = () => onReply(answer(request));
        if (seen.held) seen.held.push(reply);
        else reply();
      },
      end() {
        live = undefined;
      },
    },
    storage,
    nextSeed: () => 7,
    faults,
    isRecording: false,
    newerSave: () => log.state.newer,
    ...options,
    onEvent: (event) => log.add(event),
    show({ status, frame }) {
      Object.assign(seen, {
        status,
        state: status.readings.state,
        hash: frame && frameHash(frame),
      });
      if (status.toneHz > 0) seen.tones.push(status.ticks);
    },
  });
  const { wantsState = true } = options;
  timeline.dispatch({ kind: 'probe', probes: { wantsState, board: null } });
  return Object.assign(seen, {
    timeline,
    log,
    store,
    saveElsewhere(data) {
      store.open().save(data);
      keeper.refresh();
    },
    play(samples) {
      for (const sample of samples) timeline.dispatch({ kind: 'tick', sample });
    },
    seek: (ticks) => timeline.dispatch({ kind: 'seek', ticks }),
    reload(newGame) {
      seen.game = newGame;
      timeline.reload();
    },
  });
}

test('any tick that is gone back to looks as it did when it was played', (t) => {
  const property = fc.property(anyPlay, fc.array(fc.nat(), { minLength: 1 }), (samples, places) => {
    const run = bench(ironman);
    const played = [[run.state, run.hash]];
    for (const sample of [...idleFor(60), ...samples]) {
      run.play([sample]);
      played.push([run.state, run.hash]);
    }
    const saves = run.saves.length;
    for (const ticks of places.map((place) => place % played.length)) {
      run.seek(ticks);
      t.deepEqual([run.state, run.hash], played[ticks]);
    }
    t.is(run.saves.length, saves);
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
});

test('a step back stops at tick 0, and a seek at the last tick played', (t) => {
  const run = bench(counter());
  run.play(idleFor(2));
  const visited = [1, 2, 3].map(() => {
    run.timeline.dispatch({ kind: 'back' });
    return run.state.count;
  });
  t.deepEqual(visited, [1, 0, 0]);
  run.seek(99);
  t.like(run.status, { ticks: 2, lastTick: 2, source: 'player' });
});

test('ticks that run again, by seeking, playing or reloading, neither sound nor save', (t) => {
  const run = bench(counter());
  run.play(idleFor(8));
  run.seek(5);
  run.seek(2);
  t.is(run.status.source, 'log');
  run.play(idleFor(6));
  run.reload(counter(10));
  t.is(run.state.count, 80);
  t.deepEqual([run.tones, run.saves], [[5], [[5]]]);
});

test('a touch of the controls takes over, and a rewound crash leaves no score', (t) => {
  const run = bench(counter(), { storage: [1] });
  run.play(idleFor(8));
  run.seek(3);
  t.deepEqual(run.saves, [[1, 5]], 'only looking takes nothing back');
  run.play([tapOf('s1'), ...idleFor(2)]);
  t.like(run.status, { ticks: 6, lastTick: 6, source: 'player' });
  t.deepEqual(run.saves, [[1, 5], [1]]);
});

test('a crash that is played again after taking over sounds, and scores once', (t) => {
  const run = bench(counter());
  run.play(idleFor(8));
  run.seek(3);
  run.timeline.dispatch({ kind: 'take-over' });
  run.play(idleFor(4));
  t.deepEqual(run.tones, [5, 5]);
  t.deepEqual(run.saves.at(-1), [5]);
});

for (const [how, leave] of [
  ['a reset', (run) => run.timeline.dispatch({ kind: 'reset' })],
  ['quitting', (run) => run.log.close()],
]) {
  test(`${how} keeps a score only if the playhead is past it`, (t) => {
    const saved = [4, 5].map((ticks) => {
      const run = bench(counter(), { storage: [1] });
      run.play(idleFor(8));
      run.seek(ticks);
      leave(run);
      return run.saves.at(-1);
    });
    t.deepEqual(saved, [[1], [1, 5]]);
  });
}

test('after new code, what is kept is what the run now stores, but only once it goes on', (t) => {
  const run = bench(counter(1));
  run.play(idleFor(9));
  run.reload(counter(2));
  t.deepEqual(run.saves, [[5]]);
  run.timeline.dispatch({ kind: 'reset' });
  t.deepEqual(run.saves, [[5], [10]]);

  run.play(idleFor(9));
  run.reload(gameOf(() => ({})));
  run.log.close();
  t.deepEqual(run.saves.slice(2), [[10, 10], [10]]);
});

test("where saves are a player's, a reload starts again rather than lose one", (t) => {
  const run = bench(counter(1), { guardsSaves: true });
  run.play(idleFor(3));
  run.reload(counter(2));
  t.is(run.status.ticks, 3);
  run.play(idleFor(6));
  run.reload(counter(3));
  run.log.close();
  t.deepEqual([run.status.ticks, run.saves], [0, [[10]]]);
});

test('a rewound crash leaves no score even if the game is then broken by a save', (t) => {
  const run = bench(counter());
  run.play(idleFor(9));
  run.seek(3);
  run.reload(counter(1, 2));
  run.log.close();
  t.deepEqual(run.saves, [[5], null]);
});

test('a stick that only strays, or a mouse at rest, does not take over', (t) => {
  const run = bench(counter());
  run.play(idleFor(8));
  run.seek(0);
  run.play([{ ...IDLE_INPUT, stickX: 9500, pointerX: 3, pointerY: 4 }]);
  t.like(run.status, { ticks: 1, lastTick: 8 });
  run.play([stickAt('left')]);
  t.like(run.status, { ticks: 2, lastTick: 2 });
});

test('new code that fails early stops there, and mended code returns to the same tick', (t) => {
  const run = bench(counter());
  run.play(idleFor(8));
  run.reload(counter(1, 3));
  run.play(idleFor(2));
  t.like(run.status, { ticks: 3, fault: 'test failed in update() at tick 3: broken' });
  run.reload(counter(2));
  t.like(run, { status: { ticks: 8, fault: null }, state: { count: 16 }, saves: [[5]] });
});

test('the tick that failed is kept, and saves once it is mended', (t) => {
  const run = bench(counter(1, 5));
  run.play(idleFor(8));
  t.is(run.timeline.logSoFar.inputs.length, 5);
  t.deepEqual(run.saves, []);
  run.reload(counter());
  t.like(run, { status: { ticks: 5, fault: null }, saves: [[5]] });
});

test('a fault can be stepped back from and played around', (t) => {
  const run = bench(counter(1, 4));
  run.play(idleFor(4));
  run.timeline.dispatch({ kind: 'back' });
  t.like(run, { status: { ticks: 3, fault: null }, state: { count: 3 } });
});

test('a script plays to its end and waits, and nothing is saved until a reset', (t) => {
  const run = bench(counter(), { storage: [1] });
  run.timeline.dispatch({ kind: 'replay', logs: [logOf(idleFor(2)), logOf(idleFor(4))] });
  run.play(idleFor(20));
  t.like(run.status, { ticks: 4, source: 'script-end', isSaved: false });
  run.play([stickAt('up'), IDLE_INPUT]);
  t.like(run, { status: { ticks: 6, source: 'player' }, saves: [] });
  run.timeline.dispatch({ kind: 'reset' });
  run.play(idleFor(5));
  t.deepEqual(run.saves, [[1, 5]]);
});

test('a drag over a slow game visits only its latest place', (t) => {
  const run = bench(counter());
  run.play(idleFor(9));
  Object.assign(run, { held: [], requests: 0 });
  for (const ticks of [8, 7, 6, 5, 4]) run.seek(ticks);
  while (run.held.length > 0) run.held.shift()();
  t.deepEqual([run.requests, run.state.count], [2, 4]);
});

test('hardware faults go into the log, so that it replays without them', (t) => {
  const run = bench(ironman, { faults: ['noise'] });
  run.play([...idleFor(60), tapOf('stick'), ...idleFor(30)]);
  const { setup, inputs } = run.timeline.logSoFar;
  t.true(new Set(inputs).size > 80);
  const machine = new HalMachine(ironman, setup);
  for (const input of inputs) machine.tick(unpackInput(input));
  t.is(frameHash(machine.frame()), run.hash);
});

test('a tick that a reload cuts short is run once, on the new code', (t) => {
  const run = bench(counter());
  run.play(idleFor(2));
  run.held = [];
  run.play([tapOf('s1')]);
  run.held = undefined;
  run.reload(counter(10));
  t.like(run, { status: { ticks: 3, lastTick: 3 }, state: { count: 30, isSpared: true } });
});

test('Back neither leaves a fault at power-on, nor loses the place that mended code returns to', (t) => {
  const failingAtStart = gameOf(() => {
    throw new Error('broken');
  });
  for (const [broken, advice, ticksAfterBack] of [
    [failingAtStart, /^The game failed as it started/, 0],
    [counter(1, 3), /^Press Back/, 2],
  ]) {
    const run = bench(counter());
    run.play(idleFor(8));
    run.reload(broken);
    t.regex(run.status.readings.stateProblem, advice);
    run.timeline.dispatch({ kind: 'back' });
    t.is(run.status.ticks, ticksAfterBack);
    run.reload(counter(2));
    t.like(run, { status: { ticks: 8, fault: null }, state: { count: 16 } });
  }
});

test('a place that was chosen after a fault is kept', (t) => {
  const run = bench(counter());
  run.play(idleFor(8));
  run.reload(counter(1, 3));
  run.timeline.dispatch({ kind: 'back' });
  run.seek(1);
  run.reload(counter());
  t.is(run.status.ticks, 1);
});

test('a save that a reload or a rewind takes back is told of, before and after', (t) => {
  const run = bench(counter(), { storage: [1] });
  const headings = () => run.log.state.notes.map(({ heading }) => heading);
  run.play(idleFor(8));
  run.seek(3);
  t.deepEqual([headings(), run.said], [['Rewound'], []]);
  run.seek(8);
  t.deepEqual(headings(), []);
  run.reload(gameOf(() => ({})));
  t.regex(
    run.said[0],
    /takes back what this run saved, so "1, 5" becomes "1"; to keep it, undo the edit$/,
  );
  run.play([tapOf('s1')]);
  t.deepEqual([headings(), run.said.slice(1)], [['Save taken back'], ['"1, 5" is now "1"']]);
});

test('a run with nothing to lose starts again with a newer save, once', (t) => {
  const run = bench(counter(), { wantsState: false });
  run.play(idleFor(3));
  run.saveElsewhere([9]);
  run.play(idleFor(6));
  t.deepEqual([run.status.ticks, run.store.contents()], [5, { main: [9, 5] }]);
  t.deepEqual(run.said, ['the game has started again with what was saved in another window']);
});

for (const [what, options, play] of [
  ['been touched', {}, (run) => run.play([stickAt('up')])],
  ['saved', {}, (run) => run.play(idleFor(5))],
  ['been rewound', {}, (run) => run.seek(0)],
  ['the workbench open', { wantsState: true }, () => {}],
  ['a debugger', { isDebugged: true }, () => {}],
]) {
  test(`a run that has ${what} is told of a newer save, and takes it up only at a reset`, (t) => {
    const run = bench(counter(), { wantsState: false, ...options });
    play(run);
    const { ticks } = run.status;
    run.saveElsewhere([9]);
    t.regex(run.said.join(), /^this game has been saved in another window; restart/);
    run.play(idleFor(1));
    t.is(run.status.ticks, ticks + 1);
    run.timeline.dispatch({ kind: 'reset' });
    run.play(idleFor(5));
    t.deepEqual(run.store.contents(), { main: [9, 5] });
  });
}

test('a save that is chosen starts the run again, even in mid-round', (t) => {
  const run = bench(counter());
  run.saveElsewhere([9]);
  run.play(idleFor(6));
  run.log.act({ kind: 'use', slot: '' });
  run.play(idleFor(6));
  t.deepEqual(run.store.contents(), { main: [9, 5], 'old-1': [5] });
});

test('a recorded run keeps its own storage through a reset, and replaces no newer save', (t) => {
  const run = bench(counter(), { storage: [1], wantsState: false, recording: { add() {} } });
  run.saveElsewhere([9]);
  t.regex(run.said.join(), /a recording keeps the one that it began with/);
  run.play(idleFor(5));
  run.timeline.dispatch({ kind: 'reset' });
  run.play(idleFor(5));
  t.deepEqual(run.store.contents(), { main: [9], 'kept-1': [1, 5, 5] });
});

for (const command of [{ kind: 'reset' }, { kind: 'replay', logs: [logOf(idleFor(3))] }]) {
  test(`a ${command.kind} keeps the settings that were waiting behind a tick`, (t) => {
    const run = bench(counter(), { wantsState: false });
    run.held = [];
    run.play(idleFor(1));
    run.timeline.dispatch({ kind: 'probe', probes: { wantsState: true, board: null } });
    run.timeline.dispatch({ kind: 'set-faults', faults: ['off-centre'] });
    run.held = undefined;
    run.timeline.dispatch(command);
    run.timeline.dispatch({ kind: 'take-over' });
    run.play(idleFor(1));
    t.like(run.state, { count: 1 });
    t.notDeepEqual(run.status.sample, IDLE_INPUT);
  });
}
