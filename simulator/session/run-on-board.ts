import type { LinkSummary } from '../../boards/bridge/link-stats.js';
import type { Warn } from '../../hal/input-error.js';
import { IDLE_INPUT, type InputSample, POINTER_BIT } from '../../hal/input-sample.js';
import type { Simulator } from '../core/simulator.js';
import { type BoardChoice, describeLoss, openBridge } from './board-adapter.js';

export interface BoardRun {
  readonly sim: Simulator;
  readonly link: LinkSummary;
  /** What an emulated board's glass shows, as RGB565. */
  readonly panel: Uint16Array | undefined;
}

interface RunOptions {
  readonly hasScript: boolean;
  readonly warn: Warn;
}

/** Performs a script at the pace of a board's timer, and then waits for the link to drain. */
export async function runOnBoard(
  choice: BoardChoice,
  /** Runs a tick on the sample, and the script as far as the next. With none, starts the script. */
  advance: (sample?: InputSample) => IteratorResult<Simulator, Simulator>,
  { hasScript, warn }: RunOptions,
): Promise<BoardRun> {
  const { bridge, emulation } = await openBridge(choice);
  let next = advance();
  let scripted = IDLE_INPUT;
  let panel: Uint16Array | undefined;

  const show = (sim: Simulator): void =>
    bridge.show(sim.picture, { led: sim.led, toneHz: sim.tone });

  function workControls(): void {
    if (next.done) return;
    scripted = next.value.sampleControls();
    emulation?.board.applyInput(scripted);
  }

  function tick(fromBoard: InputSample): void {
    if (next.done) {
      if (!bridge.isDrained) return;
      panel = emulation?.board.lcd.picture();
      bridge.stop();
      return;
    }
    // A script cannot move a real stick, so there it stands in for it.
    next = advance(hasScript && !emulation ? scripted : withPointer(fromBoard, scripted));
    show(next.value);
    workControls();
  }

  show(next.value);
  const running = bridge.run({
    connected: ({ isFirst, path }) =>
      isFirst ? workControls() : warn(`the board is back, on ${path}`),
    tick,
    warn,
    lost: (why) => warn(describeLoss(why)),
  });
  await (emulation?.finish(running) ?? running);
  return { sim: next.value, link: bridge.stats.summary, panel };
}

/** A board has no pointer. A script's goes straight to the game, so that any recording replays. */
function withPointer(
  sample: InputSample,
  { held, pressed, pointerX, pointerY }: InputSample,
): InputSample {
  return {
    ...sample,
    held: sample.held | (held & POINTER_BIT),
    pressed: sample.pressed | (pressed & POINTER_BIT),
    pointerX,
    pointerY,
  };
}
