import { randomInt } from 'node:crypto';
import { MAX_SEED } from '../../hal/constants.js';
import type { Frame } from '../../hal/frame.js';
import type { ConsoleOutputs } from '../core/live-run.js';
import { type LiveRunLink, Timeline } from '../core/timeline.js';
import type { Command, Status, View } from '../core/timeline-messages.js';
import { linkTo } from '../guest/guest.js';
import type { BoardView, BuildEvent, Requests } from '../window/messages.js';
import type { PlaySession } from './play-session.js';
import { problemCard } from './problem-card.js';

/** A session's timeline when it is in Node and not in the page: for a board, GDB or a preview. */
export class LiveGame {
  private timeline: Timeline;
  /** Set by the time that `start` returns. */
  private view!: View;
  private waitingForIdle: (() => void)[] = [];

  private constructor(
    private readonly session: PlaySession,
    private readonly show: (outputs: ConsoleOutputs) => void,
    private readonly link: LiveRunLink | undefined,
  ) {
    this.timeline = this.startTimeline();
    session.on('build', (event) => this.follow(event));
    session.on('switched', () => {
      this.timeline.end();
      this.timeline = this.startTimeline();
    });
    session.options.stopping.signal.addEventListener('abort', () => this.timeline.end());
  }

  /**
   * @param show Is given each new picture.
   * @param link Runs the game, in place of the session's guest.
   */
  static async start(
    session: PlaySession,
    show: (outputs: ConsoleOutputs) => void = () => {},
    link?: LiveRunLink,
  ): Promise<LiveGame> {
    const live = new LiveGame(session, show, link);
    await live.idle();
    return live;
  }

  get status(): Status {
    return this.view.status;
  }

  /** With no window to say what is wrong, the LCD does. */
  get frame(): Frame {
    const { problem } = this.session;
    const { status, frame } = this.view;
    if (frame && problem?.kind !== 'broken' && status.fault === null) return frame;
    return problemCard(problem?.problem ?? { message: status.fault ?? '', excerpt: [] });
  }

  get isIdle(): boolean {
    return this.timeline.isIdle;
  }

  /** Settles once the game has done this command, if there is one, and all before it. */
  dispatch(command: Command | null): Promise<void> {
    if (command && !this.session.options.stopping.signal.aborted) this.timeline.dispatch(command);
    return this.idle();
  }

  /** For the page. `colours` is the picture as RGB565. */
  describe({ wantsLog }: Requests['board'], colours: Uint16Array): BoardView {
    const log = wantsLog ? this.timeline.logSoFar : undefined;
    return { status: this.status, picture: Buffer.from(colours.buffer).toString('base64'), log };
  }

  private async idle(): Promise<void> {
    if (!this.isIdle) await new Promise<void>((resolve) => this.waitingForIdle.push(resolve));
  }

  private startTimeline(): Timeline {
    const { session } = this;
    const { seed, faults } = session.options;
    return new Timeline({
      game: this.link ?? linkTo(() => session.game.build.guest),
      storage: session.storage,
      nextSeed: () => seed ?? randomInt(MAX_SEED + 1),
      faults,
      guardsSaves: session.game.location?.isBuiltIn === true,
      newerSave: () => session.saveState.newer,
      isDebugged: this.link !== undefined,
      isRecording: session.isRecording,
      onEvent: (event) => session.receive(event),
      show: (view) => this.update(view),
      onIdle: () => {
        for (const resolve of this.waitingForIdle.splice(0)) resolve();
      },
    });
  }

  private update(view: View): void {
    this.view = view;
    const { led, toneHz } = view.status;
    this.show({ frame: this.frame, led, toneHz });
  }

  private follow({ kind }: BuildEvent): void {
    if (kind === 'built') this.timeline.reload();
    if (kind !== 'broken') return;
    this.timeline.isFrozen = true;
    this.update({ ...this.view, status: { ...this.status, toneHz: 0 } });
  }
}
