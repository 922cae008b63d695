// What the commands that run until Ctrl-C share.

import { wholeNumberOption } from './options.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A port can hang as it closes. This long after a signal is heard, the process ends regardless. */
const LAST_RESORT_MS = 5000;

export const WINDOW_OPTIONS = {
  'http-port': wholeNumberOption('http-port', 0, 65535, 'Serve the window on this port; 0 is any'),
  open: {
    type: 'boolean',
    default: true,
    describe: 'Open the window; --no-open only prints its URL',
  },
} as const;

export function stopOnSignals(): AbortController {
  const stopping = new AbortController();
  for (const signal of STOP_SIGNALS) {
    // It stays on: npm passes Ctrl-C on a second time, which must not cut the ending short.
    process.on(signal, () => {
      stopping.abort();
      setTimeout(() => process.kill(process.pid, 'SIGKILL'), LAST_RESORT_MS).unref();
    });
  }
  return stopping;
}
