import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { packageFile } from '../../simulator/io/package-files.js';
import { folderWith } from './files.js';

const CLI = packageFile('dist/cli.js');
const IS_WINDOWS = process.platform === 'win32';
/** On Windows no process can send another a signal that it can catch, so a message stands for one. */
const SIGNALS_BY_MESSAGE = `--import=data:text/javascript,
  process.on('message', (name) => process.emit(name, name) || process.kill(process.pid));
  process.channel.unref();`;

/** Runs the built command to its end. */
export function boostercade(args, cwd = folderWith(), { env = {}, through = [] } = {}) {
  const [program, ...words] = [...through, process.execPath, CLI, ...args];
  return new Promise((resolve) => {
    execFile(program, words, { cwd, env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Starts `play`, or another command that runs on, with a data folder of its own and no display. */
export function spawnPlay(
  t,
  args = [],
  { cwd = folderWith(), env = {}, cli = CLI, command = 'play' } = {},
) {
  const child = spawn(
    process.execPath,
    [...(IS_WINDOWS ? [SIGNALS_BY_MESSAGE] : []), cli, command, ...args],
    {
      cwd,
      stdio: ['pipe', 'pipe', 'pipe', ...(IS_WINDOWS ? ['ipc'] : [])],
      env: {
        ...process.env,
        DISPLAY: '',
        WAYLAND_DISPLAY: '',
        SSH_CONNECTION: 'test',
        XDG_DATA_HOME: cwd,
        ...env,
      },
    },
  );
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (chunk) => {
      output[name] += chunk;
    });
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const stop = (signal = 'SIGINT') => {
    if (IS_WINDOWS && signal !== 'SIGKILL') child.send(signal, () => {});
    else child.kill(signal);
    return ended;
  };
  t.teardown(async () => {
    const result = await stop();
    // A wait that gave up cannot say why.
    if (!t.passed) t.log(result);
  });
  return { child, cwd, output, ended, stop };
}

/** The same, and waits for its URL. */
export async function startPlay(...args) {
  const { child, cwd, output, ended, stop } = spawnPlay(...args);
  await until(() => output.stdout.includes('Ctrl-C') || child.exitCode !== null);
  const url = /http:\S+/.exec(output.stdout)?.[0];
  if (url === undefined) throw new Error(`play did not start: ${output.stderr}`);
  return { url, cwd, output, ended, stop };
}

/** For end-to-end tests only: polls a real process or browser. */
export async function until(isDone) {
  for (let tries = 0; tries < 3000; tries++) {
    const result = await isDone();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`gave up waiting for ${isDone}`);
}
