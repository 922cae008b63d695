import type { Bridge } from '../../../boards/bridge/bridge.js';
import type { Emulation } from '../../../boards/bridge/emulation.js';
import type { BoardModel } from '../../../boards/models.js';
import { frameColours } from '../../../hal/frame.js';
import type { Game } from '../../../hal/game.js';
import { HalMachine } from '../../../hal/hal-machine.js';
import { type InputLog, unpackInput } from '../../../simulator/core/input-log.js';
import { openEmulated } from '../../bots/emulated-board.js';

/** A wrong picture is watched for this long, to tell a slow recovery from none. */
export const GIVE_UP_MS = 5000;
/** A heartbeat and its echo, which show that the board is still in its session. */
const STEADY_MS = 150;
/** A picture that is wrong at one sample counts as wrong until the next. */
const SAMPLE_MS = 10;

export interface RigPlan {
  readonly model: BoardModel;
  readonly pinnedBaud: number | undefined;
  readonly game: Game;
  readonly log: InputLog;
  /** How far into the log it starts. */
  readonly firstTick: number;
}

/** A recording being played on an emulated board, through the real bridge. */
export class LinkRig {
  /** How often the bridge has given the board up, and had to find it again. */
  losses = 0;
  private readonly machine: HalMachine;
  private readonly running: Promise<void>;
  private hasEnded = false;
  private holdsStillAtMs = Number.POSITIVE_INFINITY;
  private wanted: Buffer = Buffer.alloc(0);

  private constructor(
    private readonly plan: RigPlan,
    readonly bridge: Bridge,
    readonly emulation: Emulation,
  ) {
    this.machine = new HalMachine(plan.game, plan.log.setup);
    while (this.machine.ticks < plan.firstTick) this.tick();
    this.show();
    this.running = bridge.run({
      connected() {},
      warn() {},
      lost: () => this.losses++,
      tick: () => {
        if (emulation.nowMs() >= this.holdsStillAtMs) return;
        this.tick();
        this.show();
      },
    });
    this.running.catch(() => {
      this.hasEnded = true;
    });
  }

  static async start(plan: RigPlan): Promise<LinkRig> {
    const { bridge, emulation } = await openEmulated(plan.model, plan.pinnedBaud);
    return new LinkRig(plan, bridge, emulation);
  }

  /**
   * Lets the game run for `playOnMs`, then holds it still, so that no later picture can cover
   * damage. Gives how long from now the panel last differed from the newest picture.
   */
  async timeWrongPicture(playOnMs: number): Promise<number> {
    const { emulation, bridge } = this;
    const startMs = emulation.nowMs();
    let [wrongAtMs, unsteadyAtMs] = [startMs, startMs];
    this.holdsStillAtMs = startMs + playOnMs;
    await emulation.runUntil(() => {
      const nowMs = emulation.nowMs();
      if ((nowMs - startMs) % SAMPLE_MS !== 0) return false;
      const isWrong = !this.wanted.equals(bytesOf(emulation.board.lcd.picture()));
      if (isWrong) wrongAtMs = nowMs + SAMPLE_MS;
      if (isWrong || !bridge.isDrained) unsteadyAtMs = nowMs;
      const isSteady = nowMs >= this.holdsStillAtMs && nowMs - unsteadyAtMs >= STEADY_MS;
      return isSteady || this.hasEnded || nowMs - startMs >= GIVE_UP_MS;
    });
    if (this.hasEnded) await this.running;
    this.holdsStillAtMs = Number.POSITIVE_INFINITY;
    // A right picture is no recovery if the game cannot go on.
    return bridge.isDrained ? Math.min(wrongAtMs - startMs, GIVE_UP_MS) : GIVE_UP_MS;
  }

  private tick(): void {
    const { inputs } = this.plan.log;
    this.machine.tick(unpackInput(inputs[this.machine.ticks % inputs.length] as number));
  }

  private show(): void {
    const { machine } = this;
    this.bridge.show(machine.frame(), { led: machine.led, toneHz: machine.toneHz });
    this.wanted = bytesOf(frameColours(machine.frame()));
  }
}

const bytesOf = (colours: Uint16Array): Buffer => Buffer.from(colours.buffer);
