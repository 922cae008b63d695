import { EventEmitter, once } from 'node:events';
import type { Bridge, Connection } from '../../boards/bridge/bridge.js';
import { pause, SYSTEM_CLOCK } from '../../boards/bridge/clock.js';
import type { Emulation } from '../../boards/bridge/emulation.js';
import { TICK_MS } from '../../hal/constants.js';
import { frameColours } from '../../hal/frame.js';
import { GameFault } from '../../hal/game-fault.js';
import { warn } from '../cli/terminal.js';
import type { BoardView, Questions } from '../window/messages.js';
import { type BoardChoice, describeLoss, openBridge } from './board-adapter.js';
import { LiveGame } from './live-game.js';
import type { Sitting } from './play-session.js';
import { showWindow, type WindowOptions } from './show-window.js';

/**
 * An emulated board is looked at this long after each report. Most pictures are painted by then,
 * and there is still time to work a button before the next report.
 */
const LOOK_AFTER_REPORT_MS = 39;
/** Enough for a whole picture at any rate but the very slowest. */
const MAX_PAINTING_TICKS = 40;

/** Plays on a real or an emulated board until the sitting is stopped. */
export async function playOnBoard(
  sitting: Sitting,
  choice: BoardChoice,
  window: WindowOptions | undefined,
): Promise<void> {
  const { bridge, emulation } = await openBridge(choice);
  if (!sitting.options.stopping.signal.aborted) {
    await new BoardPlay(sitting, bridge, emulation).run(choice, window);
  }
}

class BoardPlay {
  private readonly live: LiveGame;
  private readonly events = new EventEmitter();
  private nextTick = new AbortController();
  private shownTicks = -1;
  /** The board's ticks pass the game by. */
  private isPainting = false;
  private lost: string | undefined;
  private failure: { readonly error: unknown } | undefined;
  private answering: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly sitting: Sitting,
    private readonly bridge: Bridge,
    private readonly emulation: Emulation | undefined,
  ) {
    this.live = new LiveGame(sitting, (frame, { led, toneHz }) =>
      bridge.show(frame, { led, toneHz }),
    );
  }

  async run(choice: BoardChoice, window: WindowOptions | undefined): Promise<void> {
    const { sitting, emulation } = this;
    const gameName = (): string => sitting.cartridge.opened.game.name;
    // A game's stray promise or timer must not end the process with its recording unwritten.
    process.on('uncaughtException', (error) =>
      this.fail(GameFault.of(gameName(), 'between ticks', 0, error)),
    );
    const running = this.runBridge();
    const connecting = Promise.race([once(this.events, 'connected'), running]);
    const [connection]: Connection[] = (await (emulation?.finish(connecting) ?? connecting)) ?? [];
    await emulation?.runFor(LOOK_AFTER_REPORT_MS);

    if (connection && window) {
      await showWindow(sitting, window, {
        label: emulation ? `an emulated ${connection.name}` : connection.name,
        isMirror: !emulation,
        link: { board: connection.name, baud: choice.pinnedBaud },
        view: (question) => this.queue(question),
      }).catch((error) => this.fail(error));
      await this.answering;
    } else if (connection) {
      console.log(`Playing ${gameName()}. Press Ctrl-C to stop.`);
    }
    await (emulation?.finish(running) ?? running);
    if (this.failure) throw this.failure.error;
  }

  private runBridge(): Promise<undefined> {
    const { bridge, live } = this;
    this.sitting.options.stopping.signal.addEventListener('abort', () => bridge.stop());
    return bridge
      .run({
        connected: (connection) => {
          this.lost = undefined;
          if (this.emulation === undefined) announce(connection, live.status.seed);
          this.events.emit('connected', connection);
        },
        tick: (sample) => {
          if (!this.isPainting) live.obey({ kind: 'tick', sample });
          this.nextTick.abort();
        },
        lost: (why) => {
          this.lost = why;
          warn(describeLoss(why));
        },
        warn,
      })
      .then(
        () => undefined,
        (error) => this.fail(error),
      );
  }

  private fail(error: unknown): undefined {
    this.failure ??= { error };
    this.sitting.options.stopping.abort();
  }

  /** One at a time, so that a page that takes over cannot run the emulation twice at once. */
  private queue(question: Questions['board']): Promise<BoardView> {
    const view = this.answering.then(() => this.answer(question));
    this.answering = view.catch((error) => this.fail(error));
    return view;
  }

  private async answer(question: Questions['board']): Promise<BoardView> {
    const { live, emulation } = this;
    const { command } = question;
    if (command?.kind !== 'tick') {
      if (command) live.obey(command);
      await this.paint();
    } else if (emulation) {
      emulation.board.applyInput(command.sample);
      await emulation.runFor(TICK_MS);
    } else if (live.status.ticks === this.shownTicks) {
      this.nextTick = new AbortController();
      // The page's clock is not the board's. Waiting keeps it from showing one picture twice.
      await pause(SYSTEM_CLOCK, TICK_MS, this.nextTick.signal);
    }
    this.shownTicks = live.status.ticks;

    // An emulated board shows its own glass, LED and buzzer; a mirror, what the board was sent.
    const view = live.describe(
      question,
      emulation?.board.lcd.picture() ?? frameColours(live.frame),
    );
    const { led, toneHz } = emulation?.board.chip ?? view.status;
    const isSounding = command?.kind === 'tick' && this.lost === undefined;
    const status = { ...view.status, led, toneHz: isSounding ? toneHz : 0 };
    return { ...view, status, lost: this.lost };
  }

  /** Lets an emulated board catch up with a jump in the game, which meanwhile stands still. */
  private async paint(): Promise<void> {
    const { emulation, bridge } = this;
    if (emulation === undefined) return;
    this.isPainting = true;
    for (let ticks = 0; ticks < MAX_PAINTING_TICKS && !bridge.isDrained; ticks++) {
      await emulation.runFor(TICK_MS);
    }
    this.isPainting = false;
  }
}

function announce({ name, path, isFirst, centre }: Connection, seed: number): void {
  if (!isFirst) {
    console.log(`The board is back, on ${path}.`);
  } else if (centre) {
    console.log(
      `Found ${name} on ${path}. Its stick rests at ${centre.stickX}, ${centre.stickY}; seed ${seed}.`,
    );
  } else {
    console.log(`Found ${name} on ${path}; seed ${seed}.`);
    warn('the stick is not at rest, so it is not calibrated; let go of it, or check its wiring');
  }
}
