// Plays Ironman on both emulated boards. All is in emulated time, except the encoder's own.

import { deflateRawSync } from 'node:zlib';
import { panelFor } from '../../boards/bridge/panel.js';
import type { Emulation } from '../../boards/emulator/emulation.js';
import { BOARD_MODELS, type BoardModel } from '../../boards/models.js';
import { BASE_BAUD } from '../../boards/protocol/messages.js';
import { PictureEncoder } from '../../boards/protocol/picture/encoder.js';
import { LCD_SIZE, TICK_MS } from '../../hal/constants.js';
import { type Frame, frameColours } from '../../hal/frame.js';
import { BUTTON_BITS, IDLE_INPUT } from '../../hal/input-sample.js';
import { Machine } from '../../hal/machine.js';
import { STICK_POSITIONS, type StickPosition } from '../../simulator/controls.js';
import { openBridge } from '../boards/open-bridge.js';
import { loadBuiltLibrary } from '../built-library.js';
import { type IronmanState, steer } from '../pilots/ironman.js';
import { mean, median, printRow, verdict, whole } from './table.js';

const INTRO_TICKS = 60;
/** Past the change of screen, and on until the road has two obstacles. */
const SETTLING_TICKS = 80;
const MEASURED_TICKS = 60_000 / TICK_MS;
const LATENCY_TRIALS = 300;
const TIMED_ROUNDS = 7;
const SPRITE_PX = 16;
const MAX_PLAYER_X = 32;
const FLYER_TOP = LCD_SIZE - SPRITE_PX;

const MAX_MSP432_BYTES = 120;
const MAX_LATENCY_MS = 100;

const game = await (await loadBuiltLibrary()).loadGame('ironman');

