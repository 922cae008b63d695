import test from 'ava';
import ironman from '../../../firmware/games/ironman/index.js';
import selftest from '../../../firmware/games/selftest/index.js';
import { frameColours } from '../../../hal/frame.js';
import { BUTTON_BITS, IDLE_INPUT } from '../../../hal/input-sample.js';
import { STICK_POSITIONS } from '../../../simulator/core/controls.js';
import { Simulator } from '../../../simulator/core/simulator.js';
import { steer } from '../../bots/ironman.js';
import {
  connectRig,
  countDifferences,
  movingBox,
  noise,
  testEachBoard,
} from '../../support/board.js';
import { gameOf } from '../../support/games.js';

/** Ironman on a board and in the simulator, both given the same moves. */
async function twins(model, options) {
  const rig = await connectRig(model, ironman, options);
  const sim = new Simulator(ironman, { seed: 1 });
  async function step(ticks, { stick = 'center', tap } = {}) {
    const [stickX, stickY] = STICK_POSITIONS[stick];
    rig.board.applyInput({ ...IDLE_INPUT, stickX, stickY, pressed: BUTTON_BITS[tap] ?? 0 });
    await rig.runTicks(ticks);
    sim.stick(stick);
    if (tap) sim.hold(tap);
    if (tap) sim.release(tap);
    sim.step(ticks);
  }
  return { rig, sim, step };
}

testEachBoard("the panel is the simulator's picture on all seven screens", async (t, model) => {
  const { rig, sim, step } = await twins(model);
  const seen = {};
  async function look() {
    await rig.drain();
    seen[sim.state.screen] = countDifferences(rig.board.lcd.picture(), frameColours(sim.picture));
  }
  const tour = [
    [[30]],
    [[30]],
    [
      [1, { stick: 'down' }],
      [1, { tap: 'stick' }],
    ],
    [
      [1, { tap: 's1' }],
      [1, { stick: 'up' }],
      [1, { tap: 'stick' }],
    ],
    [[1, { tap: 's1' }], [1, { tap: 'stick' }], [5, { stick: 'left' }], [40]],
    [[1, { tap: 's1' }]],
  ];
  for (const moves of tour) {
    for (const move of moves) await step(...move);
    await look();
  }
  await step(1, { tap: 's1' });
  while (sim.state.screen === 'game') await step(5);
  await look();

  t.deepEqual(seen, {
    intro: 0,
    menu: 0,
    instructions: 0,
    scores: 0,
    game: 0,
    pause: 0,
    'game-over': 0,
  });
  t.deepEqual(rig.machine.inspect(), sim.state);
  t.like(rig.link, { overruns: 0, resyncs: 0 });
});

testEachBoard(
  'Ironman in play shows every frame at 115200 baud, and stays there',
  async (t, model) => {
    const { rig, sim, step } = await twins(model);
    await step(60);
    await step(20, { tap: 'stick' });
    await rig.drain();
    const before = rig.link;
    for (let tick = 0; tick < 140; tick++) await step(1, { stick: steer(sim.state) });
    await rig.drain();
    t.is(sim.state.screen, 'game');
    t.is(rig.link.frames - before.frames, 140);
    t.like(rig.link, { framesShown: before.framesShown + 140, baud: 115200, overruns: 0 });
  },
);

testEachBoard(
  'a slow link drops pictures, never ticks or presses, and builds no queue',
  async (t, model) => {
    const rig = await connectRig(model, noise(40), { baud: 115200 });
    const startMs = rig.emulation.nowMs();
    for (let taps = 0; taps < 40; taps++) {
      rig.board.applyInput({ ...IDLE_INPUT, pressed: BUTTON_BITS.s2 });
      await rig.runTicks(2);
    }
    t.true(Math.abs(rig.emulation.nowMs() - startMs - 80 * 50) <= 1);
    t.is(rig.presses(BUTTON_BITS.s2), 40);
    // A picture takes 250 ms. What is left is the one on its way and the newest.
    t.true((await rig.drain()) < 2 * 250 + 100);
    t.is(rig.wrongPixels(), 0);
    t.like(rig.link, { frames: 81, overruns: 0, resyncs: 0 });
    t.true(
      rig.link.framesShown >= 17 && rig.link.framesShown <= 19,
      `${rig.link.framesShown} shown`,
    );
  },
);

