import type { Frame } from '../../hal/frame.js';
import { duringTick } from '../../hal/game-fault.js';
import type { LedColours } from '../../hal/hal.js';
import type { InputSample } from '../../hal/input-sample.js';
import type { Json, JsonObject } from '../../hal/json.js';
import type { Cartridge, Checkpoints, ChipOutputs, Machine } from '../../hal/machine.js';
import type { Profiler } from '../../hal/profile.js';
import type { Variables } from '../../hal/variables.js';
import type { Crash } from './messages.js';

export const HEARTBEAT_BYTES = 3 * Int32Array.BYTES_PER_ELEMENT;

const [BEATS, TICKS, PHASE] = [0, 1, 2];
/** `IDLE` is between the host's calls, when only the game's timers and promises can be running. */
const [IDLE, LOADING, BOOTING, UPDATING, DRAWING, INSPECTING, SIMULATOR] = [0, 1, 2, 3, 4, 5, 6];
/** In a copy of the heartbeat that has been told that it will miss some beats. */
const UNTOLD = 7;
/** Ends the `when` of a crash whose tick is not known exactly. */
export const OR_LATER = ' or later';

export type HeartbeatCells = readonly [beats: number, ticks: number, phase: number];

/** What a game is doing, in memory that a watchdog can read from another thread while it is stuck. */
export class Heartbeat {
  private readonly cells: Int32Array;
  private untoldPhase = UNTOLD;

  constructor(readonly memory: ArrayBufferLike = new ArrayBuffer(HEARTBEAT_BYTES)) {
    this.cells = new Int32Array(memory);
  }

  /** Changes whenever the game is called or returns. */
  get beats(): number {
    return this.cells[BEATS] as number;
  }

  /** True while the simulator does work of its own, such as encoding a GIF. That has no limit. */
  get isInSimulator(): boolean {
    return this.cells[PHASE] === SIMULATOR;
  }

  /** For the report of a crash. */
  get position(): Pick<Crash, 'when' | 'ticks'> {
    const ticks = this.cells[TICKS] as number;
    const inTick = (['update', 'draw', 'inspect'] as const).map((name) => duringTick(name, ticks));
    if (this.cells[PHASE] === UNTOLD) return { when: `at tick ${ticks}${OR_LATER}`, ticks };
    const phases = ['between ticks', 'to load', 'to start', ...inTick];
    return { when: phases[this.cells[PHASE] as number] ?? (phases[IDLE] as string), ticks };
  }

  /** Opens a cartridge, and returns it with every call into it beating. */
  watch(open: () => Cartridge): Cartridge {
    const cartridge = this.during(LOADING, 0, open);
    // Every tick of the emulator ends, so a slow one is the simulator's own work, and no hang.
    const [booting, ticking] = cartridge.chip ? [SIMULATOR, SIMULATOR] : [BOOTING, UPDATING];
    if (cartridge.chip) this.untoldPhase = SIMULATOR;
    return {
      ...cartridge,
      boot: (setup) =>
        new WatchedMachine(
          this.during(booting, 0, () => cartridge.boot(setup)),
          this,
          ticking,
        ),
    };
  }

  inSimulator<Result>(work: () => Result): Result {
    return this.during(SIMULATOR, this.cells[TICKS] as number, work);
  }

  during<Result>(phase: number, ticks: number, work: () => Result): Result {
    const { cells } = this;
    const outerPhase = cells[PHASE] as number;
    cells[TICKS] = ticks;
    cells[PHASE] = phase;
    this.beat();
    try {
      return work();
    } finally {
      cells[PHASE] = outerPhase;
      this.beat();
    }
  }

  beat(): void {
    this.cells[BEATS] = this.beats + 1;
  }

  /** Makes this a copy of a heartbeat whose memory it cannot share. */
  setCells(cells: HeartbeatCells): void {
    this.cells.set(cells);
  }

  /** @param isLastForNow The beats that follow will not be copied. */
  protected copyCells(isLastForNow: boolean): HeartbeatCells {
    const phase = isLastForNow ? this.untoldPhase : (this.cells[PHASE] as number);
    return [this.beats, this.cells[TICKS] as number, phase];
  }
}

class WatchedMachine implements Machine {
  constructor(
    private readonly machine: Machine,
    private readonly heartbeat: Heartbeat,
    private readonly tickPhase: number,
  ) {}

  tick(sample: InputSample): void {
    this.heartbeat.during(this.tickPhase, this.ticks + 1, () => this.machine.tick(sample));
  }

  frame(): Frame {
    return this.heartbeat.during(DRAWING, this.ticks, () => this.machine.frame());
  }

  inspect(): JsonObject {
    return this.heartbeat.during(INSPECTING, this.ticks, () => this.machine.inspect());
  }

  get ticks(): number {
    return this.machine.ticks;
  }

  get led(): LedColours {
    return this.machine.led;
  }

  get toneHz(): number {
    return this.machine.toneHz;
  }

  get stored(): Json {
    return this.machine.stored;
  }

  get storageWrites(): number {
    return this.machine.storageWrites;
  }

  get variables(): Variables | undefined {
    return this.machine.variables;
  }

  get chipOutputs(): ChipOutputs | undefined {
    return this.machine.chipOutputs;
  }

  get profiler(): Profiler | undefined {
    return this.machine.profiler;
  }

  get checkpoints(): Checkpoints | undefined {
    return this.machine.checkpoints;
  }
}
