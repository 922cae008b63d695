import { isDeepStrictEqual } from 'node:util';
import type { LinkSummary } from '../../../boards/bridge/link-stats.js';
import type { BoardModel } from '../../../boards/models.js';
import type { Outputs } from '../../../boards/protocol/messages.js';
import { TICK_MS } from '../../../hal/constants.js';
import { frameColours, type PaletteFrame } from '../../../hal/frame.js';
import { HalMachine } from '../../../hal/hal-machine.js';
import { openEmulated } from '../../../test/bots/emulated-board.js';
import type { Recording } from '../recordings.js';
import type { Film } from './models.js';

/** All that a game shows, before its first tick and after each. */
export interface Show {
  readonly film: Film;
  readonly outputs: readonly Outputs[];
}

export interface BoardOutcome extends LinkSummary {
  /** For each frame shown: all that the host sent from the first tick on, heartbeats too. */
  readonly allBytesMean: number;
  /** How long the board's processor was awake in each tick. */
  readonly busyMs: readonly number[];
}

export function showOf({ game, seed, storage, samples }: Recording): Show {
  const machine = new HalMachine(game, { seed, storage, level: null });
  const film: PaletteFrame[] = [];
  const outputs: Outputs[] = [];
  for (const sample of [undefined, ...samples]) {
    if (sample) machine.tick(sample);
    const [{ pixels, palette }, last] = [machine.frame(), film.at(-1)];
    const isSame = last && isDeepStrictEqual(last, { pixels, palette });
    film.push(isSame ? last : { pixels: pixels.slice(), palette: palette.slice() });
    outputs.push({ led: machine.led, toneHz: machine.toneHz });
  }
  return { film, outputs };
}

/** Through the real bridge and firmware, a picture for each of the board's own ticks. */
export async function showOnBoard(
  { film, outputs }: Show,
  model: BoardModel,
  baud: number,
): Promise<BoardOutcome> {
  const { bridge, emulation } = await openEmulated(model, baud);
  const { board } = emulation;
  const busyMs: number[] = [];
  let [tick, asleepUs, bytesBefore] = [0, 0, 0];
  const show = (): void => bridge.show(film[tick] as PaletteFrame, outputs[tick] as Outputs);

  show();
  const running = bridge.run({
    connected() {
      bytesBefore = board.cable.bytesFromHost;
    },
    warn: console.error,
    lost(why) {
      throw new Error(`the board was lost: ${why}`);
    },
    tick() {
      if (tick > 0) busyMs.push(TICK_MS - (board.chip.asleepUs - asleepUs) / 1000);
      asleepUs = board.chip.asleepUs;
      if (tick === film.length - 1) {
        if (bridge.isDrained) checkAndStop();
        return;
      }
      tick++;
      show();
    },
  });

  function checkAndStop(): void {
    if (!isDeepStrictEqual(board.lcd.picture(), frameColours(film[tick] as PaletteFrame))) {
      throw new Error(`the ${model} ended on the wrong picture`);
    }
    bridge.stop();
  }

  await emulation.finish(running);
  const link = bridge.stats.summary;
  return {
    ...link,
    overruns: link.overruns + board.chip.overruns,
    allBytesMean: (board.cable.bytesFromHost - bytesBefore) / link.framesShown,
    busyMs,
  };
}
