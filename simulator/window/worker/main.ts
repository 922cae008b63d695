// The window's worker. It is here because it joins the simulator to the boards' protocol.

import { copyLogs } from '../../simulator/window/page/game-logs.js';
import { serveGame } from '../../simulator/window/page/game-server.js';
import { doJob } from '../../simulator/workbench/jobs.js';
import { meterFor } from './meter.js';

serveGame({
  load: (url) => import(url),
  startMeter: meterFor,
  doJob,
  takeLogs: copyLogs(),
});
