import type { Firmware, Game } from '../../hal/game.js';
import { duringTick } from '../../hal/game-fault.js';
import { checkFirmware } from '../../hal/hal-machine.js';

export const DEFAULT_TIME_LIMIT_MS = 2000;
export const PULSE_BYTES = 3 * Int32Array.BYTES_PER_ELEMENT;

const [BEATS, TICKS, METHOD] = [0, 1, 2];
const METHODS = [undefined, 'update', 'draw', 'inspect'] as const;
const [STARTING, UPDATING, DRAWING, INSPECTING] = [0, 1, 2, 3];

/** Where a game has got to, kept in memory that can be read from outside while it is stuck. */
export class Pulse {
  private readonly cells: Int32Array;

  constructor(readonly memory: ArrayBufferLike = new ArrayBuffer(PULSE_BYTES)) {
    this.cells = new Int32Array(memory);
  }

  /** Changes whenever the game is called. */
  get beats(): number {
    return this.cells[BEATS] as number;
  }

  get ticks(): number {
    return this.cells[TICKS] as number;
  }

  /** As a `GameFault` puts it. */
  get when(): string {
    const method = METHODS[this.cells[METHOD] as number];
    return method === undefined ? 'to start' : duringTick(method, this.ticks);
  }

  /** The same game, beating this pulse. */
  follow(game: Game): Game {
    return {
      name: game.name,
      create: (hal) => {
        this.beat(STARTING, 0);
        return this.followRun(checkFirmware(game.create(hal)));
      },
    };
  }

  private followRun(firmware: Firmware): Firmware {
    let ticks = 0;
    return {
      update: () => {
        this.beat(UPDATING, ++ticks);
        firmware.update();
      },
      draw: (lcd) => {
        this.beat(DRAWING, ticks);
        firmware.draw(lcd);
      },
      inspect: () => {
        this.beat(INSPECTING, ticks);
        return firmware.inspect();
      },
    };
  }

  private beat(method: number, ticks: number): void {
    this.cells[BEATS] = this.beats + 1;
    this.cells[TICKS] = ticks;
    this.cells[METHOD] = method;
  }
}

export function describeOverrun(limitMs: number): string {
  return `it was still running after ${limitMs / 1000} s; look for an endless loop`;
}