testEachBoard('a note does not wait behind a picture', async (t, model) => {
  let hz = 0;
  const game = gameOf((hal) => {
    const picture = noise(128).create(hal);
    return {
      ...picture,
      update() {
        picture.update();
        hal.buzzer.tone(hz);
      },
    };
  });
  const rig = await connectRig(model, game, { baud: 115200 });
  await rig.runTicks(3);
  hz = 1000;
  await rig.runTicks(1);
  t.true((await rig.until(() => rig.board.chip.toneHz > 0)) <= 50);
});

testEachBoard(
  'acknowledgements batched by 30 ms cost no frame and overflow nothing',
  async (t, model) => {
    const prepare = (board) => {
      board.cable.batchMs = () => 30;
    };
    const light = await connectRig(model, noise(6), { baud: 115200, prepare });
    await light.runTicks(40);
    await light.drain();
    t.like(light.link, { frames: 41, framesShown: 41, overruns: 0, resyncs: 0 });

    // Few bytes and much painting, so that the host could far outrun the board.
    let ticks = 0;
    const stripes = gameOf(() => ({
      update: () => ticks++,
      draw(lcd) {
        for (let y = 0; y < 1024; y++)
          lcd.fillRect((y % 8) * 16, y >> 3, 16, 1, y + (y >> 3) + ticks);
      },
    }));
    const heavy = await connectRig(model, stripes, { baud: 1000000, prepare });
    await heavy.runTicks(20);
    await heavy.drain();
    t.like({ ...heavy.link, wrong: heavy.wrongPixels() }, { overruns: 0, resyncs: 0, wrong: 0 });
  },
);

testEachBoard('a change of palette alone reaches the panel', async (t, model) => {
  let ticks = 0;
  const fading = gameOf(() => ({
    update: () => ticks++,
    draw(lcd) {
      lcd.setPalette([0x204060, ticks * 0x101010]);
      lcd.fillRect(31, 31, 30, 30, 1);
    },
  }));
  const rig = await connectRig(model, fading);
  await rig.runTicks(5);
  await rig.drain();
  t.like({ ...rig.link, wrong: rig.wrongPixels() }, { framesShown: 6, wrong: 0 });
});

const swapRedAndBlue = (c) => ((c << 11) | (c & 0x07e0) | (c >> 11)) & 0xffff;

for (const [panel, colourAt] of [
  [{ rotation: 90 }, (at, x, y) => at(y, 127 - x)],
  [{ rotation: 180 }, (at, x, y) => at(127 - x, 127 - y)],
  [{ rotation: 270 }, (at, x, y) => at(127 - y, x)],
  [{ order: 'rgb' }, (at, x, y) => swapRedAndBlue(at(x, y))],
  [{ isInverted: true }, (at, x, y) => at(x, y) ^ 0xffff],
  // The emulated panel is at 2, 3, so this moves the picture up and to the left.
  [{ offset: [0, 0] }, (at, x, y) => at(x + 2, y + 3)],
]) {
  test.serial(`the host sets the panel to ${JSON.stringify(panel)}`, async (t) => {
    const rig = await connectRig('uno', selftest, { panel });
    const drawn = frameColours(rig.machine.frame());
    const at = (x, y) => (x < 128 && y < 128 ? drawn[y * 128 + x] : undefined);
    const wrong = rig.board.lcd.picture().filter((colour, index) => {
      return colour !== (colourAt(at, index % 128, index >> 7) ?? colour);
    });
    t.is(wrong.length, 0);
  });
}

test.serial('stamps, sequence numbers and tick numbers wrap unnoticed', async (t) => {
  const rig = await connectRig('uno', movingBox);
  await rig.runTicks(300);
  await rig.drain();
  t.like({ ...rig.link, wrong: rig.wrongPixels() }, { framesShown: 301, resyncs: 0, wrong: 0 });
});
