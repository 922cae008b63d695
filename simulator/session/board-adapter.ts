import {
  type BoardSetup,
  Bridge,
  type BridgeListener,
  type BridgeOptions,
} from '../../boards/bridge/bridge.js';
import type { Emulation } from '../../boards/bridge/emulation.js';
import {
  knownPorts,
  namedPort,
  serialNumberAt,
  systemBinding,
} from '../../boards/bridge/usb-ports.js';
import type { BoardModel } from '../../boards/models.js';
import { InputError, type Warn } from '../../hal/input-error.js';
import type { ConsoleOutputs } from '../core/live-run.js';
import { readIntelHex } from '../formats/firmware-image.js';
import { imageFile } from '../io/package-files.js';
import { BoardMemory, type MemoryOptions } from './board-memory.js';

/** What `--board` and the options that go with it ask for. */
export interface BoardChoice extends BridgeOptions {
  /** `auto`, a port, or `emulated:` and a model. */
  readonly place: string;
  readonly emulated: BoardModel | undefined;
  /** An emulated board ignores it, so that a run on one depends only on its command. */
  readonly memory?: MemoryOptions;
}

/** A real or an emulated board, as a run's clock, its controls and its outputs. */
export class BoardAdapter {
  /** Why the board is out of touch, while it is. */
  lost: string | undefined;

  /** With an emulation, nothing happens on the bridge except while the emulation is being run. */
  private constructor(
    readonly bridge: Bridge,
    readonly emulation: Emulation | undefined,
    private readonly memory?: BoardMemory,
  ) {}

  static async open(choice: BoardChoice): Promise<BoardAdapter> {
    const { place, emulated } = choice;
    if (emulated === undefined) return BoardAdapter.openReal(choice);
    const { EmulatedBoard } = await import('../../boards/emulator/board.js');
    const { Emulation } = await import('../../boards/bridge/emulation.js');
    const image = readIntelHex(imageFile(emulated));
    const emulation = new Emulation(await EmulatedBoard.load(emulated, image));
    const ports = { binding: emulation.binding, clock: emulation, paths: async () => [place] };
    return new BoardAdapter(new Bridge(ports, choice), emulation);
  }

  private static async openReal(choice: BoardChoice): Promise<BoardAdapter> {
    const binding = await systemBinding();
    const ports = choice.place === 'auto' ? knownPorts(binding) : namedPort(binding, choice.place);
    const memory = choice.memory && new BoardMemory(choice.memory);
    const setupFor = async (name: string, path: string): Promise<BoardSetup> =>
      memory?.setupFor({ name, serialNumber: await serialNumberAt(binding, path) }) ?? choice;
    return new BoardAdapter(new Bridge(ports, { ...choice, setupFor }), undefined, memory);
  }

  show({ frame, led, toneHz }: ConsoleOutputs): void {
    if (frame.palette === undefined) {
      throw new InputError('a board shows only 16-colour frames; leave out --board');
    }
    this.bridge.show(frame, { led, toneHz });
  }

  /** Gives ticks until the bridge is stopped. An emulated board's time waits for each. */
  run({ connected, tick }: Pick<BridgeListener, 'connected' | 'tick'>, warn: Warn): Promise<void> {
    return this.bridge.run({
      connected: (connection) => {
        this.lost = undefined;
        connected(connection);
        this.memory?.settle();
      },
      tick: (sample) => {
        const running = tick(sample);
        if (running) this.emulation?.holdFor(running);
        return running;
      },
      lost: (why) => {
        this.lost = why;
        warn(`lost the board: ${why}. The game is frozen until it is back`);
      },
      stillLost: (problem) => {
        this.lost = problem;
        warn(problem);
      },
      warn,
    });
  }

  /** Waits for work that needs the board, and meanwhile lets an emulated one's time pass. */
  waitFor<Result>(work: Promise<Result>): Promise<Result> {
    return this.emulation?.finish(work) ?? work;
  }
}
