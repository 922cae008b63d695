import type { PaletteFrame } from '../../hal/frame.js';
import type { Game } from '../../hal/game.js';
import { GameFault } from '../../hal/game-fault.js';
import type { LedColours } from '../../hal/hal.js';
import { HalMachine } from '../../hal/hal-machine.js';
import { messageOf } from '../../hal/input-error.js';
import type { Json } from '../../hal/json.js';
import type { RunSetup } from '../../hal/machine.js';
import { type PackedInput, unpackInput } from './input-log.js';
import type { Steps } from './logging.js';

/** How many frames the link panel looks back over. */
export const METERED_FRAMES = 100;

/** What the panels want measured. Nothing is, while they are closed. */
export interface Probes {
  readonly wantsState: boolean;
  /** The model of board whose link is to be metered. */
  readonly board: string | null;
}

export const NO_PROBES: Probes = { wantsState: false, board: null };

/** Gives the bytes that each picture in turn would take on the link to this model of board. */
export type StartMeter = (board: string) => (frame: PaletteFrame) => number;

export interface RunRequest {
  /** Start again from this. Otherwise the run goes on from where it is. */
  readonly setup?: RunSetup;
  readonly inputs: readonly PackedInput[];
  readonly probes: Probes;
}

/** True unless it is a first start or a single tick: whatever else the game logs has been seen. */
export function isRerun({ setup, inputs }: RunRequest): boolean {
  return setup ? inputs.length > 0 : inputs.length !== 1;
}

export interface Readings {
  readonly state?: Json;
  /** Why there is no state, if `inspect()` threw. */
  readonly stateProblem?: string;
  /** Oldest first, ending with this frame's. */
  readonly linkBytes?: readonly number[];
}

/** The console after a request. */
export interface Outputs {
  readonly ticks: number;
  readonly frame: PaletteFrame;
  readonly led: LedColours;
  readonly toneHz: number;
  readonly stored: Json;
  /** The last tick on which the game wrote storage: 0 is its factory, and -1 never. */
  readonly storedAtTick: number;
  readonly readings: Readings;
}

/** A game threw, or was stopped. */
export interface Fault {
  readonly message: string;
  readonly stack: string;
  readonly ticks: number;
}

export function toFault(error: unknown, ticks: number): Fault {
  return {
    message: messageOf(error),
    stack: error instanceof GameFault ? error.gameStack : '',
    ticks,
  };
}

interface Meter {
  readonly board: string;
  readonly measure: (frame: PaletteFrame) => number;
  /** The first is of a whole picture, and is never shown. */
  readonly bytes: number[];
}

/** Runs one game as it is asked to, in a worker or in Node. */
export class Engine {
  private run: { machine: HalMachine; setup: RunSetup; inputs: PackedInput[] } | undefined;
  private storedAtTick = -1;
  private meter: Meter | undefined;

  constructor(
    private readonly game: Game,
    private readonly startMeter?: StartMeter,
  ) {}

  /** The tick that the game is on, or that it failed in. */
  get ticks(): number {
    return this.run?.machine.ticks ?? 0;
  }

  *serve({ setup, inputs, probes }: RunRequest): Steps<Outputs> {
    if (setup) this.start(setup);
    if (this.run === undefined) throw new Error('the first request must start a run');
    const { machine } = this.run;
    if (probes.board !== (this.meter?.board ?? null)) yield* this.attachMeter(probes.board);

    for (let at = 0; at < inputs.length; at++) {
      const writes = machine.storageWrites;
      this.run.inputs.push(inputs[at] as number);
      machine.tick(unpackInput(inputs[at] as number));
      if (machine.storageWrites !== writes) this.storedAtTick = machine.ticks;
      if (inputs.length - at <= METERED_FRAMES + 1) this.measure(machine);
      yield;
    }
    const { pixels, palette } = machine.frame();
    const { ticks, led, toneHz, stored } = machine;
    const readings = {
      ...(probes.wantsState && readState(machine)),
      ...(this.meter && { linkBytes: this.meter.bytes.slice(1) }),
    };
    const { storedAtTick } = this;
    return { ticks, frame: { pixels, palette }, led, toneHz, stored, storedAtTick, readings };
  }

  private start(setup: RunSetup): void {
    // Cleared first, so that a factory that throws leaves nothing of the last run.
    this.run = this.meter = undefined;
    this.run = { machine: new HalMachine(this.game, setup), setup, inputs: [] };
    this.storedAtTick = this.run.machine.storageWrites > 0 ? 0 : -1;
  }

  /** The frames before this one are made again on a second console, to leave the first alone. */
  private *attachMeter(board: string | null): Steps<void> {
    const measure = board === null ? undefined : this.startMeter?.(board);
    this.meter = board !== null && measure ? { board, measure, bytes: [] } : undefined;
    if (this.meter === undefined || !this.run?.inputs.length) return;
    const { setup, inputs } = this.run;
    const machine = new HalMachine(this.game, setup);
    for (const input of inputs) {
      machine.tick(unpackInput(input));
      if (inputs.length - machine.ticks <= METERED_FRAMES) this.measure(machine);
      yield;
    }
  }

  private measure(machine: HalMachine): void {
    if (this.meter === undefined) return;
    const { bytes, measure } = this.meter;
    if (bytes.push(measure(machine.frame())) > METERED_FRAMES + 1) bytes.shift();
  }
}

/** To look at a game must not stop it. */
function readState(machine: HalMachine): Readings {
  try {
    return { state: machine.inspect() };
  } catch (error) {
    return { stateProblem: messageOf(error) };
  }
}
