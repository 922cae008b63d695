import { spawnSync } from 'node:child_process';

/**
 * Loaded before the program, and not passed to the processes that it starts. Linux's `maxRSS` starts
 * from the parent's size, which would hide anything smaller, so there the kernel's own mark is read.
 */
const REPORT_MEMORY = `data:text/javascript,${encodeURIComponent(`
  import { readFileSync, writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, process.platform === 'linux'
    ? /VmHWM:[^0-9]*([0-9]+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : String(process.resourceUsage().maxRSS)));`)}`;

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
