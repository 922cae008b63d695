import { spawnSync } from 'node:child_process';

/** Loaded before the program. It does not pass to the processes that the program starts. */
const REPORT_MEMORY = `data:text/javascript,
  import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs Node on these arguments, and gives its time and its largest resident size. */
export function measureProcess(args: readonly string[], cwd?: string): { ms: number; mb: number } {
  const startMs = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, ...args], {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== 0) throw new Error(String(output[2]));
  return { ms: performance.now() - startMs, mb: (Number(String(output[3])) * 1024) / 1e6 };
}
