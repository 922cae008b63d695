import test from 'ava';
import { defineGame } from '../../hal/game.js';
import { HalMachine } from '../../hal/hal-machine.js';
import { IDLE_INPUT } from '../../hal/input-sample.js';
import { gameOf, inputLogger } from '../support/games.js';

const start = (game, setup = {}) =>
  new HalMachine(game, { seed: 1, storage: null, level: null, ...setup });

/** A machine, and the HAL of its game as that game sees it during update(). */
function withHal(setup) {
  let hal = null;
  const game = gameOf((given) => {
    hal = given;
    return {};
  });
  const machine = start(game, setup);
  return { machine, hal };
}

test('the factory gets the seed, the level and the storage', (t) => {
  const { hal } = withHal({ seed: 42, level: { rows: 3 }, storage: [1] });
  t.deepEqual([hal.seed, hal.level, hal.storage.read()], [42, { rows: 3 }, [1]]);
});

test('a button cannot become held without a press', (t) => {
  const machine = start(inputLogger);
  machine.tick({ ...IDLE_INPUT, held: 1 });
  machine.tick({ ...IDLE_INPUT, held: 1 });
  t.deepEqual(
    machine.inspect().log.map(({ buttons }) => buttons.s1.pressed),
    [true, false],
  );
});

test('the buzzer rounds its pitch and keeps it in range', (t) => {
  const { machine, hal } = withHal();
  const heard = [440.4, 1, 1e9, 0, -5, NaN].map((hz) => {
    hal.buzzer.tone(hz);
    return machine.toneHz;
  });
  t.deepEqual(heard, [440, 50, 10000, 0, 0, 0]);
});

test('setting the LED darkens the colours that are left out', (t) => {
  const { machine, hal } = withHal();
  hal.led.set({ red: true, blue: true });
  hal.led.set({ green: true });
  t.deepEqual(machine.led, { red: false, green: true, blue: false });
});

test('storage holds a copy, both ways', (t) => {
  const { hal } = withHal();
  const value = { list: [1] };
  hal.storage.write(value);
  value.list.push(2);
  hal.storage.read().list.push(3);
  t.deepEqual(hal.storage.read(), { list: [1] });
});

test('storage holds exactly what its JSON text would give back', (t) => {
  const { hal } = withHal();
  const value = { ...JSON.parse('{"__proto__": {"a": 1}}'), zero: -0, gone: undefined };
  hal.storage.write(value);
  t.deepEqual(hal.storage.read(), JSON.parse(JSON.stringify(value)));
});

test('storage takes 16,384 bytes of UTF-8, and a refused write changes nothing', (t) => {
  const { hal } = withHal();
  const fits = 'é'.repeat(8191);
  hal.storage.write(fits);
  t.throws(() => hal.storage.write(`${fits}x`), {
    message: 'storage holds 16384 bytes of JSON, not 16385',
  });
  t.is(hal.storage.read(), fits);
});

test('storage names the part of a value that is not JSON', (t) => {
  const { hal } = withHal();
  const loop = [];
  loop.push(loop);
  t.throws(() => hal.storage.write({ a: [1, NaN] }), { message: /^storage\.a\.1 is NaN/ });
  t.throws(() => hal.storage.write({ seen: new Set() }), { message: /^storage\.seen is a Set/ });
  t.throws(() => hal.storage.write(undefined), { message: /^storage is undefined/ });
  t.throws(() => hal.storage.write(loop), { message: 'storage is nested deeper than 32 levels' });
});

for (const [device, use] of Object.entries({
  'the LED': (hal) => hal.led.set({ red: true }),
  'the buzzer': (hal) => hal.buzzer.tone(440),
  storage: (hal) => hal.storage.write(1),
})) {
  test(`${device} can be changed from update, but not from draw or inspect`, (t) => {
    const game = gameOf((hal) => ({
      update: () => use(hal),
      draw: () => use(hal),
      inspect: () => use(hal),
    }));
    const machine = start(game);
    const message = new RegExp(`${device} can only be changed from update`);
    t.throws(() => machine.frame(), { message });
    t.throws(() => machine.inspect(), { message });
    t.notThrows(() => machine.tick(IDLE_INPUT));
  });
}

test("a game's exception is reported with its tick, and kept as the cause", (t) => {
  const boom = new Error('boom');
  const machine = start(
    gameOf(() => ({
      update() {
        if (machine.ticks === 2) throw boom;
      },
    })),
  );
  machine.tick(IDLE_INPUT);
  const fault = t.throws(() => machine.tick(IDLE_INPUT), {
    message: 'test failed in update() at tick 2: boom',
  });
  t.is(fault.cause, boom);
});

test('a game that lacks a method or a screen is told which', (t) => {
  t.throws(() => start(gameOf(() => ({ draw: undefined }))), {
    message: /must return an object with draw\(\)/,
  });
  t.throws(() => start(gameOf(() => ({ inspect: () => ({}) }))).inspect(), {
    message: /object with a screen/,
  });
});

test("a game's name must be safe as a file name", (t) => {
  for (const name of ['pong', 'My Game 2', 'señor_x']) t.is(defineGame(name, () => {}).name, name);
  for (const name of ['', '../up', 'a/b', 'a.b', 'end ', '_x', 'x_', 'x'.repeat(41)]) {
    t.throws(() => defineGame(name, () => {}), { message: /cannot name a game/ });
  }
});

test('an async method is refused, since its exceptions and its work would escape the tick', (t) => {
  t.throws(() => start(gameOf(() => ({ async update() {} }))), {
    message: /update\(\) .* cannot be async/,
  });
});

test('storage writes are counted from the factory on, and a refused one is not', (t) => {
  const game = gameOf((hal) => {
    hal.storage.write(1);
    return { update: () => hal.storage.write(machine.ticks === 1 ? 2 : NaN) };
  });
  const machine = start(game, { storage: { scores: [] } });
  t.is(machine.storageWrites, 1);
  machine.tick(IDLE_INPUT);
  t.throws(() => machine.tick(IDLE_INPUT));
  t.deepEqual([machine.storageWrites, machine.stored], [2, 2]);
});
