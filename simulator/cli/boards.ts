import type { CommandModule } from 'yargs';
import { terminal } from './terminal.js';

export const boardsCommand: CommandModule = {
  command: 'boards',
  describe: 'List serial ports and the boards on them',
  async handler() {
    const { SYSTEM_CLOCK } = await import('../../boards/bridge/clock.js');
    const { probePorts } = await import('../../boards/bridge/probe-ports.js');
    const { listPorts, systemBinding } = await import('../../boards/bridge/usb-ports.js');
    const binding = await systemBinding();
    terminal.print(await probePorts(await listPorts(binding), binding, SYSTEM_CLOCK));
  },
};
