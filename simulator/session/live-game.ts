import { randomInt } from 'node:crypto';
import { MAX_SEED } from '../../hal/constants.js';
import type { PaletteFrame } from '../../hal/frame.js';
import type { Take } from '../core/input-log.js';
import { Engine, isRerun, type RunRequest, toFault } from '../core/live-run.js';
import { withoutLogging } from '../core/logging.js';
import { type Reply, Timeline } from '../core/timeline.js';
import type { Command, Status, View } from '../core/timeline-messages.js';
import { meterFor } from '../guest/link-meter.js';
import type { BoardView, News, Questions } from '../window/messages.js';
import type { Sitting } from './play-session.js';
import { problemCard } from './problem-card.js';

/** A sitting's game, run in this process: for a board, which it cannot leave, or for a preview. */
export class LiveGame {
  private timeline: Timeline;
  private engine: Engine | undefined;
  // Set before the timeline's constructor returns, since this engine answers at once.
  private view!: View;

  /** `onChange` is told of each new picture. It may be called before this returns. */
  constructor(
    private readonly sitting: Sitting,
    private readonly onChange: (frame: PaletteFrame, status: Status) => void = () => {},
  ) {
    this.timeline = this.startTimeline();
    sitting.on('news', (news) => this.hear(news));
    sitting.on('switched', () => {
      this.timeline = this.startTimeline();
    });
  }

  get status(): Status {
    return this.view.status;
  }

  /** With no window to say what is wrong, the LCD does. */
  get frame(): PaletteFrame {
    const { trouble } = this.sitting;
    const { status, frame } = this.view;
    if (frame && trouble?.kind !== 'broken' && status.fault === null) return frame;
    return problemCard(trouble?.problem ?? { message: status.fault ?? '', excerpt: [] });
  }

  obey(command: Command): void {
    this.timeline.obey(command);
  }

  /** For the page. `colours` is the picture as RGB565. */
  describe({ wantsTake }: Questions['board'], colours: Uint16Array): BoardView {
    const take: Take | undefined = wantsTake ? this.timeline.takeSoFar : undefined;
    return { status: this.status, picture: Buffer.from(colours.buffer).toString('base64'), take };
  }

  private startTimeline(): Timeline {
    const { sitting } = this;
    const { seed, faults } = sitting.options;
    return new Timeline({
      engine: {
        send: (request, onReply) => onReply(this.serve(request)),
        end: () => {
          this.engine = undefined;
        },
      },
      storage: sitting.storage,
      nextSeed: () => seed ?? randomInt(MAX_SEED + 1),
      faults,
      guardsSaves: sitting.cartridge.location?.isBuiltIn === true,
      isRecording: sitting.log?.recording !== undefined,
      // Here a stuck game comes with its stack trace, so there is no need to run it again.
      report: (report) => sitting.receive({ ...report, take: undefined }),
      show: (view) => {
        this.view = view;
        this.onChange(this.frame, view.status);
      },
    });
  }

  private serve(request: RunRequest): Reply {
    const { game } = this.sitting.cartridge.opened;
    this.engine ??= new Engine(game, meterFor);
    const { engine } = this;
    const run = (): Reply => ({
      outputs: this.sitting.options.limit.finish(game.name, engine.serve(request)),
    });
    try {
      return isRerun(request) ? withoutLogging(run) : run();
    } catch (error) {
      return { fault: toFault(error, engine.ticks) };
    }
  }

  private hear({ kind }: News): void {
    if (kind === 'built') this.timeline.reload();
    if (kind !== 'broken') return;
    this.timeline.isFrozen = true;
    this.view = { ...this.view, status: { ...this.status, toneHz: 0 } };
    this.onChange(this.frame, this.status);
  }
}