/** A round of Ironman on an emulated board, from its first frames on. */
async function startRound(model: BoardModel) {
  const opened = await openBridge({
    place: model,
    emulated: model,
    pinnedBaud: BASE_BAUD,
    panel: panelFor({}),
    stick: {},
  });
  const { bridge } = opened;
  const emulation = opened.emulation as Emulation;
  const machine = new Machine(game, { seed: 1, storage: null, level: null });
  const state = (): IronmanState => machine.inspect() as unknown as IronmanState;
  const show = (): void =>
    bridge.show(machine.picture(), { led: machine.led, toneHz: machine.toneHz });
  let lastTick = 0;

  function bend(position: StickPosition, pressed = 0): void {
    const [stickX, stickY] = STICK_POSITIONS[position];
    emulation.board.imitate({ ...IDLE_INPUT, stickX, stickY, pressed });
  }

  /** After them the game stands still, until this is called again. */
  function runTicks(count: number): Promise<void> {
    lastTick = machine.ticks + count;
    return emulation.runUntil(() => machine.ticks >= lastTick);
  }

  async function dodge(ticks: number, frames: Frame[] = []): Promise<void> {
    for (let tick = 0; tick < ticks; tick++) {
      bend(steer(state()));
      await runTicks(1);
      frames.push(
        structuredClone({ pixels: machine.picture().pixels, rgb565: machine.picture().rgb565 }),
      );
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
  bend('center', BUTTON_BITS.stick);
  await runTicks(1);
  await dodge(SETTLING_TICKS);
  const drain = (): Promise<void> => emulation.runUntil(() => bridge.isDrained);
  return { bridge, emulation, machine, state, bend, runTicks, dodge, drain };
}

type Round = Awaited<ReturnType<typeof startRound>>;

/**
 * Bends the stick at about the moment that the board samples it, so that some bends just miss and
 * wait a whole tick. Each is timed until the glass shows all of the flyer in its new place.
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
    round.bend('center');
    await emulation.runFor(TICK_MS - 1 - (latenciesMs.length % 3));
    round.bend(isRightOfIt === isAtWall ? 'left' : 'right');
    const startMs = emulation.nowMs();
    while (state().player.x === player.x) await round.runTicks(1);
    const wanted = frameColours(machine.picture()).subarray(FLYER_TOP * LCD_SIZE);
    await emulation.runUntil(() => {
      const shown = emulation.board.lcd.picture().subarray(FLYER_TOP * LCD_SIZE);
      return shown.every((colour, at) => colour === wanted[at]);
    });
    latenciesMs.push(emulation.nowMs() - startMs);
  }
  return latenciesMs;
}

async function measure(model: BoardModel) {
  const round = await startRound(model);
  const { bridge, emulation } = round;
  await round.drain();
  const before = { ...bridge.stats.summary, bytes: emulation.board.cable.bytesFromHost };
  const frames: Frame[] = [];
  await round.dodge(MEASURED_TICKS, frames);
  await round.drain();
  const after = bridge.stats.summary;
  const changed = after.frames - before.frames;
  return {
    frames,
    changed,
    shown: after.framesShown - before.framesShown,
    bytes: (emulation.board.cable.bytesFromHost - before.bytes) / changed,
    latenciesMs: await measureLatencies(round),
    overruns: bridge.stats.overruns + emulation.board.chip.overruns,
  };
}

const deflateAgainstLast = (frames: readonly Frame[]): number[] =>
  frames
    .slice(1)
    .map(
      ({ pixels }, at) =>
        deflateRawSync(pixels, { level: 9, dictionary: frames[at]?.pixels }).length,
    );

function usPerFrame(frames: readonly Frame[], work: () => unknown): number {
  const startMs = performance.now();
  work();
  return ((performance.now() - startMs) * 1000) / frames.length;
}

function timeEncoding(
  frames: readonly Frame[],
  isBuffered: boolean,
): { us: number; ratio: number } {
  const rounds = Array.from({ length: TIMED_ROUNDS }, () => {
    const encoder = new PictureEncoder({
      canMove: isBuffered,
      canRepeat: isBuffered,
      canRecolour: isBuffered,
    });
    const us = usPerFrame(frames, () => frames.map((frame) => encoder.encode(frame)));
    return { us, ratio: us / usPerFrame(frames, () => deflateAgainstLast(frames)) };
  });
  return {
    us: median(rounds.map(({ us }) => us)),
    ratio: median(rounds.map(({ ratio }) => ratio)),
  };
}

const msp432 = await measure('msp432');
const uno = await measure('uno');
const both = [msp432, uno];
const deflatedBytes = mean(deflateAgainstLast(msp432.frames));
const timings = both.map((result) => timeEncoding(result.frames.slice(0, 200), result === msp432));
const worstLatencyMs = Math.max(...both.flatMap(({ latenciesMs }) => latenciesMs));

console.log(`\nA minute of Ironman in play at ${BASE_BAUD} baud, on emulated boards\n`);
printRow('', ...BOARD_MODELS);
printRow('Frames shown', ...both.map(({ shown, changed }) => `${shown}/${changed}`));
printRow('Overruns', ...both.map(({ overruns }) => whole(overruns)));
printRow('Bytes a frame, with all overheads', ...both.map(({ bytes }) => bytes.toFixed(1)));
printRow(
  `  × deflate's ${deflatedBytes.toFixed(1)}`,
  ...both.map(({ bytes }) => (bytes / deflatedBytes).toFixed(2)),
);
printRow(
  'Stick to glass, worst ms',
  ...both.map(({ latenciesMs }) => whole(Math.max(...latenciesMs))),
);
printRow('Encoding a frame, real µs', ...timings.map(({ us }) => whole(us)));
printRow("  × deflate's time", ...timings.map(({ ratio }) => ratio.toFixed(2)));

const isSmooth = both.every(({ shown, overruns }) => shown === MEASURED_TICKS && overruns === 0);
console.log(`\nAll 20 frames a second, with no overrun: ${verdict(isSmooth)}`);
console.log(
  `msp432, at most ${MAX_MSP432_BYTES} bytes a frame: ${verdict(msp432.bytes <= MAX_MSP432_BYTES)}`,
);
console.log(`msp432, fewer bytes than deflate: ${verdict(msp432.bytes < deflatedBytes)}`);
console.log(
  `Stick to glass, at most ${MAX_LATENCY_MS} ms: ${verdict(worstLatencyMs <= MAX_LATENCY_MS)}`,
);
