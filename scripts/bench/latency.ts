import { BOARD_MODELS, type BoardModel } from '../../boards/models.js';
import { BASE_BAUD } from '../../boards/protocol/messages.js';
import { LCD_SIZE, TICK_MS } from '../../hal/constants.js';
import { frameColours } from '../../hal/frame.js';
import { HalMachine } from '../../hal/hal-machine.js';
import { BUTTON_BITS, IDLE_INPUT } from '../../hal/input-sample.js';
import { STICK_POSITIONS, type StickPosition } from '../../simulator/core/controls.js';
import { openEmulated } from '../../test/bots/emulated-board.js';
import { type IronmanState, steer } from '../../test/bots/ironman.js';
import { loadBuiltLibrary } from '../built-library.js';
import { amount } from './quick.js';
import { printRow, verdict, whole } from './table.js';

const INTRO_TICKS = 60;
/** Past the change of screen, and on until the road has two obstacles. */
const SETTLING_TICKS = 80;
const LATENCY_TRIALS = amount(300, 2);
const SPRITE_PX = 16;
const MAX_PLAYER_X = 32;
const FLYER_TOP = LCD_SIZE - SPRITE_PX;

const MAX_LATENCY_MS = 100;

const game = await (await loadBuiltLibrary()).loadGame('ironman');

/** A round of Ironman on an emulated board, from its first frames on. */
async function startRound(model: BoardModel) {
  const { bridge, emulation } = await openEmulated(model, BASE_BAUD);
  const machine = new HalMachine(game, { seed: 1, storage: null, level: null });
  const state = (): IronmanState => machine.inspect() as unknown as IronmanState;
  const show = (): void =>
    bridge.show(machine.frame(), { led: machine.led, toneHz: machine.toneHz });
  let lastTick = 0;

  function moveStick(position: StickPosition, pressed = 0): void {
    const [stickX, stickY] = STICK_POSITIONS[position];
    emulation.board.applyInput({ ...IDLE_INPUT, stickX, stickY, pressed });
  }

  /** After them the game stands still, until this is called again. */
  function runTicks(count: number): Promise<void> {
    lastTick = machine.ticks + count;
    return emulation.runUntil(() => machine.ticks >= lastTick);
  }

  async function dodge(ticks: number): Promise<void> {
    for (let tick = 0; tick < ticks; tick++) {
      moveStick(steer(state()));
      await runTicks(1);
    }
    if (state().screen !== 'game') throw new Error('the bot crashed, so this was not all play');
  }

  show();
  void bridge.run({
    connected() {},
    warn: console.error,
    lost(why) {
      throw new Error(`the board was lost: ${why}`);
    },
    tick(sample) {
      if (machine.ticks >= lastTick) return;
      machine.tick(sample);
      show();
    },
  });
  await runTicks(INTRO_TICKS);
  moveStick('center', BUTTON_BITS.stick);
  await runTicks(1);
  await dodge(SETTLING_TICKS);
  return { emulation, machine, state, moveStick, runTicks, dodge };
}

type Round = Awaited<ReturnType<typeof startRound>>;

/**
 * Moves the stick at about the moment that the board samples it, so that some moves just miss and
 * wait a whole tick. Each is timed until the panel shows all of the flyer in its new place.
 */
async function measureLatencies(round: Round): Promise<number[]> {
  const { emulation, machine, state } = round;
  const latenciesMs: number[] = [];
  while (latenciesMs.length < LATENCY_TRIALS) {
    await round.dodge(1);
    const { player, obstacles } = state();
    const isRightOfIt = player.x > (obstacles[0]?.x ?? 0);
    const isAtWall = player.x === (isRightOfIt ? MAX_PLAYER_X : 0);
    const isClear = Math.abs(player.x - (obstacles[0]?.x ?? 0)) > SPRITE_PX;
    if (steer(state()) !== 'center' || (isAtWall && !isClear)) continue;
    round.moveStick('center');
    await emulation.runFor(TICK_MS - 1 - (latenciesMs.length % 3));
    round.moveStick(isRightOfIt === isAtWall ? 'left' : 'right');
    const startMs = emulation.nowMs();
    while (state().player.x === player.x) await round.runTicks(1);
    const wanted = frameColours(machine.frame()).subarray(FLYER_TOP * LCD_SIZE);
    await emulation.runUntil(() => {
      const shown = emulation.board.lcd.picture().subarray(FLYER_TOP * LCD_SIZE);
      return shown.every((colour, at) => colour === wanted[at]);
    });
    latenciesMs.push(emulation.nowMs() - startMs);
  }
  return latenciesMs;
}

console.log(`\nIronman at ${BASE_BAUD} baud, on emulated boards\n`);
const worstMs: number[] = [];
for (const model of BOARD_MODELS) {
  worstMs.push(Math.max(...(await measureLatencies(await startRound(model)))));
}
printRow('', ...BOARD_MODELS);
printRow('Input to display, worst ms', ...worstMs.map(whole));
console.log(`\nAt most ${MAX_LATENCY_MS} ms: ${verdict(Math.max(...worstMs) <= MAX_LATENCY_MS)}`);
