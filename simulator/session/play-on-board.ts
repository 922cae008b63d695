import { EventEmitter, once } from 'node:events';
import type { Connection } from '../../boards/bridge/bridge.js';
import { pause, SYSTEM_CLOCK } from '../../boards/bridge/clock.js';
import { TICK_MS } from '../../hal/constants.js';
import { frameColours } from '../../hal/frame.js';
import type { InputSample } from '../../hal/input-sample.js';
import type { BoardView, Requests } from '../window/messages.js';
import { BoardAdapter, type BoardChoice } from './board-adapter.js';
import { LiveGame } from './live-game.js';
import type { PlaySession } from './play-session.js';
import { showWindow, type WindowOptions } from './show-window.js';

/**
 * An emulated board's panel is read this long after each input report. Most pictures are painted by
 * then, and there is still time to work a button before the next report.
 */
const READ_AFTER_REPORT_MS = 39;
/** Enough to finish one picture and send another, each a screen of noise, at 9600 baud. */
const MAX_PAINTING_TICKS = 400;

/** Plays on a real or an emulated board until the session is stopped. */
export async function playOnBoard(
  session: PlaySession,
  choice: BoardChoice,
  window: WindowOptions | undefined,
): Promise<void> {
  const board = await BoardAdapter.open(choice);
  const live = await LiveGame.start(session, (outputs) => board.show(outputs));
  if (!session.options.stopping.signal.aborted) {
    await new BoardPlay(session, board, live).run(choice, window);
  }
}

class BoardPlay {
  private readonly events = new EventEmitter();
  private nextTick = new AbortController();
  private shownTicks = -1;
  /** While set, the board's ticks are not given to the game. */
  private isPainting = false;
  private failure: { readonly error: unknown } | undefined;
  private responding: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly session: PlaySession,
    private readonly board: BoardAdapter,
    private readonly live: LiveGame,
  ) {}

  async run(choice: BoardChoice, window: WindowOptions | undefined): Promise<void> {
    const { session, board } = this;
    const { stopping, terminal } = session.options;
    stopping.signal.addEventListener('abort', () => board.bridge.stop());
    const running = board
      .run(
        { connected: (each) => this.connected(each), tick: (each) => this.tick(each) },
        terminal.warn,
      )
      .catch((error) => this.fail(error));
    const connecting = Promise.race([once(this.events, 'connected'), running]);
    const [connection]: Connection[] = (await board.waitFor(connecting)) || [];
    await board.emulation?.runFor(READ_AFTER_REPORT_MS);

    if (connection && window) {
      await showWindow(session, window, {
        label: board.emulation ? `an emulated ${connection.name}` : connection.name,
        isMirror: !board.emulation,
        link: { board: connection.name, baud: choice.pinnedBaud },
        view: (request) => this.queue(request),
      }).catch((error) => this.fail(error));
      await this.responding;
    } else if (connection) {
      terminal.print(`Playing ${session.game.gameName}. Press Ctrl-C to stop.`);
    }
    await board.waitFor(running);
    if (this.failure) throw this.failure.error;
  }

  private connected(connection: Connection): void {
    if (this.board.emulation === undefined) this.announce(connection);
    this.events.emit('connected', connection);
  }

  /** A tick that comes during a reload or a reset is dropped, and not run late. */
  private async tick(sample: InputSample): Promise<void> {
    if (!this.isPainting && this.live.isIdle) await this.live.dispatch({ kind: 'tick', sample });
    this.nextTick.abort();
  }

  private fail(error: unknown): void {
    this.failure ??= { error };
    this.session.options.stopping.abort();
  }

  /** One at a time, so that a page that takes over cannot run the emulation twice at once. */
  private queue(request: Requests['board']): Promise<BoardView> {
    // The request that is under way may be waiting for a game that hangs, which only a reset ends.
    const goesFirst = request.command?.kind === 'reset' && !this.live.isIdle;
    if (goesFirst) void this.live.dispatch(request.command);
    const inTurn = goesFirst ? { ...request, command: null } : request;
    const view = this.responding.then(() => this.respond(inTurn));
    this.responding = view.catch((error) => this.fail(error));
    return view;
  }

  private async respond(request: Requests['board']): Promise<BoardView> {
    const { live, board } = this;
    const { emulation } = board;
    const { command } = request;
    if (command?.kind !== 'tick') {
      await live.dispatch(command);
      await this.paint();
    } else if (emulation) {
      await live.dispatch(null);
      emulation.board.applyInput(command.sample);
      await emulation.runFor(TICK_MS);
    } else if (live.status.ticks === this.shownTicks) {
      this.nextTick = new AbortController();
      // The page's clock is not the board's. Waiting keeps it from showing one picture twice.
      await pause(SYSTEM_CLOCK, TICK_MS, this.nextTick.signal);
    }
    this.shownTicks = live.status.ticks;

    // An emulated board shows its own panel, LED and buzzer; a mirror, what the board was sent.
    const view = live.describe(request, emulation?.board.lcd.picture() ?? frameColours(live.frame));
    const { led, toneHz } = emulation?.board.chip ?? view.status;
    const isSounding = command?.kind === 'tick' && board.lost === undefined;
    const status = { ...view.status, led, toneHz: isSounding ? toneHz : 0 };
    return { ...view, status, lost: board.lost };
  }

  /** Lets an emulated board catch up with a jump in the game, which meanwhile stands still. */
  private async paint(): Promise<void> {
    const { emulation, bridge } = this.board;
    if (emulation === undefined) return;
    this.isPainting = true;
    const { signal } = this.session.options.stopping;
    for (
      let ticks = 0;
      ticks < MAX_PAINTING_TICKS && !bridge.isDrained && !signal.aborted;
      ticks++
    ) {
      await emulation.runFor(TICK_MS);
    }
    this.isPainting = false;
  }

  private announce({ name, path, isFirst, centre }: Connection): void {
    const { print, warn } = this.session.options.terminal;
    const { seed } = this.live.status;
    if (!isFirst) {
      print(`The board is back, on ${path}.`);
    } else if (centre) {
      print(
        `Found ${name} on ${path}. Its stick rests at ${centre.stickX}, ${centre.stickY}; seed ${seed}.`,
      );
    } else {
      print(`Found ${name} on ${path}; seed ${seed}.`);
      warn('the stick is not at rest, so it is not calibrated; let go of it, or check its wiring');
    }
  }
}
