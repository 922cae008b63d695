import type { LinkSummary } from '../../boards/bridge/link-stats.js';
import type { Warn } from '../../hal/input-error.js';
import { type InputSample, POINTER_BIT } from '../../hal/input-sample.js';
import type { GameGuest } from '../loader/load-game.js';
import { BoardAdapter, type BoardChoice } from './board-adapter.js';

export interface BoardRun {
  readonly link: LinkSummary;
  /** What an emulated board's panel shows, as RGB565. */
  readonly panel: Uint16Array | undefined;
}

interface RunOptions {
  /** A script cannot move a real board's controls, so it replaces them. */
  readonly hasScript: boolean;
  readonly warn: Warn;
}

/** Steps the guest's script by a board's timer, and then waits for the link to drain. */
export async function runOnBoard(
  guest: GameGuest,
  choice: BoardChoice,
  { hasScript, warn }: RunOptions,
): Promise<BoardRun> {
  const board = await BoardAdapter.open(choice);
  const { bridge, emulation } = board;
  let step = await guest.call('stepScript');
  let panel: Uint16Array | undefined;

  function workControls(): void {
    if (step.next) emulation?.board.applyInput(step.next);
  }

  async function tick(fromBoard: InputSample): Promise<void> {
    if (step.next) {
      const sample = hasScript && !emulation ? step.next : withPointer(fromBoard, step.next);
      step = await guest.call('stepScript', sample);
      board.show(step);
      workControls();
    } else if (bridge.isDrained) {
      panel = emulation?.board.lcd.picture();
      bridge.stop();
    }
  }

  board.show(step);
  const running = board.run(
    {
      connected: ({ isFirst, path }) =>
        isFirst ? workControls() : warn(`the board is back, on ${path}`),
      tick,
    },
    warn,
  );
  await board.waitFor(running);
  return { link: bridge.stats.summary, panel };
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
