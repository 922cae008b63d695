import test from 'ava';
import { Bridge } from '../../boards/bridge/bridge.js';
import { Emulation } from '../../boards/bridge/emulation.js';
import { panelFor } from '../../boards/bridge/panel.js';
import { EmulatedBoard } from '../../boards/emulator/board.js';
import { BOARD_MODELS } from '../../boards/models.js';
import { Random } from '../../firmware/index.js';
import { frameColours } from '../../hal/frame.js';
import { HalMachine } from '../../hal/hal-machine.js';
import { toRgb565 } from '../../hal/palette.js';
import { readIntelHex } from '../../simulator/formats/firmware-image.js';
import { imageFile, packageFile } from '../../simulator/io/package-files.js';
import { readPng } from '../../simulator/io/png.js';
import { gameOf } from './games.js';

export function testEachBoard(title, run) {
  for (const model of BOARD_MODELS) test.serial(`${model}: ${title}`, (t) => run(t, model));
}

/** A box that moves on every tick, so that there is always a small picture on its way. */
export const movingBox = gameOf(() => {
  let ticks = 0;
  return {
    update: () => ticks++,
    draw(lcd) {
      for (let stripe = 0; stripe < 8; stripe++) lcd.fillRect(0, stripe * 16, 128, 16, stripe);
      lcd.fillRect((ticks * 3) % 110, (ticks * 5) % 110, 18, 18, 8 + (ticks % 8));
    },
  };
});

/** Fresh noise on every tick, in the top `rows` rows: about 68 bytes a row, which nothing packs. */
export const noise = (rows) =>
  gameOf(() => {
    let ticks = 0;
    return {
      update: () => ticks++,
      draw(lcd) {
        const random = new Random(ticks);
        for (let at = 0; at < rows * 128; at++) lcd.drawPixel(at % 128, at >> 7, random.int(0, 15));
      },
    };
  });

/** The shipped image is held to the strict models. An older one predates some of their rules. */
export async function emulate(model, olderImage = undefined) {
  const image = readIntelHex(olderImage ?? imageFile(model));
  return new Emulation(await EmulatedBoard.load(model, image, { isStrict: !olderImage }));
}

export function pngColours(file) {
  const { data } = readPng(file);
  return Uint16Array.from({ length: data.length / 4 }, (_, at) =>
    toRgb565(Buffer.prototype.readUIntBE.call(data, at * 4, 3)),
  );
}

export const waitingScreen = () => pngColours(packageFile('assets/boards/waiting.png'));

export const countDifferences = (a, b) => a.reduce((sum, value, at) => sum + (value !== b[at]), 0);

/** A game on an emulated board through the real bridge, not yet connected. */
export async function startRig(model, game, { image, baud, panel = {}, stick = {}, prepare } = {}) {
  const emulation = await emulate(model, image);
  const { board, binding } = emulation;
  prepare?.(board, emulation);
  const ports = { binding, clock: emulation, paths: async () => ['emulated'] };
  const bridge = new Bridge(ports, { panel: panelFor(panel), stick, pinnedBaud: baud });
  const machine = new HalMachine(game, { seed: 1, storage: null, level: null });
  const show = () => bridge.show(machine.frame(), { led: machine.led, toneHz: machine.toneHz });

  const rig = {
    emulation,
    board,
    bridge,
    machine,
    /** What the bridge gave for each tick, and when. */
    samples: [],
    tickTimesMs: [],
    connections: [],
    losses: [],
    warnings: [],
    /** While set, ticks are noted and the game stands still. */
    isFrozen: false,
    hasEnded: false,
    get link() {
      return bridge.stats.summary;
    },
    wrongPixels: () => countDifferences(board.lcd.picture(), frameColours(machine.frame())),
    presses: (bit) => rig.samples.filter(({ pressed }) => pressed & bit).length,
    /** Returns how long it took, and throws if that is longer than `limitMs`. */
    async until(isDone, limitMs = 10_000) {
      const startMs = emulation.nowMs();
      await emulation.runUntil(
        () => isDone() || rig.hasEnded || emulation.nowMs() > startMs + limitMs,
      );
      if (rig.hasEnded) await rig.running;
      if (!isDone()) throw new Error(`not within ${limitMs} ms: ${isDone}`);
      return emulation.nowMs() - startMs;
    },
    runTicks(count) {
      const goal = rig.samples.length + count;
      return rig.until(() => rig.samples.length >= goal, 50 * count + 2000);
    },
    /** Freezes the game until the LCD has caught up with it. */
    async drain() {
      rig.isFrozen = true;
      const tookMs = await rig.until(() => bridge.isDrained);
      rig.isFrozen = false;
      return tookMs;
    },
    stop() {
      bridge.stop();
      return emulation.finish(rig.running);
    },
  };

  show();
  rig.running = bridge.run({
    connected: (connection) => rig.connections.push(connection),
    lost: (why) => rig.losses.push(why),
    stillLost: (problem) => rig.warnings.push(problem),
    warn: (message) => rig.warnings.push(message),
    tick(sample) {
      rig.samples.push(sample);
      rig.tickTimesMs.push(emulation.nowMs());
      if (rig.isFrozen) return;
      machine.tick(sample);
      show();
    },
  });
  const end = () => {
    rig.hasEnded = true;
  };
  rig.running.then(end, end);
  return rig;
}

export async function connectRig(...args) {
  const rig = await startRig(...args);
  await rig.until(() => rig.connections.length > 0);
  return rig;
}
