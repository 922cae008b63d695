import { Bridge, type BridgeOptions } from '../../boards/bridge/bridge.js';
import type { Emulation } from '../../boards/bridge/emulation.js';
import { panelFor } from '../../boards/bridge/panel.js';
import { knownPorts, namedPort, systemBinding } from '../../boards/bridge/usb-ports.js';
import type { BoardModel } from '../../boards/models.js';
import { readIntelHex } from '../formats/firmware-image.js';
import { imageFile } from '../io/package-files.js';

/** What `--board` and the options that go with it ask for. */
export interface BoardChoice extends BridgeOptions {
  /** `auto`, a port, or `emulated:` and a model. */
  readonly place: string;
  readonly emulated: BoardModel | undefined;
}

/** With an emulation, nothing happens on the bridge except while the emulation is being run. */
export async function openBridge(
  choice: BoardChoice,
): Promise<{ bridge: Bridge; emulation?: Emulation }> {
  const { place, emulated } = choice;
  if (emulated === undefined) {
    const binding = await systemBinding();
    const ports = place === 'auto' ? knownPorts(binding) : namedPort(binding, place);
    return { bridge: new Bridge(ports, choice) };
  }
  const { EmulatedBoard } = await import('../../boards/emulator/board.js');
  const { Emulation } = await import('../../boards/bridge/emulation.js');
  const emulation = new Emulation(
    await EmulatedBoard.load(emulated, readIntelHex(imageFile(emulated))),
  );
  const ports = { binding: emulation.binding, clock: emulation, paths: async () => [place] };
  return { bridge: new Bridge(ports, choice), emulation };
}

/** With the default panel and stick. */
export async function openEmulated(
  model: BoardModel,
  pinnedBaud: number | undefined,
): Promise<{ bridge: Bridge; emulation: Emulation }> {
  const choice = { place: model, emulated: model, pinnedBaud, panel: panelFor({}), stick: {} };
  const { bridge, emulation } = await openBridge(choice);
  return { bridge, emulation: emulation as Emulation };
}

export function describeLoss(why: string): string {
  return `lost the board: ${why}. The game is frozen until it is back`;
}
