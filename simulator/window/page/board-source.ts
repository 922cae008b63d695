import type { InputLog } from '../../core/input-log.js';
import type { Command } from '../../core/timeline-messages.js';
import type { BoardView } from '../messages.js';
import { delay } from './delay.js';
import type { GameSource, ViewState } from './game-source.js';
import type { ServerLink } from './server-link.js';

/** Enough to ride out a hiccup. Past it, a slow board runs slowly instead of building a queue. */
const MAX_UNANSWERED = 2;
/** A reset waits this long for its turn. After that the game may be hanging, and it goes first. */
const MAX_RESET_WAIT_MS = 300;
/** They are meant for the run that was under way, so a reset drops those that are waiting. */
const MOVES: readonly Command['kind'][] = ['tick', 'seek', 'back', 'take-over', 'replay'];

/** A game that runs beside the server, on a board or under GDB. Each command asks for a view. */
export class BoardSource implements GameSource {
  /** The server is told it with each command. */
  isPaused = (): boolean => false;
  onEnd = (): void => {};
  private lastRequest: Promise<unknown> = Promise.resolve();
  private lastCommand: Command | null = null;
  private unanswered = 0;
  private resets = 0;
  private hasEnded = false;

  constructor(
    private readonly link: ServerLink,
    private readonly show: (view: ViewState) => void,
  ) {}

  get isReady(): boolean {
    return this.unanswered < MAX_UNANSWERED;
  }

  dispatch(command: Command | null): void {
    this.lastCommand = command;
    this.unanswered++;
    const isReset = command?.kind === 'reset';
    const resets = isReset ? ++this.resets : this.resets;
    const turn = isReset
      ? Promise.race([this.lastRequest, delay(MAX_RESET_WAIT_MS)])
      : this.lastRequest;
    this.lastRequest = turn.then(async () => {
      const isOvertaken = command !== null && this.isOvertaken(command, resets);
      // If the server has gone or has another page, the closing notice explains.
      const view = isOvertaken
        ? undefined
        : await this.link
            .request('board', { command, wantsLog: false, isPaused: this.isPaused() })
            .catch(() => undefined);
      this.unanswered--;
      if (view !== undefined && !this.hasEnded) this.showView(view);
    });
  }

  async logSoFar(): Promise<InputLog> {
    await this.lastRequest;
    return (await this.link.request('board', { command: null, wantsLog: true })).log as InputLog;
  }

  /** The server has reloaded the game already, so this only fetches the new view. */
  rebuilt(): void {
    this.dispatch(null);
  }

  end(): void {
    this.hasEnded = true;
    this.onEnd();
  }

  /** `resets` is how many there had been when the command was dispatched. */
  private isOvertaken(command: Command, resets: number): boolean {
    if (resets !== this.resets) return MOVES.includes(command.kind);
    return (
      command.kind === 'seek' && this.lastCommand?.kind === 'seek' && command !== this.lastCommand
    );
  }

  private showView({ status, picture, lost, gdb }: BoardView): void {
    const bytes = Uint8Array.from(atob(picture), (character) => character.charCodeAt(0));
    this.show({ status, colours: new Uint16Array(bytes.buffer), lost, gdb });
  }
}
