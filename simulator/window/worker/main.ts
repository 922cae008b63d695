// The worker of the window that `play` serves.

import { trackTimers } from '../../guest/timers.js';
import { copyLogs } from './game-logs.js';
import { createWorkbenchService } from './jobs.js';
import { servePage } from './serve-page.js';

const settle = trackTimers();
servePage(
  {
    importModule: (url) => import(url),
    createService: (cartridge) => createWorkbenchService(cartridge, settle),
  },
  copyLogs(),
);
