import type { Bridge } from '../../boards/bridge/bridge.js';
import type { Emulation } from '../../boards/bridge/emulation.js';
import { panelFor } from '../../boards/bridge/panel.js';
import type { BoardModel } from '../../boards/models.js';
import { BoardAdapter } from '../../simulator/session/board-adapter.js';

/** For the benchmarks and the soak, which drive the bridge themselves. */
export async function openEmulated(
  model: BoardModel,
  pinnedBaud: number | undefined,
): Promise<{ bridge: Bridge; emulation: Emulation }> {
  const choice = { place: model, emulated: model, pinnedBaud, panel: panelFor({}), stick: {} };
  const { bridge, emulation } = await BoardAdapter.open(choice);
  return { bridge, emulation: emulation as Emulation };
}
