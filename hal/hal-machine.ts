import { MAX_SEED } from './constants.js';
import type { PaletteFrame } from './frame.js';
import { Framebuffer } from './framebuffer.js';
import type { Firmware, Game } from './game.js';
import { duringTick, GameFault } from './game-fault.js';
import type { LedColours } from './hal.js';
import type { InputSample } from './input-sample.js';
import { copyJson, isJsonObject, type Json, type JsonObject } from './json.js';
import type { Cartridge, Machine, RunSetup } from './machine.js';
import { Peripherals } from './peripherals.js';
import { NEWEST_RULES } from './rules.js';

/** A game written against the HAL, as a cartridge. */
export function halCartridge(game: Game): Cartridge {
  return { name: game.name, boot: (setup) => new HalMachine(game, setup) };
}

/** Throws unless a game's factory has returned what it must. */
function checkFirmware(firmware: Firmware): Firmware {
  for (const method of ['update', 'draw', 'inspect'] as const) {
    if (method === 'inspect' && firmware.inspect === undefined) continue;
    if (typeof firmware?.[method] !== 'function') {
      throw new TypeError(`its factory must return an object with ${method}()`);
    }
    if (Object.prototype.toString.call(firmware[method]) === '[object AsyncFunction]') {
      throw new TypeError(`${method}() must finish within its tick, so it cannot be async`);
    }
  }
  return firmware;
}

/** One run of a game that is written against the HAL. */
export class HalMachine implements Machine {
  ticks = 0;
  private readonly gameName: string;
  private readonly peripherals: Peripherals;
  private readonly firmware: Firmware;
  private front = new Framebuffer();
  private back = new Framebuffer();
  private drawnAtTick = -1;

  constructor(game: Game, { seed, storage, level, rules = NEWEST_RULES }: RunSetup) {
    if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
      throw new RangeError(`a seed is a whole number from 0 to ${MAX_SEED}, not ${seed}`);
    }
    if (!Number.isInteger(rules) || rules < 1 || rules > NEWEST_RULES) {
      throw new RangeError(`rules are a whole number from 1 to ${NEWEST_RULES}, not ${rules}`);
    }
    this.gameName = game.name;
    this.peripherals = new Peripherals(seed, storage, level, rules);
    try {
      this.firmware = checkFirmware(game.create(this.peripherals.hal));
    } catch (error) {
      throw GameFault.of(game.name, 'to start', 0, error);
    }
  }

  get led(): LedColours {
    return this.peripherals.led;
  }

  get toneHz(): number {
    return this.peripherals.toneHz;
  }

  get stored(): Json {
    return this.peripherals.stored;
  }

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

  /** Calls `draw()` only when asked, and at most once a tick. */
  frame(): PaletteFrame {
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

  inspect(): JsonObject {
    if (this.firmware.inspect === undefined) return {};
    this.peripherals.isLocked = true;
    try {
      const state = copyJson(this.firmware.inspect(), 'state');
      if (!isJsonObject(state) || typeof state.screen !== 'string') {
        throw new TypeError("it must return an object with a screen, such as { screen: 'game' }");
      }
      return state;
    } catch (error) {
      throw this.fault('inspect', error);
    }
  }

  private fault(method: keyof Firmware, cause: unknown): GameFault {
    return GameFault.of(this.gameName, duringTick(method, this.ticks), this.ticks, cause);
  }
}
