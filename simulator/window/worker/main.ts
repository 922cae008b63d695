// The window's worker. It is here because it joins the simulator to the boards' protocol.

import { meterFor } from '../../guest/link-meter.js';
import { copyLogs } from './game-logs.js';
import { doJob } from './jobs.js';
import { serveGame } from './serve-page.js';

serveGame({
  load: (url) => import(url),
  startMeter: meterFor,
  doJob,
  takeLogs: copyLogs(),
});
