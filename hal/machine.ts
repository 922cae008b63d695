import { MAX_SEED } from './constants.js';
import type { Frame } from './frame.js';
import { Framebuffer } from './framebuffer.js';
import type { Firmware, Game, GameState } from './game.js';
import type { LedColours } from './hal.js';
import type { InputSample } from './input-sample.js';
import { copyJson, isJsonObject, type Json } from './json.js';
import { Peripherals } from './peripherals.js';

/** With the game and one sample a tick, this decides the whole run. */
export interface RunSetup {
  readonly seed: number;
  readonly storage: Json;
  readonly level: Json;
}

/** A game's own code threw. `cause` is what it threw. */
export class GameFault extends Error {
  override readonly name = 'GameFault';

  constructor(gameName: string, when: string, cause: unknown) {
    super(`${gameName} failed ${when}: ${cause instanceof Error ? cause.message : cause}`, {
      cause,
    });
  }

  /** The stack trace of what the game threw, if it has one. */
  get gameStack(): string {
    return this.cause instanceof Error ? (this.cause.stack ?? '') : '';
  }
}

export function duringTick(method: keyof Firmware, ticks: number): string {
  return `in ${method}() at tick ${ticks}`;
}

/** Throws unless a game's factory has returned what it must. */
export function checkFirmware(firmware: Firmware): Firmware {
  for (const method of ['update', 'draw', 'inspect'] as const) {
    if (typeof firmware?.[method] !== 'function') {
      throw new TypeError(`its factory must return an object with ${method}()`);
    }
    if (Object.prototype.toString.call(firmware[method]) === '[object AsyncFunction]') {
      throw new TypeError(`${method}() must finish within its tick, so it cannot be async`);
    }
  }
  return firmware;
}

/** One run of one game. Every backend steps its game through this class. */
export class Machine {
  ticks = 0;
  private readonly gameName: string;
  private readonly peripherals: Peripherals;
  private readonly firmware: Firmware;
  private front = new Framebuffer();
  private back = new Framebuffer();
  private drawnAtTick = -1;

  constructor(game: Game, { seed, storage, level }: RunSetup) {
    if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
      throw new RangeError(`a seed is a whole number from 0 to ${MAX_SEED}, not ${seed}`);
    }
    this.gameName = game.name;
    this.peripherals = new Peripherals(seed, storage, level);
    try {
      this.firmware = checkFirmware(game.create(this.peripherals.hal));
    } catch (error) {
      throw new GameFault(game.name, 'to start', error);
    }
  }

  get led(): LedColours {
    return this.peripherals.led;
  }

  get toneHz(): number {
    return this.peripherals.toneHz;
  }

  /** Not a copy: leave it unchanged. */
  get stored(): Json {
    return this.peripherals.stored;
  }

  /** How often the game has written storage, its factory included. */
  get storageWrites(): number {
    return this.peripherals.storageWrites;
  }

  tick(sample: InputSample): void {
    this.ticks++;
    this.peripherals.load(sample);
    this.peripherals.isLocked = false;
    try {
      this.firmware.update();
    } catch (error) {
      throw this.fault('update', error);
    }
  }

  /** This tick's picture, drawn on first asking. Double-buffered: it outlasts the next picture only. */
  picture(): Frame {
    if (this.drawnAtTick !== this.ticks) {
      this.peripherals.isLocked = true;
      try {
        this.back.render(this.firmware);
      } catch (error) {
        throw this.fault('draw', error);
      }
      const drawn = this.back;
      this.back = this.front;
      this.front = drawn;
      this.drawnAtTick = this.ticks;
    }
    return this.front;
  }

  /** A copy of the game's `inspect()`, so that later ticks leave it alone. */
  inspect(): GameState & { readonly [key: string]: Json } {
    this.peripherals.isLocked = true;
    try {
      const state = copyJson(this.firmware.inspect(), 'state');
      if (!isJsonObject(state) || typeof state.screen !== 'string') {
        throw new TypeError("it must return an object with a screen, such as { screen: 'game' }");
      }
      return state as GameState & typeof state;
    } catch (error) {
      throw this.fault('inspect', error);
    }
  }

  private fault(method: keyof Firmware, cause: unknown): GameFault {
    return new GameFault(this.gameName, duringTick(method, this.ticks), cause);
  }
}
