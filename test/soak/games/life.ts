// One run of a game under random input, from switching on to the last check.

import { frameHash } from '../../../hal/frame.js';
import type { Game } from '../../../hal/game.js';
import { GameFault } from '../../../hal/game-fault.js';
import { HalMachine } from '../../../hal/hal-machine.js';
import type { InputSample } from '../../../hal/input-sample.js';
import { isSameJson } from '../../../hal/json.js';
import { stateOf } from '../../../simulator/core/determinism.js';
import { type InputLog, packInput, unpackInput } from '../../../simulator/core/input-log.js';
import { KIB, MIB } from '../../../simulator/io/read-file.js';
import type { Chance } from '../chance.js';
import { growthBytes, liveBytes } from './memory.js';
import { Monkey } from './monkey.js';

/** To inspect a game costs about as much as a tick. */
const TICKS_PER_INSPECTION = 5;
const TICKS_PER_COMPARISON = 500;
/** Five minutes of play between trips to the home screen. */
const TICKS_PER_TRIP = 6000;
const MAX_EXIT_TICKS = 3000;
const MEMORY_READINGS = 20;
/** Compiled code moves a reading by some hundreds of KiB. */
const MAX_GROWTH_BYTES = MIB;

export interface LifePlan {
  readonly game: Game;
  /** The screen that every other must lead back to. */
  readonly home: string;
  /** How it starts, and what is played before the random input. */
  readonly opening: InputLog;
  readonly randomTicks: number;
  readonly watchesMemory: boolean;
}

class Finding extends Error {}

export class Life {
  /** Roughly how long the random input spent on each screen. */
  readonly ticksByScreen = new Map<string, number>();
  longestExitTicks = 0;
  growthBytes = 0;
  private ticks = 0;
  /** Allocated whole, so that it does not show as growth. */
  private readonly inputs: Float64Array;
  private readonly monkey: Monkey;
  private readonly drawn: HalMachine;
  private readonly undrawn: HalMachine;

  constructor(
    private readonly plan: LifePlan,
    chance: Chance,
  ) {
    const { game, opening, randomTicks, watchesMemory } = plan;
    const trips = Math.ceil(randomTicks / TICKS_PER_TRIP) + (watchesMemory ? MEMORY_READINGS : 0);
    const exits = 2 * trips;
    this.inputs = new Float64Array(opening.inputs.length + randomTicks + exits * MAX_EXIT_TICKS);
    this.monkey = new Monkey(chance);
    this.drawn = new HalMachine(game, opening.setup);
    this.undrawn = new HalMachine(game, opening.setup);
  }

  /** All that it has been given so far. */
  get log(): InputLog {
    return { setup: this.plan.opening.setup, inputs: [...this.inputs.subarray(0, this.ticks)] };
  }

  /** Gives what went wrong, if anything. */
  run(): string | undefined {
    try {
      for (const input of this.plan.opening.inputs) this.tick(unpackInput(input));
      this.playAtRandom();
      return undefined;
    } catch (error) {
      if (error instanceof Finding || error instanceof GameFault) return error.message;
      throw error;
    }
  }

  private playAtRandom(): void {
    const { randomTicks, watchesMemory } = this.plan;
    const ticksPerReading = Math.floor(randomTicks / MEMORY_READINGS);
    const readings: number[] = [];
    for (let played = 1; played <= randomTicks; played++) {
      if (played % TICKS_PER_INSPECTION === 1) {
        const screen = String(this.drawn.inspect().screen);
        this.ticksByScreen.set(
          screen,
          (this.ticksByScreen.get(screen) ?? 0) + TICKS_PER_INSPECTION,
        );
      }
      this.tick(this.monkey.play());
      if (played % TICKS_PER_COMPARISON === 0) this.compareOutputs();
      if (played === randomTicks) this.comparePictures();
      // Memory is read at home, since a round that is under way can hold megabytes.
      if (watchesMemory && played % ticksPerReading === 0)
        this.goHomeAndLeave(() => readings.push(liveBytes()));
      else if (played % TICKS_PER_TRIP === 0 || played === randomTicks) this.goHomeAndLeave();
    }
    if (watchesMemory) this.growthBytes = growthBytes(readings);
    if (this.growthBytes > MAX_GROWTH_BYTES) {
      throw new Finding(`memory grew by ${Math.round(this.growthBytes / KIB)} KiB`);
    }
  }

  /** A run is one path, so each trip proves that every state before it had a way home. */
  private goHomeAndLeave(atHome?: () => void): void {
    const { home } = this.plan;
    this.seek((screen) => screen === home, `does not lead back to "${home}"`);
    atHome?.();
    this.seek((screen) => screen !== home, 'cannot be left');
  }

  private seek(isGoal: (screen: string) => boolean, problem: string): void {
    for (let ticks = 0; ; ticks++) {
      const screen = String(this.drawn.inspect().screen);
      this.longestExitTicks = Math.max(this.longestExitTicks, ticks);
      if (isGoal(screen)) return;
      if (ticks === MAX_EXIT_TICKS) {
        throw new Finding(`at tick ${this.ticks}, after ${ticks} tries: "${screen}" ${problem}`);
      }
      this.tick(this.monkey.seekExit());
    }
  }

  private tick(sample: InputSample): void {
    this.inputs[this.ticks++] = packInput(sample) as number;
    this.drawn.tick(sample);
    this.drawn.frame();
    this.undrawn.tick(sample);
  }

  private compareOutputs(): void {
    if (isSameJson(stateOf(this.drawn), stateOf(this.undrawn))) return;
    throw new Finding(`by tick ${this.ticks}, the state with drawing is not the state without`);
  }

  /** For state that `inspect()` leaves out. */
  private comparePictures(): void {
    this.compareOutputs();
    if (frameHash(this.drawn.frame()) === frameHash(this.undrawn.frame())) return;
    throw new Finding(`at tick ${this.ticks}, the picture depends on what was drawn before`);
  }
}
