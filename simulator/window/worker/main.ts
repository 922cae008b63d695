// The worker of the window that `play` serves.

import { copyLogs } from './game-logs.js';
import { createWorkbenchService } from './jobs.js';
import { servePage } from './serve-page.js';

servePage(
  { importModule: (url) => import(url), createService: createWorkbenchService },
  copyLogs(),
);
